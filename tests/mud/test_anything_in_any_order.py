"""Several people, a referee, a clock and a database, all doing what they like.

Whatever the order: nobody reads what they may not, nothing counts twice, and no match sticks.
By default, nothing changes room by our doing, and nobody's words reach an unannounced stranger.
`SPORTSGAME_EVENINGS=100` tries that many seeds.
"""

import os
import re
from collections import Counter
from functools import partial
from random import Random

import pytest
from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from sportsgame.engine.match.verification import verify
from sportsgame.mud import clock, live, signals
from sportsgame.settings import teleports
from sportsgame.store import leagues, matches, overviews
from sportsgame.store.models import Fixture, MatchRow, Member
from tests.harness.faults import settling_fails_at_its_commit, writes_refused

EVENINGS, STEPS = int(os.environ.get("SPORTSGAME_EVENINGS", 2)), 70
OPTIONS = "length=40s turn_time=10s bot_delay=4s"
NAMES = ["Ana", "Bo", "Cy", "Eve"]
READING = """+match; +match/log; +match/log/story; +match/report; +odds; look; +match/list;
    +match #{n}; +match/log {n}; +match/report {n}; +match/watch {n}; +league/news;
    +league/career Ana; +league/history Otters; +league/discipline"""
TYPING = """+match/leave; +match/concede; +match/concede off; +match/pause; +match/resume; out;
    north; +match/auto; +match/again; +match/cancel; +match/join {n}; :waves.; +league/accept;
    +match/practice tackleball; +league/sign Foxes = Ref; +league/release Foxes = Ref;
    +league/propose 2 = 2100-01-10 20:00; +league/decline; +league/apply Otters"""
RULING = """+ref/undo #{n}; +ref/pause #{n}; +ref/resume #{n}; +ref/hold #{n}; +ref/end #{n};
    +ref/abandon #{n}; +ref/drop #{n}; +ref/score #{n} 7-0; +ref/forfeit #{n} home;
    +ref/time #{n} +10s; +league/result 1 = 3-1; +league/reopen 1; +league/noshow 2 = both;
    +league/ban Ana = 1 = dissent; +league/deduct Foxes = 1 = late; +league/undo 1"""
WALKING = ("north", "out")
FAULTS = [writes_refused, settling_fails_at_its_commit, partial(writes_refused, only="attribute")]


