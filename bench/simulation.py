"""`sportsgame simulate tackleball`, on one process and on two."""

import json
from statistics import median

from tests.harness.arena import cli


def _rate(jobs: int) -> float:
    done = json.loads(
        cli("simulate", "tackleball", "--matches", 1500, "--jobs", jobs, "--json").stdout
    )
    return float(done["moves"] / done["seconds"])


def main() -> None:
    """The medians of three runs each, taken turn and turn about."""
    one, two = map(median, zip(*[(_rate(1), _rate(2)) for _ in range(3)], strict=True))
    print(f"  one job: {one:,.0f} moves a second, target 20,000")
    print(f"  two jobs: {two:,.0f} moves a second, {two / one:.2f} times, target 1.7")
