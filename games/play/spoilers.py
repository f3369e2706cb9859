"""Who may be shown a ladder. Rated games and other features' secrets are kept unspoiled.

This prevents accidents. It does not try to stop someone who sets out to cheat.
"""

from collections.abc import Callable, Collection, Iterable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engine.values import Status
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.refusals import Spoiler
from games.play.secrets import Secret, given_away, spells_out
from games.players.models import Player

PlayerIds = Collection[int | None]
"""None stands for a stranger."""

Source = Callable[[PlayerIds, str, Collection[str] | None], Iterable[tuple[int | None, Secret]]]
"""Gives each puzzle in a language that one of the players has yet to finish.

If it is given a ladder, it may leave out those which that does not spell out.
"""

# A feature that has secrets adds its source as it starts.
public_sources: list[Source] = []
"""Their puzzles are kept from strangers too."""
private_sources: list[Source] = []
"""Their puzzles are set for particular players."""


def secrets_of(player: Player | None, language: str) -> list[Secret]:
    return _secrets(public_sources + private_sources, player, language)


def private_secrets_of(player: Player | None, language: str) -> list[Secret]:
    return _secrets(private_sources, player, language)


def players_kept_from(
    ladder: Collection[str], player_ids: PlayerIds, language: str
) -> set[int | None]:
    """Those who have yet to finish a puzzle that this ladder would give away."""
    sources = public_sources + private_sources
    found = (each for source in sources for each in source(player_ids, language, ladder))
    return {player_id for player_id, secret in found if spells_out(ladder, secret.pair)}


def is_kept_from_strangers(ladder: Collection[str], language: str) -> bool:
    return bool(players_kept_from(ladder, [None], language))


def is_public_secret(game: Game) -> bool:
    return game.is_secret or is_kept_from_strangers(game.solution, game.language)


def viewers_kept_from_ladder(loaded: LoadedGame) -> Collection[int | None]:
    """The seats, and None for watchers."""
    game, position = loaded.game, loaded.position
    if game.is_secret:
        return [None]
    public = secrets_of(None, game.language) if game.watchable else []
    is_secret = given_away(game.solution, public) or given_away(position.ladder(), public)
    watchers = [None] if is_secret else []
    # Until the game is over it has no ladder to show, so a move asks nothing about its players.
    if not position.outcome:
        return [*watchers, *loaded.seats]
    player_ids = [seat.player_id for seat in loaded.seats.values()]
    kept = players_kept_from(game.solution, player_ids, game.language)
    return [*watchers, *(n for n, seat in loaded.seats.items() if seat.player_id in kept)]


def admit_viewer(loaded: LoadedGame, player: Player | None) -> int | None:
    """Their seat, or None for a watcher. Raises Refusal if watching would spoil their puzzle."""
    game, seat = loaded.game, loaded.viewer(player)
    if seat is None and not loaded.free_seats:
        _check_keeps(game.solution, private_secrets_of(player, game.language))
    return seat


def check_may_solve(player: Player | None) -> None:
    if player and _in_rated_games(player).exists():
        raise Spoiler(_("The solver is closed to you until your rated game is over."))


def check_may_see_ladder(player: Player | None, ladder: Collection[str], language: str) -> None:
    _check_keeps(ladder, secrets_of(player, language))


def check_may_be_led(player: Player, game: Game, ladder: Collection[str]) -> None:
    """Refuse hints that would lead along another puzzle's ladder.

    A secret's own game does not yield to its equals, or two could block each other.
    """
    if not game.is_secret:
        sources = public_sources + private_sources if game.watchable else public_sources
        secrets = _secrets(sources, player, game.language)
        _check_keeps(ladder, [secret for secret in secrets if secret.game_id != game.pk])


def check_may_set_puzzle(player: Player, start: str, target: str) -> None:
    """Giving up such a game would show the way to the target of their rated one."""
    if _in_rated_games(player).filter(game__target__in=[start, target]).exists():
        raise Spoiler(_("That word is the target of your rated game. Finish it first."))


def _secrets(sources: list[Source], player: Player | None, language: str) -> list[Secret]:
    player_ids = [player.pk if player else None]
    return [secret for source in sources for _, secret in source(player_ids, language, None)]


def _check_keeps(ladder: Collection[str], secrets: list[Secret]) -> None:
    if secret := given_away(ladder, secrets):
        raise Spoiler(secret.why)


def _in_rated_games(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(game__rated=True, game__status=Status.PLAYING)
