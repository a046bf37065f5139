"""A real arena and real telnet clients, for tests and benchmarks."""

SPORTS = ("tackleball", "knockm", "footbomb", "piggyback")
