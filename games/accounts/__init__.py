"""Accounts: signing up and in, profiles, and leaving."""
