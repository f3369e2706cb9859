"""Finding an opponent: quick match, and the list of public games."""
