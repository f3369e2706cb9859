"""Calling players back: the home page's inbox, and Web Push."""
