"""Evennia's stock settings and the README's five lines are enough, on a real server."""

import http.client
import json
import re
import shutil
import subprocess
import threading
from urllib.parse import urlencode

import pytest

from tests.harness import inside
from tests.harness.arena import ROOT, kick_off
from tests.harness.client import PASSWORD
from tests.harness.host import BIN, ENV, STOCK, new_game, run, running

pytestmark = pytest.mark.install


def test_the_tests_of_our_defaults_pass_in_a_new_game(folder):
    shutil.copytree(ROOT / "tests/defaults", folder / "world/defaults")
    (folder / "conftest.py").write_text('pytest_plugins = ["sportsgame.testing.fixtures"]')
    options = "--ds=server.conf.settings", "--no-migrations", "-o", "pythonpath=."
    said = run(BIN / "pytest", *options, "world/defaults", cwd=folder, env=ENV)
    assert int(re.search(r"= (\d+) passed", said)[1]) > 50 and "skipped" not in said


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with running(new_game(tmp_path_factory.mktemp("stock") / "game"), STOCK) as game:
        yield game


class Visitor:
    """Someone at a browser, with an address of their own on loopback."""

    def __init__(self, game, number, **headers):
        self.port, self.address = game.port + 1, f"127.0.0.{number}"
        self.headers = {"Sec-Fetch-Site": "same-origin", **headers}

    def ask(self, path, **fields):
        link = http.client.HTTPConnection("127.0.0.1", self.port, 60, (self.address, 0))
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        method = "POST" if fields else "GET"
        link.request(method, f"/sports/{path}", urlencode(fields), {**self.headers, **form})
        answer = link.getresponse()
        if cookie := re.search(r"sessionid=\w+", answer.getheader("Set-Cookie", "")):
            self.headers["Cookie"] = cookie[0]
        return json.loads(answer.read())

    def post(self, way, name, password=PASSWORD):
        return self.ask(f"play/{way}", name=name, password=password)["errors"].get("form", "")


def sign_up(game, names, first_address):
    """Evennia allows two new accounts from each address."""
    visitors = [Visitor(game, first_address + n) for n in range(len(names))]
    assert not any(each.post("signup", name) for each, name in zip(visitors, names, strict=True))
    game.accounts.update(names)
    return visitors


def test_throttles_and_bans_go_by_each_visitors_own_address(game):
    names = [f"Person{letter}" for letter in "abcdef"]
    visitors = sign_up(game, names, 10)
    assert all("incorrect" in each.post("login", "Personf", "wrong") for each in visitors[:5])
    assert visitors[5].post("login", "Personf") == ""
    guesses = (Visitor(game, 20, **{"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(6))
    assert "Too many" in [each.post("login", "Persona", "wrong") for each in guesses][-1]
    assert Visitor(game, 20).post("signup", "Guesser") == ""
    assert "too many accounts" in [Visitor(game, 21).post("signup", f"Extra{c}") for c in "abc"][-1]
    game.ban("127.0.0.11")
    assert "banned" in visitors[1].post("login", "Personb")
    assert [each.ask("play/session.json")["account"] for each in visitors[:2]] == [True, False]


def test_readers_cost_a_player_no_command_and_our_commits_are_synced(game):
    readers = sign_up(game, [f"Reader{letter}" for letter in "abcdefghijkl"], 30)
    (ana,), stop = game.players("Readera"), threading.Event()
    number = kick_off("tackleball bot_delay=1m", [ana], [])
    assert game.call(inside.durability_of_the_next_entry, ana.name, "ruck") == [0, 3, 0]

    def poll(reader):
        while not stop.wait(0.05):
            polled.append(reader.ask(f"match/{number}.json?after=999")["match"])

    polled, threads = [], [threading.Thread(target=poll, args=[each]) for each in readers]
    for thread in threads:
        thread.start()
    try:
        said = [
            ana.do(line)
            for line in ("+match/pose waits.", "+match/auto off", "order all auto") * 12
        ]
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    assert len(polled) > 12 and not any("could not be saved" in each for each in said)
    ana.do("+match/concede")


def test_a_new_portal_finds_each_match_running_once(game, request):
    sign_up(game, ["Ana", "Bob", "Eve"], 50)
    ana, bob, eve = game.players("Ana Bob Eve")
    kick_off("tackleball turn_time=3s private=on bot_delay=1m", [ana], [bob])

    def start():
        (game.folder / "server/portal.pid").unlink()  # twistd takes an unreaped process for alive
        # The launcher never returns if the Server finds the new Portal before it does.
        launcher = subprocess.Popen([BIN / "evennia", "start"], cwd=game.folder, env=ENV)
        request.addfinalizer(launcher.wait)
        request.addfinalizer(launcher.kill)

    game.lose_the_portal(start)
    assert game.call(inside.has_one_runner_each)
    ana.do("+match/pose is back.")
    for line in ("+match/pause", "+match/resume", "+match/concede"):
        assert "could not be saved" not in ana.do(line) + bob.do(line)
    assert "Ana is back." in bob.transcript and "Full time" in bob.transcript
    eve.heard()
    assert not re.search("is back|Full time|ruck", eve.transcript)
