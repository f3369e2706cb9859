from django import template

from games.curation.usage import recent_usage

register = template.Library()
register.simple_tag(recent_usage)
