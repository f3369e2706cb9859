"""Choosing the word that a hint gives."""

from collections.abc import Sequence

from games.engine.ladders import legal_moves, next_to
from games.engine.notes import Advice, Note, Notes, Remark
from solver import Dictionary
from solver.routes import distances_to
from solver.search import search
from solver.shortest import ShortestLadders
from solver.words import Tier, change_between


def next_step(ladder: Sequence[str], target: str, words: Dictionary) -> str | None:
    """The first step of the commonest shortest ladder, through the mildest tier that has one."""
    for tier in Tier:
        if route := search(ladder[-1], target, words, used=ladder, up_to=tier).ladder:
            as_short = ShortestLadders.between(route[0], target, words, used=ladder, up_to=tier)
            assert as_short
            ways = as_short.plainest_onward()
            # A ladder may need a rare or rude word somewhere without having to begin with one.
            return min(as_short.layers[1], key=lambda w: (words.tier(w), words.oddness(*ways[w])))
    return None


def way_on(ladder: Sequence[str], word: str, target: str, words: Dictionary) -> tuple[str, ...]:
    """The commonest shortest ladder from `word`, through the mildest tier that has one."""
    for tier in Tier:
        if shortest := ShortestLadders.between(word, target, words, used=ladder, up_to=tier):
            return tuple(shortest.plainest())
    return (word,)


def guarded_step(ladder: Sequence[str], target: str, words: Dictionary) -> Advice | None:
    """The next step, unless it would let an opponent play the target and another move would not."""
    step = next_step(ladder, target, words)
    if step is None:
        return None
    if not next_to(step, target):
        return Advice(step, first_notes=_warning(ladder, step, target, words))

    distances = distances_to(target, words, used=ladder)
    guarded = [word for word in legal_moves(ladder, words) if distances.get(word, 0) > 1]
    if not guarded:
        return Advice(step, (Note(Remark.EVERY_MOVE_HANDS_OVER),))
    word = min(guarded, key=lambda word: (words.tier(word), distances[word], words.oddness(word)))
    why = Note(Remark.DIRECT_STEP_HANDS_OVER)
    first = _warning(ladder, word, target, words) or (why, Note(Remark.A_WORD_HERE_HOLDS_BACK))
    return Advice(word, (why, Note(Remark.THIS_WORD_HOLDS_BACK)), first)


def _warning(ladder: Sequence[str], hinted: str, target: str, words: Dictionary) -> Notes:
    """Against a word that changes the same letter as `hinted`, and hands over the win."""
    if hinted == target:
        return ()
    change = change_between(ladder[-1], hinted)
    for word in legal_moves(ladder, words):
        if change_between(ladder[-1], word) == change and next_to(word, target) and word != hinted:
            match words.tier(word):
                case Tier.EVERYDAY:
                    return (Note(Remark.OBVIOUS_WORD_HANDS_OVER, word),)
                case Tier.RARE:
                    return (Note(Remark.RARE_WORD_HANDS_OVER, word),)
                case Tier.RUDE:
                    return (Note(Remark.UNNAMED_WORD_HANDS_OVER),)
    return ()
