import pytest
from django.contrib.auth.models import Group

from games.players.models import Player
from tests.puzzles.fixtures import _forget_edits, clock, use_dictionary

__all__ = ["_forget_edits", "clock", "use_dictionary"]


@pytest.fixture
def curator(db, clock, client):
    """A client signed in as a member of Curators, who has no other right."""
    member = Player.objects.create(username="cora", is_staff=True)
    member.groups.add(Group.objects.get(name="Curators"))
    client.force_login(member)
    return client
