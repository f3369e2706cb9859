from tests.puzzles.fixtures import _forget_edits, clock, use_dictionary

__all__ = ["_forget_edits", "clock", "use_dictionary"]
