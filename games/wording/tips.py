"""What would have helped, after a miss in practice."""

from games.engine.analysis.tips import Technique, Tip
from games.wording.text import gettext, ngettext, quoted


def tip_sentence(tip: Tip) -> str:
    match tip.technique:
        case Technique.GIVE_UP_A_LETTER:
            text = gettext(
                "Give up a matching letter. "
                "Every shortest route does, as from %(before)s to %(word)s."
            )
        case Technique.SWAP_A_VOWEL:
            text = gettext(
                "Swap a vowel and a consonant. "
                "Every shortest route does, as from %(before)s to %(word)s."
            )
        case Technique.WORK_BACK if tip.neighbours == 1:
            text = gettext(
                "Work back from %(word)s. Only one everyday word leads to it: %(before)s."
            )
        case Technique.WORK_BACK:
            text = ngettext(
                "Work back from %(word)s. "
                "Only %(count)s everyday word leads to it, such as %(before)s.",
                "Work back from %(word)s. "
                "Only %(count)s everyday words lead to it, such as %(before)s.",
                tip.neighbours,
            )
        case Technique.BUSY_WORD:
            text = ngettext(
                "Head for a word with many ways out. "
                "%(word)s is a step from %(count)s everyday word.",
                "Head for a word with many ways out. "
                "%(word)s is a step from %(count)s everyday words.",
                tip.neighbours,
            )
    return text % {"before": quoted(tip.before), "word": quoted(tip.word), "count": tip.neighbours}
