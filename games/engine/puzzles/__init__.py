"""Puzzles: solving a pair, its difficulty, and picking fair ones."""
