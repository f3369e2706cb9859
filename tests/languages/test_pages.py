"""What a reader of another language is told."""

import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("locale", "own", "formal"),
    [("es", "Tu contraseña", "Su contraseña"), ("fr", "Ton mot", "Votre")],
)
def test_djangos_advice_on_passwords_addresses_the_reader_as_the_site_does(
    client, locale, own, formal
):
    page = client.get("/account/sign-up", headers={"Accept-Language": locale}).text

    assert page.count(own) == 4
    assert formal not in page


def test_a_quick_match_names_its_words_when_they_are_not_the_pages(client):
    def page():
        return client.get("/match/duel", headers={"Accept-Language": "es"}).text

    assert "Idioma de las palabras" not in page()
    client.cookies["word_language"] = "en"
    assert "Idioma de las palabras: <b>" in page()
