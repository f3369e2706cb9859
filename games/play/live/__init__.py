"""The asynchronous side of play: sockets, and the loops that each server process runs."""
