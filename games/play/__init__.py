"""Stored games: the one write path, their states, and the sockets that push them."""
