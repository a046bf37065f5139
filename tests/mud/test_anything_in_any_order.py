"""Several people, a referee, a clock and a database, all doing what they like.

Whatever the order: nobody reads what they may not, nothing counts twice, and no match sticks.
"""

import os
import re
from collections import Counter
from contextlib import ExitStack
from random import Random

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from sportsgame.engine.match.verification import verify
from sportsgame.mud import clock, live, signals
from sportsgame.store import leagues, matches, overviews
from sportsgame.store.models import Appearance, Fixture, MatchRow, Member
from sportsgame.testing import Game
from tests.harness.faults import settling_fails_at_its_commit, writes_refused

OPTIONS = "length=40s turn_time=10s bot_delay=4s"
NAMES = ["Ana", "Bo", "Cy", "Eve"]
people, staff_too = st.sampled_from(NAMES), st.sampled_from([*NAMES, "Ref"])
which = st.integers(0, 3)
READING = [
    "+match",
    "+match/log",
    "+match/log/story",
    "+match/report",
    "+odds",
    "look",
    "+match/list",
]
READING += ["+match #{n}", "+match/log {n}", "+match/report {n}", "+match/watch {n}"]
TYPING = ["+match/leave", "+match/concede", "+match/concede off", "+match/pause", "+match/resume"]
TYPING += ["+match/auto", "+match/again", "+match/cancel", "+match/join {n}", ":waves.", "out"]
TYPING += ["+league/release Otters = Ana", "+league/sign Foxes = Ref", "+league/accept"]
RULING = ["undo", "pause", "resume", "hold", "end", "abandon", "drop"]
RULING = [f"+ref/{each} #{{n}}" for each in RULING] + [
    "+ref/score #{n} 7-0",
    "+ref/forfeit #{n} home",
]
RULING += ["+league/result 1 = 3-1", "+league/reopen 1", "+league/noshow 2 = both"]
FAULTS = [writes_refused, settling_fails_at_its_commit, lambda: writes_refused(only="attribute")]
HOW_MUCH = settings(
    max_examples=int(os.environ.get("SPORTSGAME_EVENINGS", 4)),
    stateful_step_count=30,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
#: What the runs came to, so that the test can tell that they were worth running.
reached = Counter()


class Evening(RuleBasedStateMachine):
    """A private match's home team is named `Secret<its number>`, so that any leak shows."""

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.stack.enter_context(transaction.atomic())
        self.stack.callback(transaction.set_rollback, True)
        self.game = self.stack.enter_context(Game())
        self.people = {name: self.game.player(name) for name in NAMES}
        self.ref = self.people["Ref"] = self.game.player("Ref", "Builder")
        self.invited = {}
        signals.match_finished.connect(self.reward)
        self.stack.callback(signals.match_finished.disconnect, self.reward)

    def reward(self, script, **_):
        purse = self.game.lobby.db
        purse.paid = [*(purse.paid or []), script.match_id]

    def number(self, index):
        numbers = list(MatchRow.objects.order_by("-id").values_list("id", flat=True)[:2])
        return numbers[index % len(numbers)] if numbers else 0

    def type(self, name, line, index=0):
        """Type a line. What anyone hears of a private match, they may hear before or after it."""
        before = {number: set(names) for number, names in self.invited.items()}
        said = self.people[name].do(line.format(n=self.number(index)))
        self.follow_invitations(name, line, said)
        for each, player in self.people.items():
            self.check_text(each, said if each == name else player.heard(), before)
        return said

    def follow_invitations(self, name, line, said):
        """A rematch has the names of its match, and is for those who were invited to that."""
        for hosted in live.matches.values():
            if hosted.private and hosted.id not in self.invited:
                self.invited[hosted.id] = {name, *self.invited.get(hosted.gathering.rematch_of, ())}

    def check_text(self, name, text, before=None):
        for number in map(int, re.findall(r"Secret(\d+)", text)):
            family = [n for n in self.invited if self.first_of(n) == number]
            allowed = {
                who for n in family for who in (*self.invited[n], *(before or {}).get(n, ()))
            }
            assert name == "Ref" or name in allowed, text
            reached["secrets read"] += 1

    def first_of(self, number):
        row = MatchRow.objects.filter(id=number).first()
        earlier = row and matches.gathering_of(row).rematch_of
        return self.first_of(earlier) if earlier else number

    @initialize()
    def start_a_league(self):
        for line in (
            "found Otters = Ana",
            "found Foxes = Bo",
            f"new Cup = tackleball legs=2 auto=on {OPTIONS}",
            "enter = all",
            "start",
        ):
            self.type("Ref", f"+league/{line}")

    @rule(
        maker=people,
        guest=people,
        kicked=st.booleans(),
        sport=st.sampled_from(["tackleball", "footbomb"]),
    )
    def private_match(self, maker, guest, kicked, sport):
        known = set(live.matches)
        self.type(maker, f"+match/new {sport} private=on {OPTIONS}")
        for number in set(live.matches) - known:
            self.type(maker, f"+match/team #{number} home = Secret{number}")
            self.invited[number].add(guest)
            self.type(maker, f"+match/invite #{number} {self.people[guest].character.key}")
            for name in (maker, guest):
                for line in ("join {n}", "ready", "watch {n}"):
                    self.type(name, f"+match/{line}")
            key = self.people[guest].character.key
            if (
                kicked
                and guest != maker
                and "out of the match" in self.type(maker, f"+match/kick #{number} {key}")
            ):
                self.invited[number].discard(guest)
                reached["kicks"] += 1
            self.type(maker, "+match/start {n}")

    @rule(number=st.integers(1, 2), opener=st.sampled_from(["Ana", "Bo", "Ref"]))
    def fixture(self, number, opener):
        self.type(opener, f"+league/play {number}")
        for line in ("join {n}", "ready", "start {n}"):
            for name in ("Ana", "Bo"):
                self.type(name, f"+match/{line}")

    @rule(index=which)
    def everyone_reads(self, index):
        for name in NAMES:
            for line in Random(index).sample(READING, 4):
                self.type(name, line, index)
        page = Client().get(f"/sports/match/{self.number(index)}.json")
        self.check_text("a stranger", page.content.decode())

    @rule(name=staff_too, line=st.sampled_from(TYPING), index=which)
    def command(self, name, line, index):
        self.type(name, line, index)

    @rule(name=people)
    def move(self, name):
        for hosted in list(live.matches.values()):
            for seat in hosted.seats_of(self.people[name].character):
                if hosted.match and seat in hosted.match.wait.seats:
                    play = hosted.match.play
                    self.type(
                        name, "+play " + play.command(play.sport.smart_move(play, seat, Random(1)))
                    )

    @rule(line=st.sampled_from(RULING), index=which)
    def ruling(self, line, index):
        self.type("Ref", "+ref/take {n}", index)
        self.type("Ref", line, index)

    @rule(one=people, other=people)
    def swap_names(self, one, other):
        first, second = self.people[one].character, self.people[other].character
        names = first.key, second.key
        first.key = "Nobody"
        second.key, first.key = names

    @rule(seconds=st.sampled_from([3, 15, 60]))
    def wait(self, seconds):
        self.game.advance(seconds)

    @rule(seconds=st.sampled_from([-3600, 3600]))
    def step_the_clock(self, seconds):
        clock.current.step(seconds)

    @rule(crash=st.booleans())
    def restart(self, crash):
        self.game.restart(5, crash)

    @rule(
        fault=st.sampled_from(FAULTS),
        name=people,
        line=st.sampled_from(["+match/concede", "+match/pause", "ruck"]),
    )
    def failed_writes(self, fault, name, line):
        self.no_errors()
        with fault():
            self.type(name, line)
            self.game.advance(60)
        reached["failed writes"] += bool(self.game.errors())

    @invariant()
    def no_errors(self):
        assert self.game.errors() == ""

    @invariant()
    def nobody_has_overheard(self):
        for name, player in self.people.items():
            self.check_text(name, player.heard())

    @invariant()
    def a_reward_is_paid_once_for_each_settled_match(self):
        settled = MatchRow.objects.filter(settled=True).values_list("id", flat=True)
        assert sorted(self.game.lobby.db.paid or []) == sorted(settled)

    @invariant()
    def a_captaincy_stays_with_its_person(self):
        captains = set(Member.objects.filter(captain=True).values_list("person", flat=True))
        assert captains <= {self.people[name].character.id for name in ("Ana", "Bo")}

    def check_the_morning_after(self):
        self.game.advance(3 * 86400)
        assert not live.matches and not MatchRow.objects.filter(settled=False).exists()
        self.a_reward_is_paid_once_for_each_settled_match()
        for row in MatchRow.objects.all():
            log = matches.log_of(row)
            assert verify(log.sport, log.setup, log.entries)
            reached["matches"] += 1
        assert set(Counter(Appearance.objects.values_list("match", "person", "name")).values()) <= {
            1
        }
        decided = sum(bool(leagues.verdict_of(each)) for each in Fixture.objects.all())
        assert {line.played for line in overviews.overview(leagues.find("")).table} == {decided}
        reached["results"] += decided

    def teardown(self):
        with self.stack:
            self.check_the_morning_after()


@pytest.mark.usefixtures("evennia_started", "db")
def test_anything_in_any_order():
    run_state_machine_as_test(Evening, settings=HOW_MUCH)
    assert set(+reached) == {"secrets read", "kicks", "failed writes", "matches", "results"}
