"""The sign of life that every running process stores."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.engine.values import Status
from games.play.downtime import LONGEST_SILENCE
from games.play.faults import isolated
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Heartbeat
from games.play.store import publish

logger = logging.getLogger(__name__)


@transaction.atomic
def beat() -> None:
    """Note that the site is up. After a long silence, move every clock's deadline by its length."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
    silence = timezone.now() - heartbeat.at
    if silence > LONGEST_SILENCE:
        clocked = Game.objects.filter(due_at__isnull=False, status=Status.PLAYING).order_by("pk")
        for game_id in clocked.values_list("pk", flat=True):
            with isolated(game_id):
                _postpone(LoadedGame.lock(game_id), silence)
        logger.info("The site was down for %d s, which no clock charges", silence.total_seconds())
    heartbeat.at = timezone.now()
    heartbeat.save()


def _postpone(loaded: LoadedGame, silence: timedelta) -> None:
    if loaded.game.due_at and loaded.game.clock:
        # A clock that started after the last beat would otherwise gain more than it lost.
        full_clock = timezone.now() + timedelta(seconds=loaded.game.clock)
        publish(loaded, due_at=min(loaded.game.due_at + silence, full_clock))
