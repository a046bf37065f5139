"""Fixtures, standings and ratings, as pure functions."""
