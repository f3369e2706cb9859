"""Duel: Classic with three lives each. A move that gets no closer is a wait, and costs one."""

from dataclasses import replace
from enum import StrEnum
from math import inf

from games.engine.analysis.distance_map import DistanceMap
from games.engine.analysis.forced_wins import MOST_MOVES_TRIED, ForcedWins, Standing
from games.engine.analysis.hints import next_step
from games.engine.analysis.lookahead import OutOfEffort
from games.engine.analysis.mistakes import needless_loss
from games.engine.analysis.steps_left import StepsLeft
from games.engine.ladders import legal_moves, next_to
from games.engine.modes.classic import Classic
from games.engine.notes import Advice, LastChance, Note, Notes, Remark
from games.engine.position import Facts, Position
from games.engine.values import JudgedMove, Outcome, Termination, opponent
from solver import Dictionary
from solver.words import Tier

LIVES = 3


class Verdict(StrEnum):
    CLOSER = "closer"
    SHORTCUT = "shortcut"
    """Safe, though only the count through all words fell."""
    FORGIVEN = "forgiven"
    LIFE_LOST = "life_lost"


_REMARKS: dict[str, Remark] = {
    Verdict.CLOSER: Remark.CLOSER,
    Verdict.SHORTCUT: Remark.CLOSER_BY_RARE_WORDS,
    Verdict.FORGIVEN: Remark.FORGIVEN,
    Verdict.LIFE_LOST: Remark.LIFE_LOST,
}


class Duel(Classic):
    key = "duel"
    offered_at = 2
    picks_gently = True
    quick_match_clock = 30
    bots_hurry_from = inf  # lives bring a Duel to its end

    def edge(self, par: int) -> int:
        return 1 if par % 2 else 2  # who plays the target if every move gets closer

    def judge(self, position: Position, seat: int, word: str, words: Dictionary) -> Verdict:
        ladder, target = position.ladder(), position.target
        was = StepsLeft.of(ladder, target, words)
        now = StepsLeft.of([*ladder, word], target, words)
        if now.closer_than(was):
            return Verdict.CLOSER if now.everyday < was.everyday else Verdict.SHORTCUT
        had_a_plain_choice = was.everyday < inf or any(  # an everyday route begins with one
            StepsLeft.of([*ladder, other], target, words).closer_than(was)
            for other in legal_moves(ladder, words)
            if other == target or words.tier(other) is Tier.EVERYDAY
        )
        if had_a_plain_choice or _count(position, seat, Verdict.FORGIVEN):
            return Verdict.LIFE_LOST
        return Verdict.FORGIVEN

    def explain(self, move: JudgedMove, target: str) -> Notes:
        if move.word == target:
            return (Note(Remark.IS_THE_TARGET),)
        why = Note(_REMARKS[move.verdict], move.word)
        return (why, Note(Remark.HANDS_OVER_THE_WIN)) if next_to(move.word, target) else (why,)

    def lives(self, position: Position, seat: int) -> int:
        return LIVES - _count(position, seat, Verdict.LIFE_LOST)

    def outcome_after(self, position: Position, words: Dictionary) -> Outcome | None:
        mover = position.moves[-1].seat
        own, other = self.lives(position, mover), self.lives(position, opponent(mover))
        if not own:
            return Outcome(opponent(mover), Termination.OUT_OF_LIVES)
        outcome = super().outcome_after(position, words)
        if outcome and not outcome.winner and own != other:
            return Outcome(mover if own > other else opponent(mover), outcome.reason)
        return outcome

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        left = StepsLeft.of(position.ladder(), position.target, words)
        return {"steps_left": left.shown, "shortcut": left.shortcut}

    def seat_facts(self, position: Position, seat: int) -> Facts:
        return {"lives": self.lives(position, seat), "starting_lives": LIVES}

    def advise(self, position: Position, seat: int, words: Dictionary) -> Advice | None:
        advice = super().advise(position, seat, words)
        if advice is None:
            return None
        if self.judge(position, seat, advice.word, words) is not Verdict.LIFE_LOST:
            return advice.adding(Remark.HINT_COSTS_NO_LIFE) if advice.notes else advice
        step = next_step(position.ladder(), position.target, words)
        if step and step != advice.word and self.lives(position, seat) == 1:
            return Advice(step, (Note(Remark.CANNOT_AFFORD_TO_WAIT),))
        return advice.adding(Remark.HINT_COSTS_A_LIFE)

    def better_than(self, move: JudgedMove, before: Position, words: Dictionary) -> Advice | None:
        better = super().better_than(move, before, words) or needless_loss(move, before, words)
        if better and self.judge(before, move.seat, better.word, words) is Verdict.LIFE_LOST:
            return better.adding(Remark.WORTH_A_LIFE)
        return better

    def last_chance(self, game: Position, words: Dictionary) -> LastChance | None:
        if not (game.outcome and game.outcome.winner):
            return None
        seat, effort, is_sure = opponent(game.outcome.winner), MOST_MOVES_TRIED, True
        was_cut_short = not (game.moves and self.outcome_after(game, words))
        turns_had = len(game.moves) + 1 if was_cut_short else len(game.moves)
        for played in reversed([n for n in range(turns_had) if self.turn(n) == seat]):
            before = replace(game, moves=game.moves[:played])
            own, other = (self._standing(before, each) for each in (seat, opponent(seat)))
            search = ForcedWins(DistanceMap(before.ladder(), game.target, words), effort)
            chosen = game.moves[played].word if played < len(game.moves) else None
            options = sorted(legal_moves(before.ladder(), words), key=words.oddness)
            try:
                if was_cut_short and chosen and search.wins(chosen, own, other):
                    return LastChance(seat, played + 1)
                word = next(
                    (w for w in options if w != chosen and search.wins(w, own, other)), None
                )
            except OutOfEffort:
                return LastChance(seat, is_sure=False)
            if word and (word == game.target or words.tier(word) is not Tier.RUDE):
                return LastChance(seat, played, word)
            effort, is_sure = search.effort, is_sure and not word
        return LastChance(seat, is_sure=is_sure)

    def _standing(self, position: Position, seat: int) -> Standing:
        return Standing(self.lives(position, seat), _count(position, seat, Verdict.FORGIVEN) > 0)


def _count(position: Position, seat: int, verdict: Verdict) -> int:
    return sum(move.seat == seat and move.verdict == verdict for move in position.moves)
