"""`make bench`: each benchmark beside its baseline. Name some to run only those."""

import platform
import sys
from importlib import import_module
from importlib.metadata import version

PARTS = (
    "moves",
    "stock",
    "paste",
    "night",
    "crowd",
    "archive",
    "bystander",
    "seasons",
    "records",
    "simulation",
    "piggyback",
    "practice",
    "knockm",
)

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no benchmark called {min(unknown)}. Choose from {', '.join(PARTS)}.")
print(f"Evennia {version('evennia')}, Python {platform.python_version()}")
for part in sys.argv[1:] or PARTS:
    print(f"\n{part}")
    import_module(f"bench.{part}").main()
