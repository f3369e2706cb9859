from django.dispatch import Signal

game_changed = Signal()
"""Sent with `snapshot` once a change to a game has been committed."""

game_finished = Signal()
"""Sent with `loaded`, once for each game, inside the transaction that ends it."""

seats_changed = Signal()
"""Sent with `loaded`, inside the transaction, when who is in a game or how they are shown may have
changed. A move never sends it."""
