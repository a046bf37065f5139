"""The plain data of a match, all of which can be stored as JSON, and its dice."""
