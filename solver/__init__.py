"""Word ladders: dictionaries and the searches over them. Needs no Django settings."""

from solver.containers import Queue, Stack
from solver.dictionary import Dictionary, english, words_in
from solver.files import UnusableFile
from solver.routes import shortest_ladder
from solver.search import find_word_ladder

__all__ = [
    "Dictionary",
    "Queue",
    "Stack",
    "UnusableFile",
    "english",
    "find_word_ladder",
    "shortest_ladder",
    "words_in",
]
