from django import template
from django.template.loader import render_to_string

from games.play.models import Seat

register = template.Library()


@register.filter
def seat_label(seat: Seat) -> str:
    """A player's name and standing, as markup that a translated sentence can hold."""
    return render_to_string("lobby/seat.html", {"seat": seat})
