from django.dispatch import Signal

game_changed = Signal()
"""Sent with `snapshot` once a change to a game has been committed."""

game_finished = Signal()
"""Sent with `loaded`, once for each game, inside the transaction that ends it."""

seats_changed = Signal()
"""Sent with `loaded`, inside the transaction, when who is in a game or how they are shown may have
changed. A move never sends it."""

game_stored = Signal()
"""Sent with `loaded` and the position `before`, inside the transaction that stores a new one."""

rematch_asked = Signal()
"""Sent with `loaded` and a `seat` number, inside the transaction in which it offers or accepts."""

connection_lost = Signal()
"""Sent with `game_id` and a `seat` number when a player's socket in a game for two ends without
being closed. What it was sent after the time `since` may never have arrived."""

clocks_resumed = Signal()
"""Sent with `deadline`, inside the transaction that gives clocks back the time of an outage. It is
an expression for the new `due_at` of any row that has that and a `clock`."""

word_refused = Signal()
"""Sent with `game_id`, `command_id` and the `move`, once a move that was refused for its word has
been rolled back."""
