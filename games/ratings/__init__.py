"""Ratings from quick matches between accounts, and the leaderboard."""
