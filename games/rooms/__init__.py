"""Rooms: some people, and rounds in which each climbs the same puzzle in a game of their own."""
