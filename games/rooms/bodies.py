"""What the rooms' routes are sent."""

from datetime import UTC, datetime
from typing import Annotated

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import (
    AfterValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from games.engine.modes.solo import Solo
from games.play.new_games import ClockSeconds, ModeKey, PuzzleChoice, mode_called
from games.players.api import Named
from games.puzzles.titles import title_of
from games.rooms import membership, rounds
from games.rooms.models import Assignment, Room, Round
from games.web.refusals import BadRequest
from games.web.schemas import Body
from games.words.languages import InLanguage
from games.words.wordlist import site_words


class NewRoom(Named, InLanguage):
    title: str | None = None
    host_plays: bool = True
    daily: bool = False
    family: bool = True


class NewRound(PuzzleChoice):
    """Give both `start` and `target`, or neither."""

    mode: ModeKey = Solo.key
    clock: ClockSeconds | None = None
    next: bool = Field(False, description="The live lesson's next puzzle, in place of all that.")
    after: int | None = Field(None, description="With `next`: the assignment's `begun`, as seen.")

    def round_in(self, room: Room) -> Round:
        puzzle = self.solved_for(
            mode_called(self.mode), site_words(room.language, family=room.family)
        )
        title = title_of((puzzle.start, puzzle.target), room.language)
        return Round.of(puzzle, mode=self.mode, clock=self.clock, title=title)


def _readable_due(value: object, read: ValidatorFunctionWrapHandler) -> object:
    """A page's date field lets a year of any size through, so this is worded for a teacher."""
    try:
        return read(value)
    except ValidationError:
        raise BadRequest(_("That is not a time that can be set. Check its year.")) from None


Due = Annotated[
    datetime,
    Field(strict=False),
    AfterValidator(lambda due: timezone.make_aware(due) if timezone.is_naive(due) else due),
    Field(lt=datetime(3000, 1, 1, tzinfo=UTC), gt=datetime(2000, 1, 1, tzinfo=UTC)),
    WrapValidator(_readable_due),
]


class NewAssignment(Body):
    pack: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,50}$")]
    pace: Annotated[Assignment.Pace, Field(strict=False)] = Assignment.Pace.HOST
    due: Due | None = None
    mode: ModeKey = Solo.key


class Joining(Named):
    pass_code: str | None = Field(None, alias="pass")
    new_member: bool = Field(False, description="Someone other than this browser's member.")


class PuzzleWanted(Body):
    number: Annotated[int, Field(ge=1, le=rounds.MOST_ROUNDS)] | None = None
    assignment: int | None = Field(None, description="Its `id`. If another has come, it is stale.")


class Ending(Body):
    homework: bool | None = None


class RoomSettings(Body):
    """What is left out stays as it is."""

    title: str | None = None
    locked: bool | None = None
    hide_scores: bool | None = None


class MemberChange(Named):
    removed: bool | None = None
    new_pass: bool = False


MemberId = Annotated[int, Field(ge=1, lt=2**63)]


class NewDue(Body):
    due: Due | None = None


class NewHost(Body):
    member: MemberId


class SeenResults(Body):
    members: Annotated[list[MemberId], Field(max_length=membership.MOST_MEMBERS)]
