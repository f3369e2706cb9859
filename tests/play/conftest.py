import pytest

from tests.support.stored_games import guest, open_game


@pytest.fixture
def ada(transactional_db):
    return guest("Ada")


@pytest.fixture
def game(ada):
    return open_game("classic", players={1: ada, 2: guest("Bo")})
