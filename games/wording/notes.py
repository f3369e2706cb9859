"""Hints' notes, moves' verdicts and the review's comments."""

from collections.abc import Iterable

from games.engine.analysis.review import ReviewStep
from games.engine.notes import Note, Remark
from games.wording.text import plural, quoted

_SENTENCES = {
    Remark.EVERY_MOVE_HANDS_OVER: (
        "Every move that keeps {target} in reach lets your opponent play it."
    ),
    Remark.DIRECT_STEP_HANDS_OVER: "The direct step would hand your opponent {target}.",
    Remark.THIS_WORD_HOLDS_BACK: "This won't.",
    Remark.A_WORD_HERE_HOLDS_BACK: "There is a word here that won't.",
    Remark.OBVIOUS_WORD_HANDS_OVER: (
        "The obvious word there, {word}, would hand your opponent {target}. Another one won't."
    ),
    Remark.RARE_WORD_HANDS_OVER: (
        "A rare word there, {word}, would hand your opponent {target}. Another one won't."
    ),
    Remark.UNNAMED_WORD_HANDS_OVER: (
        "One word there would hand your opponent {target}. Another one won't."
    ),
    Remark.HINT_COSTS_NO_LIFE: "The hinted move costs no life.",
    Remark.HINT_COSTS_A_LIFE: "The hinted move is a wait, which costs a life.",
    Remark.CANNOT_AFFORD_TO_WAIT: (
        "This step lets your opponent play {target}, but a wait would cost your last life."
    ),
    Remark.IS_THE_TARGET: "{target} is the target.",
    Remark.CLOSER: "Safe: {word} is closer to {target}.",
    Remark.CLOSER_BY_RARE_WORDS: "Safe: {word} is closer to {target} by way of rare words.",
    Remark.FORGIVEN: "{word} is no closer, but only a rare word was. Forgiven, this once.",
    Remark.LIFE_LOST: "{word} is a wait: it is no closer to {target}, and costs a life.",
    Remark.HANDS_OVER_THE_WIN: "But it hands over the win.",
    Remark.START: "The start.",
    Remark.REACHED: "{target} is reached.",
    Remark.HAD_NO_WAIT: "There was no good way left to wait, so {word} is no mistake.",
    Remark.MISSED_THE_TARGET: "{target} was there for the taking.",
    Remark.DEAD_END: "{word} is a dead end.",
    Remark.NO_CLOSER: "{word} gets no closer.",
    Remark.HANDS_OVER: "{word} hands over {target}.",
    Remark.LOSES_AT_ONCE: "{word} loses on the spot.",
    Remark.WASTED_A_LIFE: "{word} is a wait that was not needed.",
    Remark.LEADS_ON: "{word} leads on.",
    Remark.PLAYS_ON: "{word} plays on.",
    Remark.WAS_SAFE: "{word} was safe.",
    Remark.WORTH_A_LIFE: "That wait is worth its life.",
    Remark.LETS_THE_WIN_GO: "{word} lets the win go.",
    Remark.FORCES_A_WIN: "{word} wins, whatever the reply.",
}


def sentences(notes: Iterable[Note], target: str) -> str:
    return " ".join(
        _SENTENCES[note.code].format(word=quoted(note.word), target=quoted(target))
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
        return f"{quoted(target)} is out of reach."
    if step.shortcut:  # it is shorter, so there are two steps at least
        return f"{steps} steps to go, or {step.shortcut} with rare words."
    return plural("{} step to go.", "{} steps to go.", steps).format(steps)
