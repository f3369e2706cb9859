"""What would have helped, after a miss in practice."""

from games.engine.analysis.tips import Technique, Tip
from games.wording.text import plural, quoted


def tip_sentence(tip: Tip) -> str:
    match tip.technique:
        case Technique.GIVE_UP_A_LETTER:
            text = (
                "Give up a matching letter. Every shortest route does, as from {before} to {word}."
            )
        case Technique.SWAP_A_VOWEL:
            text = (
                "Swap a vowel and a consonant. "
                "Every shortest route does, as from {before} to {word}."
            )
        case Technique.WORK_BACK:
            text = plural(
                "Work back from {word}. Only one everyday word leads to it: {before}.",
                "Work back from {word}. Only {count} everyday words lead to it, such as {before}.",
                tip.neighbours,
            )
        case Technique.BUSY_WORD:
            text = (
                "Head for a word with many ways out. {word} is a step from {count} everyday words."
            )
    return text.format(before=quoted(tip.before), word=quoted(tip.word), count=tip.neighbours)
