"""Getting words and state to people's screens. Nothing here changes a match."""
