"""How far a player has come in a pack, by any of their games for one."""

from datetime import datetime
from typing import NamedTuple, Self

from django.db.models import Case, F, JSONField, When

from games.engine.modes import MODES, ONE_PLAYER_MODES
from games.engine.values import Status, Termination
from games.play.models import Game
from games.players.models import Player
from games.puzzles.packs import ListedPack, PackEntry, Place, PuzzleKey


class PuzzlesPlayed(NamedTuple):
    solved: set[PuzzleKey]
    begun: dict[PuzzleKey, str]
    """The mode of the latest unfinished game."""

    @classmethod
    def by(cls, player: Player | None, before: datetime | None = None) -> Self:
        if not player:
            return cls(set(), {})
        own = Game.objects.filter(seats__player=player, mode__in=ONE_PLAYER_MODES)
        own = own.filter(changed_at__lt=before) if before else own
        words = Case(When(clues__isnull=False, then=F("solution")), output_field=JSONField())
        rows = own.values_list("mode", "start", "target", "stretch", "language", words)
        solved = rows.filter(reason=Termination.REACHED_TARGET)
        # Those that a pack's link leads back to: see `unfinished_like`.
        begun = rows.filter(status=Status.PLAYING, home="", family=True).order_by("changed_at")
        return cls(
            {PuzzleKey.of(*puzzle) for _, *puzzle in solved},
            {PuzzleKey.of(*puzzle): mode for mode, *puzzle in begun},
        )


class PuzzleProgress(NamedTuple):
    number: int
    entry: PackEntry
    par: int
    solved: bool
    begun: str | None
    """The mode of this player's unfinished game of it."""

    @property
    def has_clues(self) -> bool:
        return self.entry.clued_ladder is not None


class PackProgress(NamedTuple):
    about: ListedPack
    puzzles: list[PuzzleProgress]
    """Without those that an edit to the word list has broken."""

    @classmethod
    def of(cls, pack: ListedPack, played: PuzzlesPlayed) -> Self:
        puzzles = [
            PuzzleProgress(number, entry, par, key in played.solved, played.begun.get(key))
            for number, entry in enumerate(pack.entries, 1)
            if (par := entry.par) and (key := entry.puzzle_key)
        ]
        return cls(pack, puzzles)

    @property
    def solved_count(self) -> int:
        return sum(puzzle.solved for puzzle in self.puzzles)

    @property
    def is_complete(self) -> bool:
        return bool(self.puzzles) and all(puzzle.solved for puzzle in self.puzzles)

    @property
    def next_up(self) -> PuzzleProgress | None:
        """A half-played puzzle, or else the first that is unsolved."""
        unsolved = [puzzle for puzzle in self.puzzles if not puzzle.solved]
        return min(unsolved, key=lambda puzzle: not puzzle.begun, default=None)

    def following(self, number: int, *, clued: bool) -> PuzzleProgress | None:
        """The next unsolved puzzle after that one, going round, or in a complete pack the next."""
        later = [puzzle for puzzle in self.puzzles if puzzle.number > number]
        earlier = [puzzle for puzzle in self.puzzles if puzzle.number < number]
        wanted = later if self.is_complete else [p for p in later + earlier if not p.solved]
        return next((puzzle for puzzle in wanted if not clued or puzzle.has_clues), None)


def pack_ending(place: Place, game: Game, player: Player | None) -> dict[str, object]:
    """What follows a finished game of a pack's puzzle."""
    pack = PackProgress.of(place.pack, PuzzlesPlayed.by(player))
    if pack.is_complete and game.reason == Termination.REACHED_TARGET:
        solved_before = PuzzlesPlayed.by(player, before=game.changed_at).solved
        if {each.entry.puzzle_key for each in pack.puzzles} - solved_before == {game.puzzle_key}:
            return {"pack": pack, "completes_pack": True}
    chose_clues = MODES[game.mode].has_set_ladder and not game.clues
    following = pack.following(place.number, clued=chose_clues)
    return {"pack": pack, "following": following, "mode_key": game.mode if chose_clues else ""}
