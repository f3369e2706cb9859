"""The word list that the site plays with, and the admins' edits to it."""
