"""People: who they are, what they may do, and their stats and preferences."""
