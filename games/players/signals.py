from django.dispatch import Signal

renamed = Signal()
"""Sent with `player`, inside the transaction that changes their display name or face."""

banned = Signal()
"""Sent with `player`, inside the transaction that bans them."""

password_set = Signal()
"""Sent with `player` once staff, or a link in a mail, have given them a new password."""

deleted = Signal()
"""Sent with `player`, now nameless, inside the transaction that deletes their account."""
