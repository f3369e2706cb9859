"""What any template may ask. Tags, since error pages and mail have no context processors."""

from datetime import date

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from games.engine.bots import Strength
from games.engine.position import Mode
from games.engine.puzzles.difficulty import Difficulty
from games.players.faces import FACES, face_names
from games.web import devices, languages
from games.wording.modes import text_of
from solver.languages import ENGLISH

# Django's Portuguese gives the months capitals. Our catalogues come first, so they name them too.
_MONTHS = (
    gettext_noop("January"),
    gettext_noop("February"),
    gettext_noop("March"),
    gettext_noop("April"),
    gettext_noop("May"),
    gettext_noop("June"),
    gettext_noop("July"),
    gettext_noop("August"),
    gettext_noop("September"),
    gettext_noop("October"),
    gettext_noop("November"),
    gettext_noop("December"),
)

register = template.Library()
register.simple_tag(languages.page_language)
register.simple_tag(face_names)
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


@register.filter
def difficulty_name(difficulty: Difficulty) -> str:
    names = {
        Difficulty.EASY: pgettext("difficulty", "Easy"),
        Difficulty.MEDIUM: pgettext("difficulty", "Medium"),
        Difficulty.HARD: pgettext("difficulty", "Hard"),
    }
    return names[difficulty]


@register.filter
def strength_name(strength: Strength) -> str:
    names = {
        Strength.EASY: pgettext("bot", "Easy"),
        Strength.MEDIUM: pgettext("bot", "Medium"),
        Strength.HARD: pgettext("bot", "Hard"),
    }
    return names[strength]


@register.filter(expects_localtime=True)
def long_date(day: date) -> str:
    # Translators: The format of "3 January 2027", in the letters of Django's date filter.
    return date_format(day, _("j F Y"))


@register.filter(expects_localtime=True)
def short_date(day: date) -> str:
    # Translators: The format of "3 Jan 2027", in the letters of Django's date filter.
    return date_format(day, _("j M Y"))


@register.filter(expects_localtime=True)
def day_and_month(day: date) -> str:
    # Translators: The format of "3 January", in the letters of Django's date filter.
    return date_format(day, _("j F"))


@register.simple_tag
def site_name() -> str:
    return str(settings.LADDER_SITE_NAME)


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


@register.simple_tag(takes_context=True)
def language_link(context: template.Context) -> str:
    """To the choice of languages, and from there back here."""
    if len(settings.LADDER_LANGUAGES) < 2:
        return ""
    path, request = reverse("language"), context.get("request")
    if request and request.path == path:
        path = request.get_full_path()
    elif request:
        path = reverse("language", query={"next": request.get_full_path()})
    name = languages.page_language().name
    return format_html('<a href="{}" title="{}">{}</a>', path, _("Language"), name)


@register.simple_tag
def catalogue_script() -> str:
    """The scripts' translations, which are a static file. English has none."""
    if (code := languages.page_language().code) == ENGLISH:
        return ""
    return format_html('<script defer src="{}"></script>', static(f"locale/{code}.js"))
