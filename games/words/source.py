"""What the site's word list is made from. It needs no Django, so a worker can make its own."""

import atexit
import pickle
from contextlib import closing
from functools import cache, lru_cache
from multiprocessing.shared_memory import SharedMemory
from typing import NamedTuple, cast

from solver import Dictionary, words_in
from solver.words import Tier

MAX_WORD_LENGTH = 64  # the most that is stored


class WordSource(NamedTuple):
    language: str
    own_list: str
    """As `share` names it, or empty for the language's shipped list."""
    edits: frozenset[tuple[str, Tier | None]]
    family: bool
    """Whether rude words are left out."""


@cache
def share(words: Dictionary) -> str:
    """A name by which workers find these very words: their file may have changed since."""
    data = pickle.dumps(words)
    memory = SharedMemory(create=True, size=len(data))
    cast(memoryview, memory.buf)[: len(data)] = data
    atexit.register(memory.unlink)
    return memory.name


@lru_cache(maxsize=8)
def edited(source: WordSource) -> Dictionary:
    words = _shared(source.own_list) if source.own_list else words_in(source.language)
    words = words.edited(dict(source.edits)) if source.edits else words
    return words.without_rude if source.family else words


@cache
def _shared(name: str) -> Dictionary:
    with closing(SharedMemory(name)) as memory:
        return cast(Dictionary, pickle.loads(cast(memoryview, memory.buf)))
