"""Duel: Classic with three lives each. A move that gets no closer to the target costs one."""

from enum import StrEnum
from math import inf

from games.engine.analysis.hints import next_step
from games.engine.analysis.mistakes import needless_loss
from games.engine.analysis.steps_left import StepsLeft
from games.engine.ladders import legal_moves, next_to
from games.engine.modes.classic import Classic
from games.engine.phrases import quoted
from games.engine.position import Facts, Position
from games.engine.values import Advice, Move, Outcome, Termination, opponent
from solver import Dictionary
from solver.words import Tier

LIVES = 3


class Verdict(StrEnum):
    CLOSER = "closer"
    SHORTCUT = "shortcut"
    """Safe, though only the count through all words fell."""
    FORGIVEN = "forgiven"
    LIFE_LOST = "life_lost"


_EXPLANATIONS: dict[str, str] = {
    Verdict.CLOSER: "Safe: {word} is closer to {target}.",
    Verdict.SHORTCUT: "Safe: {word} is closer to {target} by way of rare words.",
    Verdict.FORGIVEN: "{word} is no closer, but only a rare word was. Forgiven, this once.",
    Verdict.LIFE_LOST: "{word} is no closer to {target}, so it costs a life.",
}


class Duel(Classic):
    key = "duel"
    name = "Duel"
    rule = "Whoever plays {target} wins. A move that gets no closer costs a life."
    summary = (
        "Take turns changing one letter. Whoever plays the target wins. A move that gets no "
        "closer costs one of your three lives: spend them to avoid stepping next to the target."
    )

    recommended = True
    offered_as = "Take turns", "A Duel on one ladder, with three lives each. Live, or over days."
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

    def explain(self, move: Move, target: str) -> str:
        if move.word == target:
            return f"{quoted(target)} is the target."
        why = _EXPLANATIONS[move.verdict].format(word=quoted(move.word), target=quoted(target))
        return f"{why} But it hands over the win." if next_to(move.word, target) else why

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
            return advice.adding("The hinted move costs no life.") if advice.note else advice
        step = next_step(position.ladder(), position.target, words)
        if step and step != advice.word and self.lives(position, seat) == 1:
            gift = f"This step lets your opponent play {quoted(position.target)}"
            return Advice(step, f"{gift}, but holding back would cost your last life.")
        return advice.adding("The hinted move costs a life.")

    def better_than(self, move: Move, before: Position, words: Dictionary) -> Advice | None:
        better = super().better_than(move, before, words) or needless_loss(move, before, words)
        if better and self.judge(before, move.seat, better.word, words) is Verdict.LIFE_LOST:
            return better.adding("That is worth the life it costs.")
        return better


def _count(position: Position, seat: int, verdict: Verdict) -> int:
    return sum(move.seat == seat and move.verdict == verdict for move in position.moves)
