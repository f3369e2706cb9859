"""What a player may be called."""

import pytest
from django.core.exceptions import ValidationError

from games.players.models import Player
from games.players.names import validate_name
from tests.support.stored_games import post

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
ORDINARY = ["Scunthorpe", "Dick", "Van Dyke", "Les", "Spicer", "Sniggers", "Talbot", "Japheth"]
SHAPED = ["❤️", "👩🏽‍🚀", "🏳️‍🌈", "1️⃣", WALES, "علی\u200cرضا", "श्\u200dरी", "Nguyễn", "Сергей"]


@pytest.mark.django_db
@pytest.mark.parametrize("name", ORDINARY + SHAPED)
def test_an_ordinary_name_is_kept(client, name):
    assert post(client, "/api/me", name=name).json() == {"name": name}


@pytest.mark.parametrize(
    ("reason", "names"),
    [
        ("offend", ["big wop", "BigWop", "W0P", "w.o.p", "wóp", "wоp", "wop99", "xxwetbackxx"]),
        ("invisible", ["A\u200bda", "A\u200dda", "\u202eadA", "\u3164", "A\ufe0f", "\u2800"]),
        ("accents", ["A" + "\u0301" * 9]),
        (
            "taken for",
            [
                "Hard bot",
                "Hárd bot1",
                ".@ada",
                "EASY_BOT",
                "Hаrd bot",
                "bot",
                "@ada",
                "Deleted player",
            ],
        ),
    ],
)
def test_a_refused_name_is_told_why(reason, names):
    for name in names:
        with pytest.raises(ValidationError, match=reason):
            validate_name(name)


@pytest.mark.parametrize("name", ["ada", "ADA", "Аda", "Ａｄａ"])
def test_only_its_owner_may_go_by_a_username(client, db, name):
    account = Player.objects.create_user("Ada")
    assert post(client, "/api/me", name=name).status_code == 400

    client.force_login(account)
    assert post(client, "/api/me", name=name).json() == {"name": name}


@pytest.mark.django_db
def test_a_username_that_would_be_shown_obeys_the_same_rules():
    with pytest.raises(ValidationError, match="taken for"):
        Player(username="hardbot").clean()
