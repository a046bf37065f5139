"""What people type in the game."""
