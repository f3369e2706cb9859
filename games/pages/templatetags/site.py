"""What the host has set. Tags, since error pages and mail are drawn without context processors."""

from django import template
from django.conf import settings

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
