"""Typeclasses, match scripts, commands, and the delivery of output."""
