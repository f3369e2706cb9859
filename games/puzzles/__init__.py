"""Curated puzzles and the word list that the site plays with."""
