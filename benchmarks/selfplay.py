"""Seeded Duels on picked puzzles, by bots and a casual player: `python -m benchmarks.selfplay`."""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from statistics import fmean, median, quantiles
from time import perf_counter

from games.engine import rules
from games.engine.analysis.review import review
from games.engine.analysis.steps_left import StepsLeft
from games.engine.bots import Strength, choose
from games.engine.commands import Play
from games.engine.ladders import legal_moves
from games.engine.modes import MODES
from games.engine.modes.duel import Verdict
from games.engine.position import Position
from games.engine.puzzles.gentleness import ENDGAME_STEPS, most_like
from games.engine.puzzles.picker import DEFAULT_LENGTH, LENGTHS, pick_puzzle
from games.engine.puzzles.solved import SolvedPuzzle
from games.engine.values import opponent
from solver import Dictionary, english

DUEL = MODES["duel"]
MOST_REVIEWED = 200
PAIRINGS = [
    (Strength.HARD, Strength.HARD),
    (Strength.MEDIUM, Strength.MEDIUM),
    (Strength.EASY, Strength.EASY),
    (Strength.HARD, Strength.MEDIUM),
    (Strength.MEDIUM, Strength.EASY),
]
HEADINGS = [
    "Pairing",
    "Median moves",
    "Ties",
    "First mover wins",
    "Edge wins",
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
    edge_wins: int = 0
    wins: int = 0
    milliseconds: list[float] = field(default_factory=list)

    def play(self, puzzle: SolvedPuzzle, words: Dictionary, random: Random) -> None:
        own_seat = 1 + len(self.lengths) % 2
        strengths = {own_seat: self.bot, opponent(own_seat): self.rival}
        position = Position(DUEL, puzzle.start, puzzle.target)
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
            self.edge_wins += position.outcome.winner == DUEL.edge(puzzle.par)
            self.wins += position.outcome.winner == own_seat

    def figures(self) -> list[str]:
        slow = quantiles(self.milliseconds, n=100, method="inclusive")[-1]
        return [
            f"{self.bot} v {self.rival}",
            f"{median(self.lengths):g}",
            f"{1 - self.decided / len(self.lengths):.1%}",
            f"{self.first_mover_wins / self.decided:.1%}",
            f"{self.edge_wins / self.decided:.1%}",
            f"{self.wins / self.decided:.1%}",
            f"{median(self.milliseconds):.0f} ms, {slow:.0f} ms",
        ]


def casual_losses(puzzles: list[SolvedPuzzle], words: Dictionary, random: Random) -> list[bool]:
    """Whether each move before the endgame cost a life, in Duels between two casual players.

    They play the common word most like the target, and another word only where there is none.
    """
    losses = []
    for puzzle in puzzles:
        position = Position(DUEL, puzzle.start, puzzle.target)
        while seat := position.turn:
            ladder = position.ladder()
            if (StepsLeft.of(ladder, puzzle.target, words).shown or 0) <= ENDGAME_STEPS:
                break
            moves = legal_moves(ladder, words)
            known = [word for word in moves if words.is_common(word)] or moves
            word = random.choice(most_like(puzzle.target, known))
            position = rules.apply(position, seat, Play(word, ladder[-1]), words)
            losses.append(position.moves[-1].verdict == Verdict.LIFE_LOST)
    return losses


def review_figures(puzzles: list[SolvedPuzzle], words: Dictionary, random: Random) -> list[str]:
    """What the review finds in the decided Duels of every pairing in turn."""
    found, seconds = Counter[str](), []
    for puzzle, bots in zip(puzzles, cycle([*PAIRINGS, *(pair[::-1] for pair in PAIRINGS)])):
        position = Position(DUEL, puzzle.start, puzzle.target)
        while seat := position.turn:
            command = choose(position, seat, bots[seat - 1], words, random)
            position = rules.apply(position, seat, command, words)
        began = perf_counter()
        if chance := review(position, words)[0].last_chance:
            seconds.append(perf_counter() - began)
            found["named" if chance.word else "none" if chance.is_sure else "unknown"] += 1
    counts = [len(seconds), found["named"], found["none"], found["unknown"]]
    return [*map(str, counts), f"{median(seconds):.1f} s, {max(seconds):.1f} s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="Duels for each pairing")
    parser.add_argument("--length", type=int, choices=LENGTHS, default=DEFAULT_LENGTH)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 10:
        parser.error("--games must be at least 10")

    words, random = english(), Random(options.seed)
    puzzles, others = (
        [pick_puzzle(words, options.length, random, gentle=gentle) for _ in range(options.games)]
        for gentle in (True, False)
    )
    print(f"{options.games} Duels a pairing, {options.length} letters, seed {options.seed}\n")
    _print_row(["Casual players on", "Moves before the endgame", "That cost a life"])
    _print_row(["---"] * 3)
    for name, picked in (("a Duel's picks", puzzles), ("other modes' picks", others)):
        losses = casual_losses(picked, words, random)
        _print_row([name, f"{len(losses):,}", f"{fmean(losses):.1%}"])
    print()
    _print_row(HEADINGS)
    _print_row(["---"] * len(HEADINGS))
    for pairing in PAIRINGS:
        match = Match(*pairing)
        for puzzle in puzzles:
            match.play(puzzle, words, random)
        _print_row(match.figures())
    print()
    _print_row(["Duels reviewed", "A last chance", "Proved none", "Unknown", "Median, longest"])
    _print_row(["---"] * 5)
    _print_row(review_figures(puzzles[:MOST_REVIEWED], words, random))


def _print_row(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
