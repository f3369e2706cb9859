import io

import pytest
from django.contrib.auth.models import Group
from django.core.management import call_command

from games.players.models import Player
from tests.curation.support import HEADER
from tests.puzzles.fixtures import _forget_edits, clock, use_dictionary

__all__ = ["_forget_edits", "clock", "use_dictionary"]


@pytest.fixture
def curator(db, clock, client):
    """A client signed in as a member of Curators, who has no other right."""
    member = Player.objects.create(username="cora", is_staff=True)
    member.groups.add(Group.objects.get(name="Curators"))
    client.force_login(member)
    return client


@pytest.fixture
def run(db, clock, tmp_path):
    def run_(table, *options):
        path, output = tmp_path / "plan.csv", io.StringIO()
        path.write_bytes(table if isinstance(table, bytes) else (HEADER + table).encode())
        call_command("import_puzzles", path, *options, stdout=output, stderr=io.StringIO())
        return output.getvalue()

    return run_
