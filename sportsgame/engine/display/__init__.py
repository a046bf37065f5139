"""Showing a match of any sport: commentary, the score line, and JSON."""
