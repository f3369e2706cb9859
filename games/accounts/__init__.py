"""Signing in, and carrying a guest's play into the account."""
