"""Giving a room a pack, as a live lesson or as homework."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.modes import MODES
from games.engine.modes.solo import Solo
from games.engine.position import Mode
from games.play.pack_games import game_of
from games.play.refusals import Spoiler
from games.players.models import Player
from games.puzzles.pack_rules import MOST_PUZZLES
from games.puzzles.packs import ListedPack, PackEntry
from games.rooms import rounds
from games.rooms.models import Assignment, Room, Round, RoundResult
from games.rooms.progress import recount
from games.rooms.selectors import current_assignment, latest_round, next_number
from games.rooms.store import end_games_of, lock_as_host, publish
from games.web.refusals import BadRequest, NotAllowed, NotFound, Stale

NO_SUCH_ASSIGNMENT = gettext_lazy("This room has no such assignment. It may have been deleted.")


def assignment_of(pack: ListedPack, pace: Assignment.Pace, mode: Mode) -> Assignment:
    """Unsaved. A pair is played in `mode`, or as Solo if it has no clues."""
    entries = [entry for entry in pack.entries if entry.par][:MOST_PUZZLES]
    if not entries:
        raise NotAllowed(_("This pack has no ladders yet."))
    puzzles = [_puzzle_of(entry, mode) for entry in entries]
    return Assignment(title=pack.title, picture=pack.picture, pace=pace, puzzles=puzzles)


@transaction.atomic
def assign(code: str, host: Player, assignment: Assignment, due: datetime | None) -> None:
    """It ends the round under way, and the assignment before."""
    _check_due(assignment, due)
    room = lock_as_host(code, host)
    rounds.end_latest(room)
    if before := current_assignment(room):
        _end(before)
        room.assignments.update(is_current=False)
    assignment.room, assignment.due = room, due
    assignment.save()
    room.members.update(finished=[])
    publish(room, shown_from=next_number(room))
    places = range(1, len(assignment.puzzles) + 1) if assignment.is_homework else ()
    rounds.begin(room, *map(assignment.round_at, places))
    assignment.rounds.update(due_at=due)


@transaction.atomic
def start_next(code: str, host: Player, clock: int | None, after: int | None) -> None:
    """`after` is how many the host saw begun, so that two presses do not skip one."""
    room = lock_as_host(code, host)
    lesson = current_assignment(room)
    if lesson is None or lesson.is_homework:
        raise NotAllowed(_("This room has no live lesson. Give it a pack first."))
    begun = lesson.rounds.count()
    if after not in (None, begun):
        raise Stale(_("The lesson has already moved on."))
    if begun == len(lesson.puzzles):
        raise NotAllowed(_("That was the last ladder of this lesson."))
    rounds.end_latest(room)
    round_ = lesson.round_at(begun + 1)
    round_.clock = clock
    rounds.begin(room, round_)


@transaction.atomic
def end(code: str, host: Player, homework: bool | None) -> None:
    """The homework or the round. If that is not said, the round while one is under way."""
    room = lock_as_host(code, host)
    live, assignment = latest_round(room), current_assignment(room)
    if homework is None:
        homework = bool(assignment and assignment.is_homework and (not live or live.ended_at))
    if not homework:
        rounds.end_round(code, host)
    elif assignment and assignment.is_homework:
        _end(assignment)
        publish(room)


@transaction.atomic
def change_due(code: str, host: Player, due: datetime | None) -> None:
    """Homework that has closed opens again."""
    room = lock_as_host(code, host)
    if not ((homework := current_assignment(room)) and homework.is_homework):
        raise NotAllowed(_("This room has no homework."))
    _check_due(homework, due)
    homework.due, homework.ended_at = due, None
    homework.save(update_fields=["due", "ended_at"])
    homework.rounds.update(due_at=due, ended_at=None)
    publish(room)


@transaction.atomic
def delete(code: str, host: Player, assignment_id: int) -> None:
    """With its rounds, results and wrong tries. Their points go too."""
    room = lock_as_host(code, host)
    doomed = assignment_in(room, assignment_id)
    end_games_of(RoundResult.objects.filter(round__assignment=doomed))
    if doomed.is_current:
        rounds.end_latest(room)
        publish(room, podium=False, shown_from=next_number(room))
    doomed.delete()
    recount(room, room.members.all())
    publish(room)


def check_is_current(room: Room, assignment_id: int) -> None:
    if assignment_id not in room.assignments.filter(is_current=True).values_list("pk", flat=True):
        raise Stale(_("The room has been given other work since this page was opened."))


def assignment_in(room: Room, assignment_id: int) -> Assignment:
    if found := room.assignments.filter(pk=assignment_id).first():
        return found
    raise NotFound(NO_SUCH_ASSIGNMENT)


def _puzzle_of(entry: PackEntry, mode: Mode) -> dict[str, object]:
    is_possible = not mode.has_set_ladder or entry.clued_ladder
    game = game_of(entry, mode if is_possible else MODES[Solo.key])
    if rounds.gives_away_daily(MODES[game.mode], game):
        message = _("%(pair)s would give away today's puzzle. Take it out, or wait a day.")
        raise Spoiler(message % {"pair": game})
    return {name: getattr(entry if name == "title" else game, name) for name in Round.PUZZLE}


def _check_due(assignment: Assignment, due: datetime | None) -> None:
    if due and not assignment.is_homework:
        raise BadRequest(_("due: Only homework can be due."))
    if due and due <= timezone.now():
        raise BadRequest(_("That time has passed. Choose a later one for the homework to be due."))


def _end(assignment: Assignment) -> None:
    if not assignment.ended_at:
        assignment.ended_at = timezone.now()
        assignment.save(update_fields=["ended_at"])
    for round_ in assignment.rounds.filter(ended_at=None):
        rounds.end_with_games(round_)
