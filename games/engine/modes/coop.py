"""Co-op: Solo for two, who take turns on one ladder and share the result."""

from games.engine.modes.solo import Solo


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
