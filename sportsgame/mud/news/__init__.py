"""News: for the people whom it concerns, for the game's channel, and before each fixture."""
