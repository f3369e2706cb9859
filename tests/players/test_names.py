"""What a player may be called."""

import pytest
from django.core.exceptions import ValidationError

from games.players.models import Player
from games.players.names import validate_name
from games.players.offence import is_offensive
from solver import english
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


@pytest.mark.parametrize(
    "names",
    [
        "Shithead, Big Cock, Hitler, Asshole, Slut 69, xXBitchXx, Mr_Wanker, KKK, Penis",
        "bigcock, Big Dick, Dick Head, cocksucker, shitlord, adolfhitler, White Power",
        "Paki, Pakis, I hate Jews, cumslut, N. Igger, F. Uck",
        "Sh1thead, $hit, A55, Shiiit, Asssss, Ｓｈｉｔ, Нitler",
        "wet back, Rag Head, fag got, nig ger, ni gg ers, Hit Ler, sh it, w op, a s.p.i.c",
    ],
)
def test_obscenities_are_refused_in_compounds_in_disguise_and_in_pieces(names):
    assert [name for name in names.split(", ") if not is_offensive(name, english().language)] == []


@pytest.mark.parametrize(
    "names",
    [
        "Hancock, Cockburn, Dickens, Penistone, Whitler, Yamashita, Kshitij, Cassandra, Titus",
        "Nancy S, Mick, Fanny, Wang Wei, Jan De Cock, Cummings, Chin K., S. Paz, Philip K. Dick",
        "Pakistan, Van der Cock, McCock, Del Negro, Blue Tit",
        "Koenig Gerard, Miss Hit, Bass Hole, Chris Lutz, Room 455, ada_717, Big Bass, Aaa",
    ],
)
def test_real_names_that_hold_or_meet_in_a_rude_word_pass(names):
    assert [name for name in names.split(", ") if is_offensive(name, english().language)] == []


@pytest.mark.django_db
@pytest.mark.parametrize(("username", "name"), [("ada", "Shithead"), ("Shithead", "")])
def test_a_name_from_before_a_rule_still_plays(client, username, name):
    client.force_login(Player.objects.create_user(username, name=name))

    assert post(client, "/api/games", name="Shithead", mode="solo").status_code == 201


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
