"""How far a player has come in a pack, by any of their games for one."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple, Self

from pydantic import BaseModel, Field

from games.engine.modes import MODES, ONE_PLAYER_MODES
from games.engine.values import Status, Termination
from games.play.models import Game
from games.players.models import Player
from games.puzzles.packs import ListedPack, PackEntry, Place
from games.puzzles.pictures import tint_behind
from games.puzzles.starters import Pair


class PairsPlayed(NamedTuple):
    solved: set[Pair]
    begun: dict[Pair, str]
    """The mode of the latest unfinished game."""

    @classmethod
    def by(cls, player: Player | None, before: datetime | None = None) -> Self:
        if player is None:
            return cls(set(), {})
        own = Game.objects.filter(seats__player=player, mode__in=ONE_PLAYER_MODES)
        own = own.filter(changed_at__lt=before) if before else own
        solved = own.filter(reason=Termination.REACHED_TARGET).values_list("start", "target")
        # Those that a pack's link leads back to: see `unfinished_like`.
        begun = own.filter(status=Status.PLAYING, home="", family=True).order_by("changed_at")
        modes = begun.values_list("start", "target", "mode")
        return cls(set(solved), {(start, target): mode for start, target, mode in modes})


class PuzzleProgress(BaseModel):
    start: str
    target: str
    par: int
    title: str
    solved: bool
    begun: str | None = Field(description="The mode of this player's unfinished game of it.")

    @cached_property
    def has_clues(self) -> bool:
        return PackEntry(self.start, self.target, self.title).clued_ladder is not None


class PackProgress(BaseModel):
    slug: str
    title: str
    description: str
    picture: str
    puzzles: list[PuzzleProgress]

    @classmethod
    def of(cls, pack: ListedPack, played: PairsPlayed) -> Self:
        puzzles = [
            PuzzleProgress(
                **entry._asdict(),
                par=par,
                solved=entry.pair in played.solved,
                begun=played.begun.get(entry.pair),
            )
            for entry in pack.entries
            if (par := entry.par)
        ]
        about = pack._asdict()
        del about["entries"]
        return cls(**about, puzzles=puzzles)

    @property
    def tint(self) -> str:
        return tint_behind(self.picture)

    @property
    def solved_count(self) -> int:
        return sum(puzzle.solved for puzzle in self.puzzles)

    @property
    def is_complete(self) -> bool:
        return all(puzzle.solved for puzzle in self.puzzles)

    @property
    def next_up(self) -> PuzzleProgress | None:
        """A half-played puzzle, or else the first that is unsolved."""
        unsolved = [puzzle for puzzle in self.puzzles if not puzzle.solved]
        return min(unsolved, key=lambda puzzle: not puzzle.begun, default=None)

    def following(self, number: int, *, clued: bool) -> PuzzleProgress | None:
        """The next unsolved puzzle after that one, going round, or in a complete pack the next."""
        later, earlier = self.puzzles[number:], self.puzzles[: number - 1]
        wanted = later if self.is_complete else [p for p in later + earlier if not p.solved]
        return next((puzzle for puzzle in wanted if not clued or puzzle.has_clues), None)


def pack_ending(place: Place, game: Game, player: Player | None) -> dict[str, object]:
    """What follows a finished game of a pack's puzzle."""
    pack, mode = PackProgress.of(place.pack, PairsPlayed.by(player)), MODES[game.mode]
    if pack.is_complete and game.reason == Termination.REACHED_TARGET:
        solved_before = PairsPlayed.by(player, before=game.changed_at).solved
        if {(p.start, p.target) for p in pack.puzzles} - solved_before == {place.entry.pair}:
            return {"pack": pack, "completes_pack": True}
    following = pack.following(place.number, clued=mode.has_set_ladder)
    return {"pack": pack, "following": following, "mode": mode}
