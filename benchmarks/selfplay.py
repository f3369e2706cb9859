"""Seeded Duels between bots on picked puzzles: `python -m benchmarks.selfplay`."""

import argparse
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from time import perf_counter

from games.engine import rules
from games.engine.bots import Strength, choose
from games.engine.modes import MODES
from games.engine.position import Position
from games.engine.puzzles.picker import DEFAULT_LENGTH, LENGTHS, pick_puzzle
from games.engine.puzzles.solved import SolvedPuzzle
from games.engine.values import opponent
from solver import Dictionary, english

PAIRINGS = [
    (Strength.MEDIUM, Strength.MEDIUM),
    (Strength.HARD, Strength.MEDIUM),
    (Strength.MEDIUM, Strength.EASY),
]
HEADINGS = [
    "Pairing",
    "Median moves",
    "Ties",
    "First mover wins",
    "First named wins",
    "First named's choice: median, p99",
]


@dataclass
class Match:
    """The Duels of one pairing. Seats alternate, and figures are for `bot`."""

    bot: Strength
    rival: Strength
    lengths: list[int] = field(default_factory=list)
    decided: int = 0
    first_mover_wins: int = 0
    wins: int = 0
    milliseconds: list[float] = field(default_factory=list)

    def play(self, puzzle: SolvedPuzzle, words: Dictionary, random: Random) -> None:
        own_seat = 1 + len(self.lengths) % 2
        strengths = {own_seat: self.bot, opponent(own_seat): self.rival}
        position = Position(MODES["duel"], puzzle.start, puzzle.target)
        while seat := position.turn:
            began = perf_counter()
            command = choose(position, seat, strengths[seat], words, random)
            if seat == own_seat:
                self.milliseconds.append(1000 * (perf_counter() - began))
            position = rules.apply(position, seat, command, words)

        self.lengths.append(len(position.moves))
        if position.outcome and position.outcome.winner:
            self.decided += 1
            self.first_mover_wins += position.outcome.winner == 1
            self.wins += position.outcome.winner == own_seat

    def figures(self) -> list[str]:
        slow = quantiles(self.milliseconds, n=100, method="inclusive")[-1]
        return [
            f"{self.bot} v {self.rival}",
            f"{median(self.lengths):g}",
            f"{1 - self.decided / len(self.lengths):.1%}",
            f"{self.first_mover_wins / self.decided:.1%}",
            f"{self.wins / self.decided:.1%}",
            f"{median(self.milliseconds):.0f} ms, {slow:.0f} ms",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="Duels for each pairing")
    parser.add_argument("--length", type=int, choices=LENGTHS, default=DEFAULT_LENGTH)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 10:
        parser.error("--games must be at least 10")

    words, random = english(), Random(options.seed)
    puzzles = [pick_puzzle(words, options.length, random) for _ in range(options.games)]
    print(f"{options.games} Duels a pairing, {options.length} letters, seed {options.seed}\n")
    _print_row(HEADINGS)
    _print_row(["---"] * len(HEADINGS))
    for pairing in PAIRINGS:
        match = Match(*pairing)
        for puzzle in puzzles:
            match.play(puzzle, words, random)
        _print_row(match.figures())


def _print_row(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
