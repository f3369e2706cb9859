"""The sign of life that every running process stores."""

from django.db import transaction
from django.utils import timezone

from games.engine.values import Status
from games.play.downtime import LONGEST_SILENCE
from games.play.models import Game, Heartbeat
from games.play.store import publish
from games.play.table import Table


@transaction.atomic
def beat() -> None:
    """Note that the site is up. After a long silence, move every clock's deadline by its length."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
    silence = timezone.now() - heartbeat.at
    if silence > LONGEST_SILENCE:
        clocked = Game.objects.filter(due_at__isnull=False, status=Status.PLAYING).order_by("pk")
        for table in map(Table.lock, clocked.values_list("pk", flat=True)):
            if table.game.due_at:
                publish(table, due_at=table.game.due_at + silence)
    heartbeat.at = timezone.now()
    heartbeat.save()
