"""Handing out practice games, and rating them."""

import datetime as dt
from concurrent.futures import Future
from contextlib import suppress

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.daily import days
from games.engine.modes import MODES
from games.engine.puzzles.levels import score_of
from games.engine.puzzles.rating import RatedPuzzle
from games.engine.refusals import Refusal
from games.engine.values import Termination
from games.play.loaded_game import LoadedGame
from games.play.models import Figures, Game, Seat
from games.play.secrets import given_away
from games.play.services import create_game
from games.play.spoilers import secrets_of
from games.players.locks import locked_player
from games.players.models import Player
from games.practice.models import PracticeGame
from games.practice.picking import Pairs, pick_next
from games.practice.selectors import Progress, all_progress
from games.prepared import Select, instance
from games.puzzles.models import Puzzle
from games.puzzles.packs import listed_packs
from games.puzzles.starters import starter_titles
from games.web.refusals import NotAllowed
from games.web.waiting import wait_for
from games.words import workers

_OVER_PAR_TO_RETRY = 2
_SMALL_CHANGE = 70
_OF_GAME = Select(PracticeGame.objects.all(), "game")  # the last move of every Solo game asks


def ensure_practice_game(
    player: Player, language: str, *, wants_retry: bool = False
) -> PracticeGame:
    """Their unfinished game, or a new one. A miss that is due comes as every other game."""
    progress = Progress(player, language)
    if progress.open_game:
        return progress.open_game
    with suppress(Refusal):  # so that today's is picked before this one, and is kept from it
        days.puzzle_of(timezone.localdate(), language)
    miss = _due_miss(progress, player)
    follows_retry = progress.latest and progress.latest.retry_of_id
    if not (miss and (wants_retry or not follows_retry)):
        if picked := wait_for(_pick(progress, player)):
            begun = _begin(player, language, picked.puzzle, picked.rating, progress.latest)
            with suppress(Refusal):  # a hard one takes a while, so the next is picked meanwhile
                _pick(Progress(player, language), player)
            return begun
        if not miss:
            raise NotAllowed(_("This site's word list has no more ladders that are new to you."))
    return _begin(player, language, miss.game, miss.puzzle_rating, progress.latest, retry_of=miss)


def _due_miss(progress: Progress, player: Player) -> PracticeGame | None:
    if not (due := list(progress.due_misses)):
        return None
    secrets = secrets_of(player, progress.language)
    coming = set(map(frozenset, _dailies_to_come(progress.language)))
    for miss in due:
        game = miss.game
        if not (given_away(game.solution, secrets) or {game.start, game.target} in coming):
            return miss
    return None


def _pick(progress: Progress, player: Player) -> Future[RatedPuzzle | None]:
    """The workers remember their answers, so what is asked during a game is ready after it."""
    rating, latest = progress.estimate.rating, progress.latest
    if latest and abs(rating - latest.rating_before) <= _SMALL_CHANGE:
        rating = latest.rating_before
    language = progress.language
    played = (
        player.seats.filter(game__language=language)
        .order_by("pk")
        .values_list("game__start", "game__target")
    )
    in_packs = (entry.pair for pack in listed_packs(language) for entry in pack.entries)
    taken = (*played, *_dailies_to_come(language), *starter_titles(language), *in_packs)
    secret = tuple(each.pair for each in secrets_of(player, language) if not each.game_id)
    return workers.for_play.ask(pick_next, player.pk, rating, taken, secret, language=language)


def _dailies_to_come(language: str) -> Pairs:
    """Today's, and those in reserve, too."""
    coming = Puzzle.objects.filter(
        Q(date__gte=timezone.localdate()) | Q(date=None), language=language
    )
    return tuple(coming.values_list("start", "target"))


def _begin(
    player: Player,
    language: str,
    puzzle: Figures,
    rating: int,
    after: PracticeGame | None,
    retry_of: PracticeGame | None = None,
) -> PracticeGame:
    with locked_player(player):
        progress = Progress(player, language)
        if progress.latest and progress.latest != after:  # another tab has just been given one
            return progress.latest
        estimate = progress.estimate
        loaded = create_game(Game.of(MODES["solo"], puzzle), [Seat(number=1, player=player)])
        return PracticeGame.objects.create(
            player=player,
            game=loaded.game,
            language=language,
            puzzle_rating=rating,
            retry_of=retry_of,
            rating_before=estimate.rating,
            mu=estimate.mu,
            sigma=estimate.sigma,
        )


def record_result(loaded: LoadedGame, **_: object) -> None:
    """Runs inside the one transaction that ends the game, so each game counts exactly once."""
    game, position = loaded.game, loaded.position
    if game.home or position.mode.is_for_two or not (found := _OF_GAME.rows(game.pk)):
        return
    ended = instance(PracticeGame, found[0])
    ended.ended_at = game.changed_at
    ended.hints, ended.undos = len(position.hints), len(position.undos)
    if game.reason == Termination.REACHED_TARGET:
        ended.over_par = max(0, len(position.moves) - game.par)
    tomorrow = timezone.localdate() + dt.timedelta(days=1)
    if ended.retry_of_id:
        missed = PracticeGame.objects.filter(pk=ended.retry_of_id)
        missed.update(retry_on=None if ended.at_par else tomorrow)
    else:
        score = score_of(ended.over_par, ended.hints)
        ended.mu, ended.sigma = ended.estimate.after(ended.puzzle_rating, score)
        if ended.over_par is None or ended.over_par >= _OVER_PAR_TO_RETRY:
            ended.retry_on = tomorrow
    ended.save(force_update=True)


def hand_over_practice(guest: Player, account: Player) -> None:
    """In each language the longer record stands. The other's games stay, as ordinary Solo games."""
    for guests in all_progress(guest):
        both = (Progress(account, guests.language), guests)
        kept = max(both, key=lambda each: (each.counts["played"], each.games.count()))
        next(each for each in both if each is not kept).games.delete()
    guest.practice.update(player=account)


def forget_practice(player: Player) -> None:
    player.practice.all().delete()
