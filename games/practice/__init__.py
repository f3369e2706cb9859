"""Practice that fits the player: a rating, a next puzzle, and misses to try again."""
