"""What a new connection sees."""

CONNECTION_SCREEN = """
|wThe Arena|n: Tackleball, Knock'M, Footbomb and Piggyback.

New here? Make an account, and then log in. Use a name and password of your own:
  |wcreate Name password|n
  |wconnect Name password|n

Then, to play at once against bots:
  |w+match/practice tackleball|n

With a screen reader, first type |wscreenreader|n.
"""
