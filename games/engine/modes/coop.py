"""Co-op: Solo for two, who take turns on one ladder and share the result."""

from dataclasses import asdict

from games.engine.modes.solo import Solo
from games.engine.position import Facts, Position
from solver import Dictionary


class Coop(Solo):
    key = "coop"
    name = "Co-op"
    rule = "Take turns changing one letter, and reach {target} together."
    summary = (
        "Take turns on one ladder and reach the target together, in as few steps as you can. "
        "Either of you may undo the last move."
    )
    resigning_means = "That ends the game for both of you and shows a shortest ladder."

    seats = (1, 2)
    announces_undo = True

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        facts = super().facts(position, climber, words)
        return facts | {"undone": asdict(position.undone)} if position.undone else facts
