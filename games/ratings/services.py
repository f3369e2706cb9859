"""Rating a finished game."""

from games.play.loaded_game import LoadedGame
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
    for seat, rating, [estimate] in zip(seats, ratings, estimates, strict=True):
        before = rating.value
        rating.mu, rating.sigma, rating.games = estimate.mu, estimate.sigma, rating.games + 1
        rating.provisional = rating.games < PROVISIONAL_GAMES
        rating.save()
        seat.rating, seat.provisional = rating.value, rating.provisional
        seat.rating_change = rating.value - before
    for seat in sorted(seats, key=lambda seat: seat.pk):  # the order in which presence locks them
        seat.save(update_fields=["rating", "provisional", "rating_change"])
