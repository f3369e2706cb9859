"""What any template may ask. Tags, since error pages and mail have no context processors."""

from django import template
from django.conf import settings
from django.http import HttpRequest

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.LADDER_SITE_NAME)


@register.simple_tag
def is_family_site() -> bool:
    return bool(settings.LADDER_FAMILY)


@register.simple_tag
def contact_link() -> str:
    return str(settings.LADDER_CONTACT)


@register.filter
def is_from_iphone(request: HttpRequest) -> bool:
    """Or from an iPad that says so. There, an installed site has cookies of its own."""
    return any(name in request.headers.get("User-Agent", "") for name in ("iPhone", "iPad"))
