"""What a figure could do, and what it would have to roll. Nothing here changes the state."""
