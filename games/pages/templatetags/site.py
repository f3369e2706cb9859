"""What any template may ask. Tags, since error pages and mail have no context processors."""

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html

from games.engine.position import Mode
from games.players.faces import FACES
from games.web import devices, languages
from games.wording.modes import text_of
from solver.languages import ENGLISH

register = template.Library()
register.simple_tag(languages.page_language)
register.filter(devices.is_apple_device)
register.filter(devices.installs_without_cookies)


@register.filter
def mode_name(mode: Mode) -> str:
    return text_of(mode).name


@register.filter
def mode_summary(mode: Mode) -> str:
    return text_of(mode).summary


@register.filter
def mode_picture(mode: Mode) -> str:
    return text_of(mode).picture


@register.simple_tag
def site_name() -> str:
    return str(settings.LADDER_SITE_NAME)


@register.simple_tag
def is_family_site() -> bool:
    return bool(settings.LADDER_FAMILY)


@register.simple_tag
def contact_link() -> str:
    return str(settings.LADDER_CONTACT)


@register.simple_tag
def art(name: str, classes: str = "") -> str:
    """A picture that adds nothing to the text beside it."""
    source = static(f"site/art/{name}.svg")
    return format_html('<img class="art {}" src="{}" alt="">', classes, source)


@register.simple_tag
def faces() -> str:
    return " ".join(FACES)


@register.simple_tag(takes_context=True)
def menu_link(context: template.Context, page: str, label: str) -> str:
    path, request = reverse(page), context.get("request")
    if request and request.path == path:
        return format_html('<a href="{}" aria-current="page">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)


@register.simple_tag(takes_context=True)
def sign_in_link(context: template.Context) -> str:
    """It leads back here, or from an account's forms to wherever they lead."""
    request = context["request"]
    if request.path.startswith("/account/"):
        return reverse("sign_in", query=request.GET)
    return reverse("sign_in", query={"next": request.get_full_path()})


@register.simple_tag
def catalogue_script() -> str:
    """The scripts' translations, which are a static file. English has none."""
    if (code := languages.page_language().code) == ENGLISH:
        return ""
    return format_html('<script defer src="{}"></script>', static(f"locale/{code}.js"))
