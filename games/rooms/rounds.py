"""Starting a round, playing in it and ending it."""

from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Expression, QuerySet
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import prepared
from games.daily.secrets import is_todays
from games.daily.services import ensure_attempt
from games.engine.modes import MODES
from games.engine.position import Mode
from games.play import spoilers
from games.play.leases import credit_outage, time_is_up
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.refusals import NotPlaying, Spoiler
from games.play.services import create_game, time_out_together
from games.players.locks import locked_player
from games.players.models import Player
from games.rooms.models import Member, Room, Round, RoundResult
from games.rooms.selectors import (
    check_not_removed,
    current_assignment,
    latest_round,
    member_of,
    next_number,
)
from games.rooms.store import lock_as_host, lock_room, lock_rooms, publish
from games.web.refusals import Forbidden, NotAllowed, NotFound

MOST_ROUNDS = 1000
NOT_A_MEMBER = gettext_lazy("Join this room to play in it.")
NO_ROUND = gettext_lazy("No round is under way. The host starts the next.")
_GAMES_A_COMMIT = 10
_TIME_TO_END_GAMES = timedelta(seconds=2)

_ROUND = prepared.Select(Round.objects.all(), "room", "number", "is_homework")
_RESULT = prepared.Select(RoundResult.objects.values("game", "finished"), "round", "member")


def start_round(code: str, host: Player, round_: Round) -> None:
    """Store this unsaved round as the room's next, and end the one before."""
    if gives_away_daily(mode := MODES[round_.mode], round_):
        message = _("That round would give away today's puzzle. A daily room compares it.")
        raise Spoiler(message)
    with transaction.atomic():
        room = lock_as_host(code, host)
        end_latest(room)
        if mode.has_set_ladder:  # its clues would spell out another room's answer
            spoilers.check_may_see_ladder(host, round_.solution, round_.language)
        begin(room, round_)


def gives_away_daily(mode: Mode, puzzle: Game | Round) -> bool:
    if mode.has_set_ladder and spoilers.is_kept_from_strangers(puzzle.solution, puzzle.language):
        return True
    return is_todays(puzzle.start, puzzle.target, puzzle.language)


def begin(room: Room, *unsaved: Round) -> None:
    """Call it under the room's lock, once the round before has ended."""
    _check_is_no_challenge(room)
    for number, round_ in enumerate(unsaved, next_number(room)):
        if number > MOST_ROUNDS:
            most = number_format(MOST_ROUNDS, force_grouping=True)
            raise NotAllowed(_("A room holds %(most)s rounds. Make another.") % {"most": most})
        round_.room, round_.number, round_.started_at = room, number, timezone.now()
        if round_.clock:
            round_.due_at = round_.started_at + timedelta(seconds=round_.clock)
    Round.objects.bulk_create(unsaved)
    publish(room, podium=False)


@transaction.atomic
def end_round(code: str, host: Player, *, podium: bool = False) -> None:
    """Doing so twice is harmless."""
    room = lock_as_host(code, host)
    if podium:
        _check_is_no_challenge(room)
    ended = end_latest(room)
    publish(room, podium=bool(ended) and (podium or room.podium))


@transaction.atomic
def start_afresh(code: str, host: Player) -> None:
    """Everyone's points go back to nothing. Their results stay."""
    room = lock_as_host(code, host)
    _check_is_no_challenge(room)
    end_latest(room)
    room.members.update(points=0)
    publish(room, podium=False, scored_since=timezone.now(), shown_from=next_number(room))


def ensure_game(room: Room, player: Player, place: int | None = None) -> LoadedGame:
    """This member's game in the round under way, or else in their homework."""
    if room.daily:
        present_member(room, player)
        return ensure_attempt(player, timezone.localdate(), room.language)
    credit_outage()  # or a game made meanwhile would miss it, and keep the round's old deadline
    with locked_player(player):
        room = lock_room(room.pk)
        member = present_member(room, player)
        round_ = round_to_play(room, member, place)
        if (own := game_in(round_, member)) is None:
            return _begin_game(room, round_, member, player, timezone.now())
    return _own_game(own, player)


def ensure_game_in_round(
    code: str, player: Player, number: int, here_since: datetime
) -> LoadedGame:
    """Of a round that everyone plays at once. Once it is over, only a game that was begun."""
    credit_outage()
    with locked_player(player):
        room = lock_room(code)
        member, round_ = present_member(room, player), _ROUND.first(code, number, False)
        if not (own := round_ and game_in(round_, member)):
            if not (round_ and _is_running(round_)):
                raise NotPlaying(NO_ROUND)
            # A page stores the game only with its first command, and has shown it since then.
            shown_at = max(round_.started_at, here_since)
            return _begin_game(room, round_, member, player, shown_at)
    return _own_game(own, player)


