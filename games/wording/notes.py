"""Hints' notes, moves' verdicts and the review's comments."""

from collections.abc import Iterable

from games.engine.analysis.review import ReviewStep
from games.engine.notes import Note, Remark
from games.wording.text import gettext, gettext_noop, ngettext, quoted

_SENTENCES = {
    Remark.EVERY_MOVE_HANDS_OVER: gettext_noop(
        "Every move that keeps %(target)s in reach lets your opponent play it."
    ),
    Remark.DIRECT_STEP_HANDS_OVER: gettext_noop(
        "The direct step would hand your opponent %(target)s."
    ),
    # Translators: the hinted word will not hand over the target, as the direct step would.
    Remark.THIS_WORD_HOLDS_BACK: gettext_noop("This won't."),
    # Translators: follows "The direct step would hand your opponent DOG."
    Remark.A_WORD_HERE_HOLDS_BACK: gettext_noop("There is a word here that won't."),
    Remark.OBVIOUS_WORD_HANDS_OVER: gettext_noop(
        "The obvious word there, %(word)s, would hand your opponent %(target)s. Another one won't."
    ),
    Remark.RARE_WORD_HANDS_OVER: gettext_noop(
        "A rare word there, %(word)s, would hand your opponent %(target)s. Another one won't."
    ),
    Remark.UNNAMED_WORD_HANDS_OVER: gettext_noop(
        "One word there would hand your opponent %(target)s. Another one won't."
    ),
    Remark.HINT_COSTS_NO_LIFE: gettext_noop("The hinted move costs no life."),
    Remark.HINT_COSTS_A_LIFE: gettext_noop("The hinted move is a wait, which costs a life."),
    Remark.CANNOT_AFFORD_TO_WAIT: gettext_noop(
        "This step lets your opponent play %(target)s, but a wait would cost your last life."
    ),
    Remark.IS_THE_TARGET: gettext_noop("%(target)s is the target."),
    Remark.CLOSER: gettext_noop("Safe: %(word)s is closer to %(target)s."),
    Remark.CLOSER_BY_RARE_WORDS: gettext_noop(
        "Safe: %(word)s is closer to %(target)s by way of rare words."
    ),
    Remark.FORGIVEN: gettext_noop(
        "%(word)s is no closer, but only a rare word was. Forgiven, this once."
    ),
    Remark.LIFE_LOST: gettext_noop(
        "%(word)s is a wait: it is no closer to %(target)s, and costs a life."
    ),
    Remark.HANDS_OVER_THE_WIN: gettext_noop("But it hands over the win."),
    # Translators: said of a ladder's first word, in a review.
    Remark.START: gettext_noop("The start."),
    Remark.REACHED: gettext_noop("%(target)s is reached."),
    Remark.HAD_NO_WAIT: gettext_noop(
        "There was no good way left to wait, so %(word)s is no mistake."
    ),
    Remark.MISSED_THE_TARGET: gettext_noop("%(target)s was there for the taking."),
    Remark.DEAD_END: gettext_noop("%(word)s is a dead end."),
    Remark.NO_CLOSER: gettext_noop("%(word)s gets no closer."),
    Remark.HANDS_OVER: gettext_noop("%(word)s hands over %(target)s."),
    Remark.LOSES_AT_ONCE: gettext_noop("%(word)s loses on the spot."),
    Remark.WASTED_A_LIFE: gettext_noop("%(word)s is a wait that was not needed."),
    # Translators: this word would have led on towards the target.
    Remark.LEADS_ON: gettext_noop("%(word)s leads on."),
    # Translators: this word would have kept the game going.
    Remark.PLAYS_ON: gettext_noop("%(word)s plays on."),
    Remark.WAS_SAFE: gettext_noop("%(word)s was safe."),
    # Translators: in a Duel, a wait is a move that gets no closer, and costs a life.
    Remark.WORTH_A_LIFE: gettext_noop("That wait is worth its life."),
    Remark.LETS_THE_WIN_GO: gettext_noop("%(word)s lets the win go."),
    Remark.FORCES_A_WIN: gettext_noop("%(word)s wins, whatever the reply."),
}


def sentences(notes: Iterable[Note], target: str) -> str:
    return " ".join(
        gettext(_SENTENCES[note.code]) % {"word": quoted(note.word), "target": quoted(target)}
        for note in notes
    )


def comment(step: ReviewStep, target: str) -> str:
    """The step's notes, then how far is left unless the step settles the matter."""
    said = sentences(step.notes, target)
    if step.mistake or {note.code for note in step.notes} & {Remark.REACHED, Remark.HAD_NO_WAIT}:
        return said
    return f"{said} {_distance(step, target)}".lstrip()


def _distance(step: ReviewStep, target: str) -> str:
    if (steps := step.steps_left) is None:
        return gettext("%(target)s is out of reach.") % {"target": quoted(target)}
    if step.shortcut:
        return ngettext(
            "%(count)s step to go, or %(shortcut)s with rare words.",
            "%(count)s steps to go, or %(shortcut)s with rare words.",
            steps,
        ) % {"count": steps, "shortcut": step.shortcut}
    return ngettext("%(count)s step to go.", "%(count)s steps to go.", steps) % {"count": steps}
