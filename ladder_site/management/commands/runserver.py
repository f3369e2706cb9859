"""Daphne's `runserver`, which has websockets. As an installed app it would slow every command."""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
