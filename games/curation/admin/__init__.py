from games.curation.admin import packs, puzzles, suggestions, words

__all__ = ["packs", "puzzles", "suggestions", "words"]
