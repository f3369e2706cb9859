"""What each way to play is called, and how it is explained."""

from typing import NamedTuple

from games.engine.modes import MODES
from games.engine.position import Mode


class ModeText(NamedTuple):
    name: str
    rule: str
    """The aim in a line, with `{target}` in place of the target."""
    stretch_rule: str
    summary: str
    picture: str
    resigning: str = "Resign"
    resigning_means: str = "Your opponent wins."


_TEXTS = {
    "classic": ModeText(
        name="Classic",
        picture="scales",
        rule="Change one letter. Whoever plays {target} wins.",
        stretch_rule="Stretch: change, add or drop one letter. Whoever plays {target} wins.",
        summary="Take turns, one letter a step. Whoever plays the target wins, so beware of "
        "stepping next to it. If it can no longer be reached, the game is a tie. Careful players "
        "can make it last a hundred moves.",
    ),
    "duel": ModeText(
        name="Duel",
        picture="swords",
        rule="Whoever plays {target} wins. Get closer, or spend a life to wait.",
        stretch_rule="Stretch: change, add or drop a letter. {target} wins. A wait costs a life.",
        summary="Take turns, one letter a step. Whoever plays the target wins. Each move gets "
        "closer, or spends one of your three lives to wait. Wait well, and your opponent has to "
        "step next to it.",
    ),
    "race": ModeText(
        name="Race",
        picture="flag",
        rule="Change one letter at a time. The first to reach {target} wins.",
        stretch_rule="Stretch: change, add or drop one letter. The first to reach {target} wins.",
        summary="Climb the same puzzle at once, each on a ladder of your own. You see your "
        "opponent's progress but not their words. The first to reach the target wins.",
    ),
    "coop": ModeText(
        name="Co-op",
        picture="handshake",
        rule="Take turns changing one letter, and reach {target} together.",
        stretch_rule="Stretch: change, add or drop one letter, and reach {target} together.",
        summary="Take turns on one ladder and reach the target together, in as few steps as you "
        "can. Either of you may undo the last move.",
        resigning="Give up",
        resigning_means="That ends the game for both of you and shows a shortest ladder.",
    ),
    "solo": ModeText(
        name="Solo",
        picture="compass",
        rule="Change one letter at a time to reach {target}.",
        stretch_rule="Stretch: change, add or drop one letter at a time to reach {target}.",
        summary="Reach the target in as few steps as you can. Undo is free, and hints are counted.",
        resigning="Give up",
        resigning_means="That ends this attempt and shows a shortest ladder.",
    ),
    "clued": ModeText(
        name="Clued",
        picture="light-bulb",
        rule="Answer each clue by changing one letter, until you reach {target}.",
        stretch_rule="Stretch: change, add or drop one letter to answer each clue.",
        summary="A clue for every step, one letter from the last word. The gentlest way in.",
        resigning="Give up",
        resigning_means="That ends this puzzle and shows the answers.",
    ),
}


def text_of(mode: Mode) -> ModeText:
    return _TEXTS[mode.key]


def mode_names() -> dict[str, str]:
    return {key: text_of(mode).name for key, mode in MODES.items()}


def step_rule(stretch: bool) -> str:
    return (
        "Change, add or drop one letter at a time." if stretch else "Change one letter at a time."
    )
