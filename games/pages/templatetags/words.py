from django import template

from solver.words import capitals

register = template.Library()
register.filter(capitals)
