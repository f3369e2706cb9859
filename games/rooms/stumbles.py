"""The words at which a member made a wrong try, took a hint, or stopped."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.modes import MODES
from games.rooms.models import Round


class Stumble(NamedTuple):
    word: str
    """A clue's answer. Without clues there is no one answer, so it is the word before."""
    is_answer: bool


def stumbles_in(
    round_: Round, wrong_tries: Iterable[Sequence[str]], stuck_after: Iterable[str]
) -> dict[Stumble, list[str]]:
    """Each with what was tried instead."""
    ladder = round_.solution if MODES[round_.mode].has_set_ladder else []
    answers = dict(pairwise(ladder))
    tries: dict[str, list[str]] = {top: [] for top in stuck_after}
    for _, top, word in wrong_tries:
        tries.setdefault(top, []).extend([word] if word else [])
    return {Stumble(answers.get(top, top), top in answers): words for top, words in tries.items()}
