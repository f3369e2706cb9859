"""Rating a finished game."""

from games.play.loaded_game import LoadedGame
from games.play.schemas import SeatRating
from games.play.services import record_ratings
from games.players.models import Player
from games.ratings.models import FIRST_RATING, FIRST_UNCERTAINTY, PROVISIONAL_GAMES, Rating


def rate_game(loaded: LoadedGame, **_: object) -> None:
    """Runs inside the one transaction that ends the game, so each game counts exactly once."""
    if not loaded.game.rated:
        return
    from openskill.models import PlackettLuce  # slow to import, and most games are not rated

    # In one order, so that two games between the same players cannot deadlock.
    seats = sorted(loaded.seats.values(), key=lambda seat: seat.player_id)
    locked = Rating.objects.select_for_update()
    ratings = [locked.get_or_create(player=s.player, mode=loaded.game.mode)[0] for s in seats]
    model = PlackettLuce(FIRST_RATING, FIRST_UNCERTAINTY, beta=FIRST_UNCERTAINTY / 2, tau=10)
    estimates = model.rate(
        [[model.rating(rating.mu, rating.sigma)] for rating in ratings],
        ranks=[0 if loaded.game.winner in (seat.number, None) else 1 for seat in seats],
    )
    shown = {}
    for seat, rating, [estimate] in zip(seats, ratings, estimates, strict=True):
        before = rating.value
        rating.mu, rating.sigma, rating.games = estimate.mu, estimate.sigma, rating.games + 1
        rating.provisional = rating.games < PROVISIONAL_GAMES
        rating.save()
        shown[seat.number] = SeatRating(
            value=rating.value, provisional=rating.provisional, change=rating.value - before
        )
    record_ratings(loaded, shown)


def forget_ratings(player: Player) -> None:
    player.ratings.all().delete()
