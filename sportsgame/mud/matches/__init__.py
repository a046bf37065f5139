"""A match's life in the game: opening it, its pitch, what follows each input, and its end."""
