from games.curation.admin import puzzles, suggestions, words

__all__ = ["puzzles", "suggestions", "words"]
