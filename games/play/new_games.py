"""What a player asks for in a new game, and making it."""

from random import SystemRandom
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import Field

from games.engine.bots import Strength
from games.engine.modes import MODES, ONE_PLAYER_MODES
from games.engine.position import Mode
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import DEFAULT_LENGTH, LENGTHS
from games.engine.puzzles.solved import SolvedPuzzle
from games.engine.values import opponent
from games.play import services, spoilers
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.set_up import chosen_for, picked_for
from games.players.api import Named
from games.players.bots import bot_player
from games.players.locks import locked_player
from games.players.models import Player
from games.web.refusals import BadRequest, choose_one_of
from games.web.schemas import Body
from games.wording.modes import text_of
from games.words.languages import InLanguage
from games.words.wordlist import listed_words, site_words, tier_in
from solver import Dictionary
from solver.words import Tier

random = SystemRandom()

ClockSeconds = Annotated[int, Field(ge=5, le=3600)]


class PuzzleChoice(Body):
    start: str | None = None
    target: str | None = None
    length: Annotated[int, Field(ge=LENGTHS[0], le=LENGTHS[-1])] = DEFAULT_LENGTH
    difficulty: Annotated[Difficulty | None, Field(strict=False)] = None
    stretch: bool = False

    @property
    def is_picked(self) -> bool:
        return self.start is None and self.target is None

    def solved_for(self, mode: Mode, words: Dictionary, edge: int | None = None) -> SolvedPuzzle:
        words = words.with_stretch(self.stretch)
        if self.is_picked:
            # The default gives way where the site's word list has no puzzle of that length.
            length = self.length if "length" in self.model_fields_set else None
            return picked_for(mode, words, length, self.difficulty, edge)
        return chosen_for(mode, words, self.start or "", self.target or "")


class NewGame(PuzzleChoice, Named, InLanguage):
    """Give both `start` and `target`, or neither. Only contests take `bot` and `clock`."""

    mode: Annotated[str, Field(json_schema_extra={"enum": [*MODES]})] = "classic"
    public: bool = False
    family: bool = False
    first: Literal["me", "opponent", "random"] = "me"
    hints: Annotated[int, Field(ge=0, le=9)] | None = None
    bot: Annotated[Strength | None, Field(strict=False)] = None
    clock: ClockSeconds | None = None

    def chosen_mode(self) -> Mode:
        if self.mode not in MODES:
            raise BadRequest(choose_one_of("mode", MODES))
        mode = MODES[self.mode]
        named = {"mode": text_of(mode).name}
        if self.bot and not mode.allows_bot:
            raise BadRequest(_("%(mode)s cannot be played with a bot.") % named)
        if self.clock and not mode.allows_clock:
            raise BadRequest(_("%(mode)s has no clock.") % named)
        return mode

    def puzzle(self) -> SolvedPuzzle:
        mode = self.chosen_mode()
        if self.public:
            self._check_is_clean()
        edge = self._seat_asked_for(mode) if self.bot else None
        return self.solved_for(mode, site_words(self.word_language, family=self.family), edge)

    def makers_seat(self, mode: Mode, puzzle: SolvedPuzzle) -> int:
        """Against a bot the person has the edge: by the pick if they chose a seat, else by seat."""
        edge = mode.edge(puzzle.par) if self.bot and self.is_picked else None
        return self._seat_asked_for(mode) or edge or random.choice(mode.seats)

    def _seat_asked_for(self, mode: Mode) -> int | None:
        return {"me": mode.seats[0], "opponent": mode.seats[-1]}.get(self.first)

    def _check_is_clean(self) -> None:
        words, ends = listed_words(self.word_language), (self.start or "", self.target or "")
        if Tier.RUDE in (tier_in(words, words.fold(end)) for end in ends):
            message = _(
                "A public game cannot start or end on a rude word. Choose others, or unlist it."
            )
            raise BadRequest(message)


def make_game(maker: Player, wanted: NewGame, puzzle: SolvedPuzzle) -> LoadedGame:
    """`puzzle` is `wanted.puzzle()`, which is found first so that a bad request makes no guest."""
    mode = wanted.chosen_mode()
    if wanted.start:
        spoilers.check_may_set_puzzle(maker, puzzle.start, puzzle.target)
    if mode.has_set_ladder:
        spoilers.check_may_see_ladder(maker, puzzle.solution, puzzle.language)
    seat = wanted.makers_seat(mode, puzzle)
    seats = [Seat(number=seat, player=maker)]
    if wanted.bot:
        seats.append(Seat(number=opponent(seat), player=bot_player(wanted.bot)))
    public = wanted.public and mode.is_for_two
    terms = {"clock": wanted.clock, "public": public, "family": wanted.family}
    with locked_player(maker):
        return services.create_game(Game.of(mode, puzzle, hints=wanted.hints, **terms), seats)


ModeKey = Annotated[str, Field(json_schema_extra={"enum": [*ONE_PLAYER_MODES]})]


def mode_called(key: str) -> Mode:
    """One of those for one player."""
    if key not in ONE_PLAYER_MODES:
        raise BadRequest(choose_one_of("mode", ONE_PLAYER_MODES))
    return ONE_PLAYER_MODES[key]
