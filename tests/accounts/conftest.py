import pytest

from games.players.models import Player
from tests.support.site import ADMIN_PASSWORD


@pytest.fixture
def ada(db):
    return Player.objects.create_user("ada", "ada@example.org", ADMIN_PASSWORD)


@pytest.fixture
def as_ada(client, ada):
    client.force_login(ada)
    return client
