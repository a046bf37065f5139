"""Kills the Server at random moments of live matches, and locks and fills its database.

`make soak` does 100 kills. After one in three comes a lock, and after another a full disk. Before
one in three, the Portal is killed alone.
"""

import json
import os
import random
import re
import shutil
import time
from collections import Counter
from contextlib import contextmanager, nullcontext
from functools import partial
from urllib.request import urlopen

import pytest

from sportsgame.mud.live.saving import RETRY
from tests.harness import SPORTS, inside
from tests.harness.arena import ROOT, Arena, cli, kick_off

pytestmark = [pytest.mark.server, pytest.mark.restarts]
KILLS = int(os.environ.get("SPORTSGAME_KILLS", 3))
FAST = "preset=quick bot_delay=0.05"
#: With this, someone hears each move at once, and in the words of the log.
EVERY_DIE = "+sport/prefs detail=dice"


@contextmanager
def full_disk(arena):
    arena.call(inside.fill_the_disk)
    yield
    arena.call(inside.free_the_disk)


def test_no_announced_move_is_lost_and_no_result_counts_twice(own_arena, tmp_path):
    shutil.copy(ROOT / "tests/harness/rewards.py", tmp_path)
    rewarding = {
        "settings": 'AT_SERVER_STARTSTOP_MODULE = ["rewards", *AT_SERVER_STARTSTOP_MODULE]',
        "env": {"PYTHONPATH": str(tmp_path)},
    }
    arena, backup = own_arena(**rewarding), tmp_path / "backup.db3"
    rng, ref = random.Random(8), arena.player("Ref", "Builder")
    players = {sport: arena.player(sport.title()) for sport in SPORTS}
    rivals = arena.players("Ana Bo")
    rivals[0].do(EVERY_DIE)
    for line in ("found A = Ana", "found B = Bo"):
        ref.do(f"+league/{line}")
    seasons = 0

    def keep_playing():
        nonlocal seasons
        for sport, player in players.items():
            if not arena.call(inside.is_playing, player.name):
                arena.call(inside.cure, player.name)  # damage would keep them out
                player.do(EVERY_DIE)
                kick_off(f"{sport} {FAST}" + " length=5s" * (sport == "tackleball"), [player], [])
                player.do("+match/auto")
        if not arena.call(inside.is_playing, "Ana"):
            seasons += 1
            for line in (
                f"new S{seasons} = tackleball auto=on length=5s {FAST}",
                "enter = all",
                "start",
            ):
                ref.do(f"+league/{line}")
            opened = rivals[0].do("+league/play 1")  # it may speak of the last match's log too
            number = re.search(r"match (\d+), is forming", opened)[1]
            for line in (f"join {number}", "ready", "start", "auto"):
                for each in rivals[::-1]:
                    each.do(f"+match/{line}")

    for kill in range(KILLS):
        keep_playing()
        if kill % 3 == 0:
            arena.lose_the_portal()
            assert arena.call(inside.has_one_runner_each)
        if kill == KILLS // 2:
            assert cli("backup", backup, "--game", arena.folder).stdout.startswith("Saved")
        with [nullcontext, arena.locked, partial(full_disk, arena)][kill % 3]():
            time.sleep(rng.uniform(0.5, 2))
            assert "Still here" in ref.do("say Still here.")
            for number in range(15):  # the matches may be over, and these need over a page
                ref.do(f"+league/warn A = {kill} {number} {'late ' * 35}")
        time.sleep(rng.choice([0, RETRY + 1]) if kill % 3 else 0)
        arena.reload(crash=True)
    arena.call(inside.tidy_up)

    numbers = arena.call(inside.match_numbers)
    stored = Counter(line for number in numbers for line in arena.call(inside.story, number))
    announced = 0
    for client in (*players.values(), rivals[0]):
        client.heard()
        rolls = r" checks \w+ .*at \d+: |<FS3>| rolls |^Full time:|\([1-6][1-6 ,]+\)|^Turn \d"
        heard = Counter(line for line in client.transcript.splitlines() if re.search(rolls, line))
        assert heard and not heard - stored, heard - stored
        announced += heard.total()

    rewards = [arena.call(inside.rewards_paid, number) for number in numbers]
    assert set(rewards) == {1}
    for season in range(1, seasons + 1):
        league = json.load(urlopen(f"{arena.url}/sports/league/s{season}.json"))
        assert {row["played"] for row in league["table"]} == {int(bool(league["champion"]))}
        assert league["champion"] or season == seasons
    errors = set(re.findall(r"\b\w+(?:Error|Exception): .*", arena.log))
    # Django raises the other kind when Evennia repeats a write that has just failed.
    assert {each for each in errors if not each.startswith("TransactionManagementError")} == {
        f"OperationalError: database {why}" for why in ("is locked", "or disk is full")
    }

    restored = Arena(tmp_path / "restored", **rewarding)
    restored.restore(backup.read_bytes())
    with restored:
        kept = restored.call(inside.match_numbers)
        assert len(kept) > len(SPORTS)
        for number in kept:
            assert restored.call(inside.entries, number)[0] == arena.call(inside.entries, number)[0]
        restored.call(inside.tidy_up)
        assert {restored.call(inside.rewards_paid, number) for number in kept} == {1}
        assert restored.call(inside.all_verify) and "Traceback" not in restored.log
    print(f"\n{KILLS} kills, {len(rewards)} matches, {announced} announced lines checked")
