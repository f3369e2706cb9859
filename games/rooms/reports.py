"""How a class did in an assignment: who needs help, and with which words."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.values import Termination
from games.rooms.models import Assignment, Member, RoundResult
from games.rooms.stumbles import Stumble, stumbles_in

MOST_WORDS_SHOWN, MOST_TRIES_SHOWN, MOST_WORDS_A_PUPIL = 10, 4, 5
_FEWEST_STUMBLES_FOR_HELP, _SHARE_OF_STEPS_FOR_HELP = 2, 0.25


class Cell(NamedTuple):
    kind: str
    """`clean`, `slipped`, `under-way`, `stopped` or `not-begun`."""
    text: str


_NOT_BEGUN = Cell("not-begun", "")


@dataclass
class Pupil:
    name: str
    cells: list[Cell]
    done: int = 0
    steps: int = 0
    gave_up: bool = False
    stumbles: Counter[Stumble] = field(default_factory=Counter)

    @property
    def has_begun(self) -> bool:
        return any(cell is not _NOT_BEGUN for cell in self.cells)

    @property
    def needs_help(self) -> bool:
        enough = max(_FEWEST_STUMBLES_FOR_HELP, _SHARE_OF_STEPS_FOR_HELP * self.steps)
        return self.gave_up or len(self.stumbles) >= enough

    @property
    def hardest(self) -> list[Stumble]:
        return [stumble for stumble, _ in self.stumbles.most_common(MOST_WORDS_A_PUPIL)]


@dataclass
class HardWord:
    stumble: Stumble
    pupils: set[int] = field(default_factory=set)
    tries: Counter[str] = field(default_factory=Counter)

    @property
    def commonest_tries(self) -> list[tuple[str, int]]:
        return self.tries.most_common(MOST_TRIES_SHOWN)


class Report(NamedTuple):
    assignment: Assignment
    pupils: list[Pupil]
    """Those who need help first, and then by name."""
    words: list[HardWord]
    """Those that tripped most pupils first."""

    @property
    def needing_help(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.needs_help]

    @property
    def not_begun(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.has_begun]

    @property
    def finished(self) -> int:
        return sum(pupil.done == len(pupil.cells) for pupil in self.pupils)

    @property
    def hardest(self) -> list[HardWord]:
        return self.words[:MOST_WORDS_SHOWN]


def report_on(assignment: Assignment) -> Report:
    """Its host, and anyone who has left, are listed only if they have played."""
    room, size = assignment.room, len(assignment.puzzles)
    members = list(room.members.exclude(status=Member.Status.REMOVED))
    pupils = {member.pk: Pupil(member.name, [_NOT_BEGUN] * size) for member in members}
    rounds = {round_.pk: round_ for round_ in assignment.rounds.all()}
    words: dict[Stumble, HardWord] = {}
    rows = RoundResult.objects.filter(round__in=rounds, member__in=pupils).values_list(
        "round", "member", "ladder", "wrong_tries", "hinted_after", "game__reason"
    )
    for round_id, member_id, ladder, wrong_tries, hinted_after, reason in rows:
        round_, pupil = rounds[round_id], pupils[member_id]
        has_stopped = reason == Termination.RESIGNED or (
            reason == Termination.TIMEOUT and ladder[1:]
        )
        stuck_after = [*hinted_after, ladder[-1]] if has_stopped else hinted_after
        stumbles = stumbles_in(round_, wrong_tries, stuck_after)
        for stumble, tries in stumbles.items():
            word = words.get(stumble) or words.setdefault(stumble, HardWord(stumble))
            word.pupils.add(member_id)
            word.tries.update(tries)
            pupil.stumbles[stumble] += len(tries) or 1
        pupil.steps += len(ladder) - 1
        pupil.done += reason in (Termination.REACHED_TARGET, Termination.RESIGNED)
        pupil.gave_up |= reason == Termination.RESIGNED
        assert round_.place
        slips = len(wrong_tries) + len(hinted_after)
        pupil.cells[round_.place - 1] = _cell(reason, slips, has_moved=len(ladder) > 1)
    expected = {m.pk for m in members if m.is_present and m.player_id != room.host_id}
    listed = [pupil for pk, pupil in pupils.items() if pk in expected or pupil.has_begun]
    listed.sort(key=lambda pupil: (not pupil.needs_help, pupil.name.casefold()))
    hardest = sorted(words.values(), key=lambda w: (-len(w.pupils), -w.tries.total(), w.stumble))
    return Report(assignment, listed, hardest)


def _cell(reason: str, slips: int, *, has_moved: bool) -> Cell:
    if reason == Termination.REACHED_TARGET:
        return Cell("slipped", str(slips)) if slips else Cell("clean", "✓")
    # A live round's page makes a game for anyone who is there.
    if not (has_moved or slips or reason == Termination.RESIGNED):
        return _NOT_BEGUN
    return Cell("stopped", f"×{slips or ''}") if reason else Cell("under-way", f"…{slips or ''}")
