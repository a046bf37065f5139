"""All that people can do in a league, as plain functions for commands, the site and timers.

Each takes the `actor`, a character, first. It checks their right, makes its whole change in one
transaction or raises `Refused`, tells the others concerned, and returns what to tell the actor.
"""
