"""Text that SQLite takes and PostgreSQL would raise an error on."""

import pytest

from games.words.source import MAX_WORD_LENGTH
from tests.support.classic import puzzle
from tests.support.site import Socket
from tests.support.stored_games import post

NUL_SESSION = r'sessionid="abcdefgh\000"'


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/admin/play/game/a%00b/change/", 302),
        ("/admin/play/game/?status__exact=%00", 200),
        ("/admin/rooms/room/a%00b/change/", 302),
        ("/admin/rooms/room/?q=a%00b", 200),
        ("/api/rooms/abc%00def", 404),
        ("/join?code=abc%00def", 404),
        ("/admin/curation/suggestion/?status=a%00b", 200),
        ("/admin/autocomplete/?app_label=play&model_name=seat&field_name=player&term=%00", 200),
    ],
)
def test_a_nul_in_an_address_matches_nothing(admin_client, path, status):
    assert admin_client.get(path).status_code == status


def test_a_nul_in_the_session_cookie_is_nobody(site):
    ada = site.visitor()
    game = ada.make_game(**puzzle())

    assert ada.http.get(f"/api/games/{game}", headers={"Cookie": NUL_SESSION}).json()["you"] is None
    with Socket(f"ws://127.0.0.1:{site.port}/ws/games/{game}", site.url, NUL_SESSION) as socket:
        assert socket.until()["you"] is None


@pytest.mark.parametrize(("extra", "status"), [(0, 201), (1, 400)])
def test_a_word_too_long_to_store_is_not_in_the_list(db, client, settings, tmp_path, extra, status):
    start, target = (letter.ljust(MAX_WORD_LENGTH + extra, "x") for letter in "ab")
    settings.LADDER_DICTIONARY = str(tmp_path / "words.txt")
    (tmp_path / "words.txt").write_text(f"cat\n{start}\n{target}\n")

    assert post(client, "/api/games", start=start, target=target).status_code == status
