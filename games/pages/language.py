"""Choosing the language of the pages, and that of the words."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.notifications.subscriptions import set_locale
from games.play.own_language import COOKIE, kept_language
from games.players.identity import current_player, set_word_language
from games.web.languages import page_language
from games.words.languages import word_languages
from solver.languages import language_called


class LanguageForm(forms.Form):
    pages = forms.ChoiceField(choices=lambda: _named(settings.LADDER_LANGUAGES))
    words = forms.ChoiceField(choices=lambda: _named(word_languages()), required=False)
    """Empty while a newcomer's words follow their pages."""


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose_language(request: HttpRequest) -> HttpResponse:
    back = request.GET.get("next", "")
    is_safe = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    if not (form := LanguageForm(request.POST)).is_valid():
        context = {"form": form, "pages": page_language().code, "words": kept_language(request)}
        return render(request, "pages/language.html", context)
    response = HttpResponseRedirect(back if is_safe else "/")
    locale = language_called(form.cleaned_data["pages"]).locale
    _remember(response, settings.LANGUAGE_COOKIE_NAME, locale)
    set_locale(request, locale)
    if words := form.cleaned_data["words"]:
        _remember(response, COOKIE, words)
        if player := current_player(request):
            set_word_language(player, words)
    return response


def _named(codes: list[str]) -> list[tuple[str, str]]:
    return [(code, language_called(code).name) for code in codes]


def _remember(response: HttpResponse, cookie: str, value: str) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(cookie, value, max_age=age, secure=secure, httponly=True, samesite="Lax")
