"""Packs: their pages, their API and the editor."""
