"""Practice on other features' pages."""

from typing import Any

from django import template

from games.engine.analysis.tips import tip_for
from games.engine.puzzles.levels import level_of, points_into_level
from games.play.loaded_game import LoadedGame
from games.players.models import Player
from games.practice.selectors import Progress, is_best_level
from games.wording.tips import tip_sentence
from games.words.description import WordList

register = template.Library()
register.filter("level", level_of)


@register.simple_tag
def progress_of(player: Player | None, word_list: WordList) -> Progress:
    return Progress(player, word_list.code)


@register.inclusion_tag("practice/ending.html", takes_context=True)
def practice_ending(
    context: template.Context, loaded: LoadedGame, player: Player | None
) -> dict[str, Any]:
    """How a practice game has moved its player's level, and what would have helped."""
    game = loaded.game
    ended = player.practice.filter(game=game).first() if player else None
    if ended is None:
        return {}
    rating, words = ended.estimate.rating, loaded.words
    tip = None if ended.at_par else tip_for(game.solution, loaded.position.ladder(), words)
    before = level_of(ended.rating_before)
    return {
        "ended": ended,
        "word_list": context["word_list"],
        "change": rating - ended.rating_before,
        "points": points_into_level(rating),
        "points_before": points_into_level(ended.rating_before) if ended.level == before else None,
        "fell_from": before if ended.level < before else None,
        "is_new_level": is_best_level(ended),
        "tip": tip and tip_sentence(tip),
    }
