"""What the pages that show a game need, whichever feature they belong to."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.modes import ONE_PLAYER_MODES
from games.engine.modes.solo import Solo
from games.engine.position import Mode
from games.engine.puzzles.picker import LENGTHS
from games.engine.puzzles.solved import SolvedPuzzle
from games.play.loaded_game import LoadedGame
from games.play.models import Game
from games.play.route_map import draw_maps
from games.play.secrets import given_away
from games.play.selectors import has_made_par, is_newcomer
from games.play.spoilers import is_public_secret, private_secrets_of, secrets_of
from games.play.states import state_for
from games.players.models import Player
from games.puzzles.packs import place_of
from games.puzzles.titles import title_of
from games.web.links import shareable_link
from games.wording.modes import step_rule, text_of
from games.words.description import WordList
from games.words.languages import language_query
from solver.meanings import has_clues
from solver.shortest import ShortestLadders, plainest_ladder
from solver.words import Tier


def board_context(loaded: LoadedGame, viewer: int | None, player: Player | None) -> dict[str, Any]:
    length = len(loaded.game.start)
    return {
        "player": player,
        "game": loaded.game,
        "state": state_for(loaded, viewer),
        "mode": loaded.position.mode,
        "mode_text": text_of(loaded.position.mode),
        "needs_both_present": loaded.needs_both_present,
        "matched": loaded.game.matched,
        "length": length,
        "can_pick_length": length in LENGTHS,
        "bot": loaded.bot_seat.player.bot if loaded.bot_seat else "",
        "clock_terms": _clock_terms(loaded),
        "is_public_secret": partial(is_public_secret, loaded.game),  # a cached board needs none
        "has_clues": not loaded.game.clues and has_clues(loaded.game.solution, loaded.words),
        "word_list": WordList(loaded.game.language),
        "tint": tint_of(loaded),
        "leads_to_practice": _is_plain_solo(loaded.game),
        "newcomer": _needs_lesson(loaded) and is_newcomer(player),
    }


def challenge_context(
    mode: Mode, puzzle: SolvedPuzzle, player: Player | None, *, family: bool = False
) -> dict[str, Any]:
    """A board for one player, whose game is made by the first move or hint."""
    body = {"mode": mode.key, "start": puzzle.start, "target": puzzle.target, "family": family}
    begin = {
        "path": "/api/games",
        "body": body | {"stretch": puzzle.stretch, "language": puzzle.language},
    }
    return unbegun_context(LoadedGame.unsaved(mode, puzzle, family=family), begin, player)


def unbegun_context(loaded: LoadedGame, begin: object, player: Player | None) -> dict[str, Any]:
    """`begin` is the request that makes the game."""
    game = loaded.game
    title = _("A challenge: %(pair)s") % {"pair": game}
    dare = _("Par is %(par)s: can you match it?") % {"par": game.par}
    return board_context(loaded, 1, player) | {
        "begin": begin,
        "preview": {"title": title, "description": f"{step_rule(game.stretch)} {dare}"},
    }


def origin_context(request: HttpRequest, game: Game, *, is_own: bool = True) -> dict[str, Any]:
    """For a game for one: the pack that its puzzle is from, and whether it is a second try."""
    if game.home or game.race_id or game.mode not in ONE_PLAYER_MODES:
        return {}
    pair, is_retry = (game.start, game.target), "again" in request.GET
    # A watcher is not given the link to a pack that may be private.
    place = place_of(game.puzzle_key, request.GET.get("pack", game.pack if is_own else ""))
    title = place.entry.title if place else title_of(pair, game.language) if is_retry else ""
    context = {"place": place, "puzzle_title": title, "is_retry": is_retry}
    if not game.clues:
        context["challenge"] = shareable_link(request, challenge_path(game))
    elif place:
        context["challenge"] = shareable_link(request, place.path)
    if place or "difficulty" in request.GET:
        context["leads_to_practice"] = False
    return context | {"tint": place.pack.tint} if place else context


def challenge_path(game: Game, **query: str) -> str:
    """Leads to another game like this one, for one player."""
    if game.mode in ONE_PLAYER_MODES and game.mode != Solo.key:
        query["mode"] = game.mode
    if game.family:
        query["family"] = "on"
    if game.stretch:
        query["stretch"] = "on"
    return reverse(
        "challenge", args=[game.start, game.target], query=query | language_query(game.language)
    )


def route_context(loaded: LoadedGame, viewer: int | None, player: Player | None) -> dict[str, Any]:
    """The ladder played beside the shortest ones, and an everyday one where that is longer."""
    game, position, route = loaded.game, loaded.position, loaded.position.ladder()
    words = loaded.words
    if position.set_ladder:
        answers = [(word, position.clue_for(word, words)) for word in position.set_ladder]
        return {"answers": answers, "word_list": WordList(game.language)}
    drawn = words.including(game.solution)
    shortest = ShortestLadders.between(game.start, game.target, drawn)
    secrets = (private_secrets_of if game.is_secret else secrets_of)(player, game.language)
    # If the word list has changed since, only the stored ladder matches par.
    is_at_par = shortest is not None and len(shortest.layers) == len(game.solution)
    maps = draw_maps(shortest, route) if shortest and is_at_par else []
    if not maps or any(given_away(each.words, secrets) for each in maps):
        onward = {word: game.solution[n : n + 1] for n, word in enumerate(game.solution, 1)}
        stored = ShortestLadders(drawn, [[word] for word in game.solution], onward)
        alone = draw_maps(stored, route)[0]
        # A route may have kept to a shortest ladder that is no longer drawn.
        maps = [replace(alone, last_best=(maps or [alone])[0].last_best)]
    context: dict[str, Any] = {"maps": maps, "word_list": WordList(game.language)}
    if game.everyday_par != game.par:
        everyday = plainest_ladder(game.start, game.target, words, up_to=Tier.EVERYDAY)
        context["everyday"] = None if given_away(everyday or [], secrets) else everyday
    is_over_par = route[-1] == game.target and len(position.moves) > game.par
    may_retry = is_over_par and not position.mode.is_for_two
    if viewer and game.mode == Solo.key and not is_public_secret(game):
        context["own_game"] = game  # its result can be made into a challenge
    if viewer and may_retry and not has_made_par(loaded.seats[viewer].player, game):
        context["again"] = challenge_path(game, again="on")
    return context


def tint_of(loaded: LoadedGame) -> str:
    if loaded.position.mode.is_for_two:
        return "bot" if loaded.bot_seat else "friend"
    return "daily" if loaded.game.day else "practice" if loaded.game.watchable else "class"


def _is_plain_solo(game: Game) -> bool:
    """Other games are followed by one with the same terms."""
    has_terms = game.stretch or game.race_id or (game.family and not settings.LADDER_FAMILY)
    return game.mode == Solo.key and game.watchable and not has_terms


def _needs_lesson(loaded: LoadedGame) -> bool:
    """Not against a clock or beside a clue, and not where its example is the puzzle."""
    game, position = loaded.game, loaded.position
    is_busy = game.clock or position.outcome or position.mode.has_set_ladder
    example = WordList(game.language).example
    return bool(example) and not is_busy and {game.start, game.target} != {example[0], example[-1]}


def _clock_terms(loaded: LoadedGame) -> str:
    if not (clock := loaded.game.clock):
        return ""
    if loaded.position.mode.clock_per_move:
        terms = _("%(seconds)s s a move") if clock % 60 else _("%(minutes)s min a move")
    else:
        terms = _("%(seconds)s s in all") if clock % 60 else _("%(minutes)s min in all")
    return terms % {"seconds": clock, "minutes": clock // 60}