class Evening:
    """A private match's home team is named `Secret<its number>`, so that any leak shows.

    Attributes:
        invited: By such a number, who may read that name, in its match or in a rematch.
        shared: Each writer who has agreed to their words being public, with the match's number.
            Zed is in no match. He may have other words only live, once their writer knows of him.
        done: What has come to pass, so that a test can tell that it was worth running.
    """

    def __init__(self, game, client, seed):
        self.game, self.stranger, self.rng = game, client, Random(seed)
        self.people = {name: game.player(name) for name in NAMES}
        self.people["Ref"] = game.player("Ref", "Builder")
        self.invited, self.done = {}, Counter()
        self.zed, self.written, self.shared = game.player("Zed"), {}, set()
        self.zed.character.location = create_object(settings.BASE_ROOM_TYPECLASS, "Tower")
        self.places = self.whereabouts()
        founding = (
            "found Otters = Ana",
            "found Foxes = Bo",
            f"new Cup = tackleball legs=2 {OPTIONS}",
        )
        for line in (*founding, "enter = all", "start"):
            self.type("Ref", f"+league/{line}")

    def reward(self, script, **_):
        purse = self.game.lobby.db
        purse.paid = [*(purse.paid or []), script.match_id]

    def type(self, name, lines, number=None):
        """Type one of some lines, about a match or else about one of the latest."""
        latest = MatchRow.objects.order_by("-id").values_list("id", flat=True)[:3]
        line = self.rng.choice(lines.split(";")).strip()
        self.check_what_was_heard()
        said = self.people[name].do(line.format(n=number or self.rng.choice(latest or [0])))
        self.check_text(name, said)
        if line in WALKING:
            walker = self.people[name].character
            self.places[walker.id] = walker.db_location_id
        self.check_what_was_heard()
        return said

    def key(self, name):
        return self.people[name].character.key

    # What can happen

    def private_match(self):
        maker, guest = self.rng.sample(NAMES, 2)
        for name in (maker, guest):
            self.type(name, "+match/leave now; +match")
        known = set(live.matches)
        self.type(
            maker,
            f"+match/new tackleball private=on {OPTIONS}; +match/new footbomb private=on {OPTIONS}",
        )
        for number in set(live.matches) - known:
            self.invited[number] = {maker, guest}
            for line in ("team #{n} home = Secret{n}", f"invite #{{n}} {self.key(guest)}"):
                self.type(maker, f"+match/{line}", number)
            for line in ("join {n}", "ready", "watch {n}"):
                for name in (maker, guest):
                    self.type(name, f"+match/{line}", number)
            kick = f"+match/kick #{number} {self.key(guest)}"
            if self.rng.random() < 0.6 and "out of the match" in self.type(maker, kick):
                self.invited[number].remove(guest)
                self.done["kicks"] += 1
            self.type(maker, "+match/start {n}", number)

    def fixture(self):
        self.type(self.rng.choice(["Ana", "Bo", "Ref"]), "+league/play 1; +league/play 2")
        for line in ("join {n}", "ready", "start {n}"):
            for name in ("Ana", "Bo"):
                self.type(name, f"+match/{line}", max(live.matches, default=0))

    def reading(self):
        for name in NAMES * 2:
            self.type(name, READING)
        for number in list(self.invited)[-2:]:
            self.check_text("", self.stranger.get(f"/sports/match/{number}.json").content.decode())

    def friendly(self):
        maker, other = self.rng.sample(NAMES, 2)
        for name in (maker, other):
            self.type(name, "north; out; +match/leave now")
        self.type(maker, f"+match/new tackleball {OPTIONS}")
        for line in ("join {n}", "ready", "start {n}"):
            for name in (other, maker):
                self.type(name, f"+match/{line}", max(live.matches, default=0))

    def scene(self):
        """People write, and some share. Zed watches, and reads all that he can."""
        if not any(each.match and not each.private for each in live.matches.values()):
            self.friendly()
        public = [number for number, each in live.matches.items() if not each.private]
        self.zed.do(f"+match/watch {self.rng.choice(public or [0])}")
        for name in self.rng.sample(NAMES, 3):
            word, writer = f"Word{len(self.written)}x", self.people[name]
            hosted = live.scene_of(writer.character)
            self.written[word] = name
            announced = re.search(r"Zed\b.* watching", writer.transcript)
            self.type(name, f"+match/pose {word}; +match/say {word}; say {word}; :{word}")
            if word in self.zed.heard():
                assert announced, writer.transcript
                self.done["words heard"] += 1
            if hosted and self.rng.random() < 0.2:
                self.type(name, "+match/share {n}", hosted.id)
                self.shared.add((name, hosted.id))
        for number in MatchRow.objects.order_by("-id").values_list("id", flat=True)[:3]:
            page = self.stranger.get(f"/sports/match/{number}.json").text
            for word in re.findall(r"Word\d+x", page + self.zed.do(f"+match/log {number}")):
                assert (self.written[word], number) in self.shared, word
                self.done["words shared"] += 1

    def command(self):
        self.type(self.rng.choice(list(self.people)), TYPING)

    def moves(self):
        for name, player in self.people.items():
            match = player.match and player.match.match
            own = player.match.hosted.seats_of(player.character) if match else []
            if seat := next((each for each in own if each in match.wait.seats), None):
                move = match.sport.smart_move(match.play, seat, self.rng)
                self.type(name, f"+play {match.play.command(move)}")

    def ruling(self):
        number = self.rng.choice([None, *live.matches])
        self.type("Ref", "+ref/take {n}", number)
        self.type("Ref", RULING, number)

    def swap_names(self):
        one, other = (self.people[name].character for name in self.rng.sample(NAMES, 2))
        names, one.key = (one.key, other.key), "Nobody"
        other.key, one.key = names

    def wait(self):
        self.game.advance(self.rng.choice([3, 15, 60]))

    def step_the_clock(self):
        clock.current.step(self.rng.choice([-3600, 3600]))

    def restart(self):
        self.game.restart(5, crash=self.rng.random() < 0.5)

    def failed_writes(self):
        with self.rng.choice(FAULTS)():
            self.type(self.rng.choice(NAMES), "+match/concede; +match/pause; +match/leave")
            self.type("Bo", "+league/rsvp yes; +league/describe Foxes = Quick.")
            self.moves()
            self.game.advance(60)
        self.done["failed writes"] += bool(self.game.errors())

    def step(self):
        often = [
            self.private_match,
            self.reading,
            self.command,
            self.moves,
            self.ruling,
            self.scene,
        ]
        seldom = [
            self.fixture,
            self.swap_names,
            self.wait,
            self.step_the_clock,
            self.restart,
        ]
        self.rng.choice([*often, *often, *seldom, self.failed_writes])()

    # What must hold

    def whereabouts(self):
        return dict(ObjectDB.objects.values_list("id", "db_location"))

    def check_nothing_has_moved(self):
        """A match on the pitch that was built may put its props there, and nothing else is made."""
        now = self.whereabouts()
        assert {each: now.get(each) for each in self.places} == self.places
        made = {now[each] for each in now.keys() - self.places.keys()}
        assert made <= {ObjectDB.objects.get(db_key="North Pitch").id}

    def check_text(self, name, text):
        for number in map(int, re.findall(r"Secret(\d+)", text)):
            assert name in ("Ref", *self.invited[number]), text
            self.done["secrets read"] += 1

    def check_what_was_heard(self):
        for name, player in self.people.items():
            self.check_text(name, player.heard())

    def check(self):
        self.check_what_was_heard()
        assert self.game.errors() == ""
        if not teleports():
            self.check_nothing_has_moved()
        settled = MatchRow.objects.filter(settled=True).values_list("id", flat=True)
        assert sorted(self.game.lobby.db.paid or []) == sorted(settled)
        captains = Member.objects.filter(captain=True).values_list("person", flat=True)
        assert list(captains) == [self.people[name].character.id for name in ("Ana", "Bo")]

    def check_days_later(self):
        self.game.advance(3 * 86400)
        self.check()
        assert not live.matches and not MatchRow.objects.filter(settled=False).exists()
        for log in map(matches.log_of, MatchRow.objects.all()):
            assert verify(log.sport, log.setup, log.entries)
        decided = sum(bool(leagues.verdict_of(each)) for each in Fixture.objects.all())
        assert {line.played for line in overviews.overview(leagues.find("")).table} == {decided}
        self.done["results"] += decided


@pytest.mark.django_db(transaction=True)  # so that a failed write spoils only what it really would
@pytest.mark.parametrize("seed", range(EVENINGS))
@pytest.mark.parametrize("travel", ["default", "teleport"])
@pytest.mark.slow
def test_anything_in_any_order(game, north_pitch, client, connect, settings, seed, travel):
    if travel == "default":
        del settings.SPORTSGAME_TRAVEL
    evening = Evening(game, client, seed)
    connect(signals.match_finished, evening.reward)
    for _ in range(STEPS):
        evening.step()
        evening.check()
    evening.check_days_later()
    if seed == 0:
        assert set(+evening.done) == {
            "secrets read",
            "kicks",
            "failed writes",
            "results",
            "words heard",
            "words shared",
        }
