"""What each way to play is called, and how it is explained."""

from typing import NamedTuple

from games.engine.modes import MODES
from games.engine.position import Mode
from games.wording.text import gettext, gettext_noop


class ModeText(NamedTuple):
    name: str
    rule: str
    """The aim in a line. `text_of` leaves `{target}` in it, for the page's script to fill."""
    stretch_rule: str
    summary: str
    picture: str
    resigning: str = gettext_noop("Resign")
    resigning_means: str = gettext_noop("Your opponent wins.")


_TEXTS = {
    "classic": ModeText(
        # Translators: the name of a way to play.
        name=gettext_noop("Classic"),
        picture="scales",
        rule=gettext_noop("Change one letter. Whoever plays %(target)s wins."),
        stretch_rule=gettext_noop(
            "Stretch: change, add or drop one letter. Whoever plays %(target)s wins."
        ),
        summary=gettext_noop(
            "Take turns, one letter a step. Whoever plays the target wins, so beware of stepping "
            "next to it. If it can no longer be reached, the game is a tie. Careful players can "
            "make it last a hundred moves."
        ),
    ),
    "duel": ModeText(
        # Translators: the name of a way to play.
        name=gettext_noop("Duel"),
        picture="swords",
        rule=gettext_noop("Whoever plays %(target)s wins. Get closer, or spend a life to wait."),
        stretch_rule=gettext_noop(
            "Stretch: change, add or drop a letter. %(target)s wins. A wait costs a life."
        ),
        summary=gettext_noop(
            "Take turns, one letter a step. Whoever plays the target wins. Each move gets closer, "
            "or spends one of your three lives to wait. Wait well, and your opponent has to step "
            "next to it."
        ),
    ),
    "race": ModeText(
        # Translators: the name of a way to play.
        name=gettext_noop("Race"),
        picture="flag",
        rule=gettext_noop("Change one letter at a time. The first to reach %(target)s wins."),
        stretch_rule=gettext_noop(
            "Stretch: change, add or drop one letter. The first to reach %(target)s wins."
        ),
        summary=gettext_noop(
            "Climb the same puzzle at once, each on a ladder of your own. You see your opponent's "
            "progress but not their words. The first to reach the target wins."
        ),
    ),
    "coop": ModeText(
        # Translators: the name of a way to play.
        name=gettext_noop("Co-op"),
        picture="handshake",
        rule=gettext_noop("Take turns changing one letter, and reach %(target)s together."),
        stretch_rule=gettext_noop(
            "Stretch: change, add or drop one letter, and reach %(target)s together."
        ),
        summary=gettext_noop(
            "Take turns on one ladder and reach the target together, in as few steps as you can. "
            "Either of you may undo the last move."
        ),
        resigning=gettext_noop("Give up"),
        resigning_means=gettext_noop(
            "That ends the game for both of you and shows a shortest ladder."
        ),
    ),
    "solo": ModeText(
        # Translators: the name of a way to play.
        name=gettext_noop("Solo"),
        picture="compass",
        rule=gettext_noop("Change one letter at a time to reach %(target)s."),
        stretch_rule=gettext_noop(
            "Stretch: change, add or drop one letter at a time to reach %(target)s."
        ),
        summary=gettext_noop(
            "Reach the target in as few steps as you can. Undo is free, and hints are counted."
        ),
        resigning=gettext_noop("Give up"),
        resigning_means=gettext_noop("That ends this attempt and shows a shortest ladder."),
    ),
    "clued": ModeText(
        # Translators: the name of a way to play.
        name=gettext_noop("Clued"),
        picture="light-bulb",
        rule=gettext_noop("Answer each clue by changing one letter, until you reach %(target)s."),
        stretch_rule=gettext_noop("Stretch: change, add or drop one letter to answer each clue."),
        summary=gettext_noop(
            "A clue for every step, one letter from the last word. The gentlest way in."
        ),
        resigning=gettext_noop("Give up"),
        resigning_means=gettext_noop("That ends this puzzle and shows the answers."),
    ),
}


def text_of(mode: Mode) -> ModeText:
    """In the reader's language."""
    text, left_open = _TEXTS[mode.key], {"target": "{target}"}
    return text._replace(
        name=gettext(text.name),
        rule=gettext(text.rule) % left_open,
        stretch_rule=gettext(text.stretch_rule) % left_open,
        summary=gettext(text.summary),
        resigning=gettext(text.resigning),
        resigning_means=gettext(text.resigning_means),
    )


def mode_names() -> dict[str, str]:
    return {key: gettext(_TEXTS[key].name) for key in MODES}


def step_rule(stretch: bool) -> str:
    if stretch:
        return gettext("Change, add or drop one letter at a time.")
    return gettext("Change one letter at a time.")
