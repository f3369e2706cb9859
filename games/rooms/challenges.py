"""A finished game as a room, with its result already in it."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.daily.secrets import is_todays
from games.engine.modes.solo import Solo
from games.engine.values import Termination
from games.play.loaded_game import LoadedGame
from games.play.refusals import Spoiler
from games.players.locks import locked_player
from games.players.models import Player
from games.puzzles.models import MAX_TITLE_LENGTH
from games.puzzles.titles import title_of
from games.rooms.membership import create_room
from games.rooms.models import Room, Round, RoundResult
from games.rooms.scores import points_for
from games.rooms.store import lock_as_host
from games.web.refusals import Forbidden, NotAllowed
from games.words.wordlist import site_words


def ensure_challenge(game_id: str, player: Player, name: str) -> Room:
    """Asking again gives the same room."""
    loaded = LoadedGame.read(game_id)
    game, position = loaded.game, loaded.position
    if not loaded.viewer(player):
        raise Forbidden(_("Only its player can make a challenge of a game."))
    if game.mode != Solo.key or not position.outcome:
        raise NotAllowed(_("A challenge is made from a finished Solo game."))
    if is_todays(game.start, game.target, game.language):
        raise Spoiler(_("That is today's puzzle. Compare it in a daily room instead."))

    ladder, hints = position.ladder(), len(position.hints)
    reached = game.reason == Termination.REACHED_TARGET
    points = points_for(len(position.moves) - game.par, hints) if reached else 0
    seconds = (game.changed_at - (game.begun_at or game.changed_at)).total_seconds()
    # Friends get the same par, and may play whatever the challenger did.
    clean = site_words(game.language, family=True)
    family = all(word in clean for word in (*ladder, *game.solution))
    with locked_player(player):
        if room := player.hosted_rooms.filter(challenge=game).first():
            return room
        title = str(game)[:MAX_TITLE_LENGTH]
        terms = {"family": family, "challenge": game, "language": game.language}
        room = create_room(Room(title=title, host=player, **terms), name)
        round_ = Round.of(game, room=room, number=1, mode=game.mode)
        round_.title = title_of(round_.pair, game.language)
        round_.save()
        room.members.update(points=points)
        round_.results.create(
            member=room.members.get(),
            game=game,
            ladder=ladder,
            hints=hints,
            finished=True,
            reached=reached,
            points=points,
            seconds=max(0, round(seconds)),
        )
    return room


def result_to_beat(room: Room) -> RoundResult | None:
    """The challenger's, while they are there and its round is open."""
    if room.challenge_id is None:
        return None
    results = RoundResult.objects.filter(game=room.challenge_id, round__room=room)
    results = results.filter(round__ended_at=None, member__in=room.members.present())
    return results.select_related("member", "round").first()


@transaction.atomic
def mark_seen(code: str, host: Player, member_ids: list[int]) -> None:
    """Only the results that a page has shown: another friend may have finished since."""
    results = RoundResult.objects.filter(round__room=lock_as_host(code, host), finished=True)
    results.filter(member__in=member_ids, seen=False).update(seen=True)