def _begin_game(
    room: Room, round_: Round, member: Member, player: Player, at: datetime
) -> LoadedGame:
    game = round_.unsaved_game(room)
    game.created_at = at
    loaded = create_game(game, [Seat(number=1, player=player)])
    begun = {"game": game, "ladder": [game.start], "hints": 0, "finished": False}
    # Homework that was cut short has its result already.
    if not (round_.is_homework and round_.results.filter(member=member).update(**begun)):
        prepared.create(RoundResult(round=round_, member=member, **begun))
    return loaded


def _own_game(own: str, player: Player) -> LoadedGame:
    if not (loaded := LoadedGame.read(own)).seat_of(player.pk):  # a pass brings only open games
        raise NotPlaying(_("You have finished this ladder already."))
    return loaded


def game_in(round_: Round, member: Member) -> str | None:
    """None too for homework that was cut short, and has been opened again."""
    starts_again = round_.is_homework and round_.place not in member.finished
    rows = _RESULT.rows(round_.pk, member.pk)
    return next((game for game, finished in rows if not (starts_again and finished)), None)


def round_to_play(room: Room, member: Member, place: int | None) -> Round:
    if (live := latest_round(room)) and _is_running(live) and place in (None, live.place):
        return live
    assignment = current_assignment(room)
    if not (assignment and assignment.is_homework):
        raise NotPlaying(NO_ROUND)
    homework = assignment.rounds.all()
    if place is None:
        round_ = homework.exclude(place__in=member.finished).first()
    elif not (round_ := homework.filter(place=place).first()):
        raise NotFound(_("This homework has no ladder %(number)s.") % {"number": place})
    if not assignment.is_open:
        raise NotPlaying(_("This homework has closed."))
    if round_ is None:
        raise NotPlaying(_("You have finished this homework."))
    return round_


def end_if_all_finished(room: Room) -> None:
    """Call it under the room's lock. A round with no clock stays open for those yet to join."""
    round_ = latest_round(room)
    if round_ and round_.clock and not round_.ended_at:
        players = room.members.able_to_play()
        finished = round_.results.filter(finished=True).values("member")
        if not players.exclude(pk__in=finished).exists() and players.exists():
            _end(round_)
            publish(room)


def due_rounds() -> list[Round]:
    return list(Round.objects.filter(due_at__lte=timezone.now()).order_by("due_at")[:100])


@transaction.atomic
def expire(round_: Round) -> list[str]:
    """End a round whose clock has run out. Returns the games that have yet to end with it."""
    for room in lock_rooms([round_.room_id]):
        round_.refresh_from_db()
        if not round_.ended_at and time_is_up(round_.due_at):
            _end(round_)
            publish(room)
    return _games_left(round_) if round_.ended_at else []


def resume_clocks(deadline: Expression, **_: object) -> None:
    """A round gets back the time of an outage, as its games do."""
    running: QuerySet[Round] = Round.objects.filter(clock__isnull=False, ended_at=None)
    rooms = lock_rooms(running.values_list("room", flat=True))
    running.filter(room__in=rooms).update(due_at=deadline)
    for room in rooms:
        publish(room)


def present_member(room: Room, player: Player) -> Member:
    check_not_removed(member := member_of(room, player))
    if not (member and member.is_present):
        raise Forbidden(NOT_A_MEMBER)
    return member


def _check_is_no_challenge(room: Room) -> None:
    if room.challenge_id:
        raise NotAllowed(_("A challenge is one ladder. Host a room to play rounds."))


def _is_running(round_: Round) -> bool:
    return not (round_.ended_at or time_is_up(round_.due_at))


def end_latest(room: Room) -> Round | None:
    if room.daily:
        raise NotAllowed(_("In a daily room, each day's daily is the round."))
    if round_ := latest_round(room):
        end_with_games(round_)
    return round_


def end_with_games(round_: Round) -> None:
    """Its games end once this transaction is committed."""
    if not round_.ended_at:
        _end(round_, loops_wait=_TIME_TO_END_GAMES)  # or they would go through each game too
    transaction.on_commit(partial(_end_games, round_))


def _end(round_: Round, loops_wait: timedelta = timedelta()) -> None:
    """It stays due, so that a loop ends its games should this process not live to."""
    round_.ended_at = timezone.now()
    round_.due_at = round_.ended_at + loops_wait
    round_.save(update_fields=["ended_at", "due_at"])


def _end_games(round_: Round) -> None:
    if round_.due_at:
        games = _games_left(round_)
        for offset in range(0, len(games), _GAMES_A_COMMIT):
            time_out_together(games[offset : offset + _GAMES_A_COMMIT])


def _games_left(ended: Round) -> list[str]:
    """With none left, the round is no longer due."""
    games = list(ended.results.filter(finished=False).values_list("game", flat=True))
    if not games:
        Round.objects.filter(pk=ended.pk).update(due_at=None)
    return games
