"""The translations are complete, fit their sentences, and are the ones that are compiled."""

import filecmp
from collections import Counter

import pytest
from django.utils.translation import to_locale

from solver.languages import ENGLISH, shipped_languages
from tests.languages.support import (
    LOCALES,
    PLACE,
    ROOT,
    copy_project,
    forms,
    read_catalogue,
    run_in,
)

CATALOGUES = [
    LOCALES / to_locale(language.locale) / "LC_MESSAGES" / f"{domain}.po"
    for language in shipped_languages().values()
    for domain in ("django", "djangojs")
    if language.code != ENGLISH
]


@pytest.fixture(params=CATALOGUES, ids=str)
def messages(request):
    return [message for message in read_catalogue(ROOT / request.param) if message.id]


def test_every_sentence_is_translated(messages):
    assert len(messages) > 300
    assert [each.id for each in messages if each.fuzzy or not all(forms(each.string))] == []


def test_a_translation_keeps_the_places_and_the_markup_of_its_sentence(messages):
    def fits(message):
        wanted = [Counter(PLACE.findall(text)) for text in forms(message.id)]
        found = [Counter(PLACE.findall(text)) for text in forms(message.string)]
        # A singular may spell its number out.
        return found[-1] == wanted[-1] and all(each <= wanted[0] | wanted[-1] for each in found)

    assert [each.id for each in messages if not fits(each)] == []


def test_no_translation_could_break_out_of_an_attribute_or_a_format(messages):
    texts = (PLACE.sub("", text) for each in messages for text in forms(each.string))

    assert [text for text in texts if set(text) & set('"<>%')] == []


@pytest.mark.slow
def test_make_translations_has_been_run(tmp_path):
    run_in(copy_project(tmp_path), "-m", "django", "update_translations")
    made = [*(tmp_path / LOCALES).rglob("django*"), *(tmp_path / "static/locale").iterdir()]

    assert len(made) == 5 * len(CATALOGUES) // 2
    assert [p for p in made if not filecmp.cmp(p, ROOT / p.relative_to(tmp_path), False)] == []
