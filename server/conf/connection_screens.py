"""What a new connection sees."""

from sportsgame.engine import listing
from sportsgame.engine.sport.registry import all_sports

CONNECTION_SCREEN = f"""
|wThe Arena|n: {listing(sport.title for sport in all_sports())}.

New here? Make an account, and then log in. Use a name and password of your own:
  |wcreate Name password|n
  |wconnect Name password|n
Then, to play at once against bots:
  |w+match/practice {next((sport.key for sport in all_sports()), "<sport>")}|n

With a screen reader, first type |wscreenreader|n.
"""
