"""Keeping clocks from charging for time while the whole site was down."""

from datetime import timedelta

from django.utils import timezone

from games.play.models import Game, Heartbeat

LONGEST_SILENCE = timedelta(seconds=10)


def time_is_up(game: Game) -> bool:
    """Whether the deadline has passed, and is not about to be moved on account of downtime."""
    now = timezone.now()
    if game.due_at is None or now < game.due_at:
        return False
    return not Heartbeat.objects.filter(at__lt=now - LONGEST_SILENCE).exists()
