"""Seasons of random endings, corrections, undos, deletions and restarts, against `model_season`.

`SPORTSGAME_SEASONS` sets how many seeds are played.
"""

import os
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
import vobject

from sportsgame.engine.match.lobby import LAPSE
from sportsgame.store.models import MatchRow, Sanction
from tests.harness.model_season import Ban, Season, left_to_serve

SQUADS = {"A": ["Ana", "Al"], "B": ["Bo", "Bea"], "C": ["Cy", "Cam"], "D": ["Di", "Dot"]}
SEEDS, STEPS = int(os.environ.get("SPORTSGAME_SEASONS", "5")), 70
COLUMNS = ("played", "won", "drawn", "lost", "scored", "conceded", "points")


class Impossible(Exception):
    """A step cannot be done as things stand."""


class Run:
    """Does each step in the game and in the model."""

    def __init__(self, game, client, seed, date):
        self.game, self.client, self.random, self.date = game, client, Random(seed), date
        self.ref = game.player("Ref", "Builder")
        self.people = {name: game.player(name) for squad in SQUADS.values() for name in squad}
        self.rules = {
            "playoffs": (0, 2, 3, 4)[seed % 4],
            "knockout": seed % 8 == 4,
            "tiebreak": self.random.choice(["head-to-head", "difference"]),
            "void": self.random.random() < 0.5,
        }
        self.seasons, self.bans, self.sanctions, self.captains = {}, [], {}, set()
        self.open = self.lobby = None  # the game whose match is open, and that match's number
        self.dropped = []  # matches that were abandoned or voided, each with its game and players
        self.last_match = {}  # by game
        for club, (captain, other) in SQUADS.items():
            self.do(f"+league/found {club} = {captain}")
            self.do(f"+league/sign {club} = {other}")
            self.captains.add(captain)
        self.do(
            f"+league/new S1 = tackleball length=2m bot_delay=1 sendoff_ban=2 auto=on "
            f"playoffs={self.rules['playoffs'] or 'off'} tiebreak={self.rules['tiebreak']} "
            f"format={'knockout' if self.rules['knockout'] else 'table'} "
            f"withdrawn={'void' if self.rules['void'] else 'stand'}"
        )
        self.do("+league/enter S1 = all")
        self.start("S1")

    def do(self, line, expect=""):
        said = self.ref.do(line)
        assert expect in said, line
        return said

    def page(self, name=None):
        return self.client.get(f"/sports/league/{(name or self.name).lower()}.json").json()

    def start(self, name):
        self.do(f"+league/start {name} = {self.date(30)}", "has started")
        self.name = name
        pairs = [(each["home"], each["away"]) for each in self.page()["fixtures"]]
        self.season = self.seasons[name] = Season(list(SQUADS), pairs, **self.rules)

    def number(self, game):
        """A game, as it is typed."""
        (found,) = (
            each["number"]
            for each in self.page()["fixtures"]
            if (_round(each), each["home"], each["away"]) == (game.round, game.home, game.away)
        )
        return f"{self.name} {found}"

    def pick(self, test):
        found = [game for game in self.season.everything if test(game)]
        return self.random.choice(found) if found else None

    def score(self):
        return self.random.choice([(0, 0), (5, 5), (5, 0), (0, 5), (7, 10), (30, 3), (3, 30)])

    def banned(self, name):
        return any(
            n
            for ban, n in zip(self.bans, left_to_serve(self.bans), strict=True)
            if ban.player == name
        )

    def give(self, game, result):
        """A result. If it is the game's first, banned players who had no seat have missed it."""
        if not result.missing and (game.result is None or game.result.missing):
            game.bans = list(self.bans) if game.bans is None else game.bans
            for ban in self.bans:
                ban.missed = [each for each in ban.missed if each is not game]
                ours = ban.player in SQUADS[game.home] + SQUADS[game.away]
                if ours and ban.player not in result.players and ban in game.bans:
                    ban.missed.append(game)
        game.result, game.live = result, False

    # Matches

    def open_lobby(self):
        if self.open or not (game := self.pick(lambda game: not game.result)):
            raise Impossible
        self.do(f"+league/play {self.number(game)}", "Referee: Ref")
        self.open, self.lobby, self.seated = game, self.ref.match.match_id, {}
        self.last_match[game] = self.lobby

    def lapse(self):
        if not self.open or self.open.live:
            raise Impossible
        self.game.advance(LAPSE)
        self.open = None

    def kick_off(self):
        if not self.open:
            self.open_lobby()
        if self.open.live:
            raise Impossible
        for club in (self.open.home, self.open.away):
            for name in SQUADS[club]:
                if name in self.people and self.random.random() < 0.8:
                    said = self.people[name].do(f"+match/join {self.lobby}")
                    assert ("is banned" if self.banned(name) else f"joins {club}") in said
                    if not self.banned(name):
                        self.seated[name] = club
        if len(set(self.seated.values())) < 2:
            self.do(f"+match/cancel {self.lobby}")
            self.open = None
            return
        for side in ("home", "away"):
            self.do(f"+match/bot {side}")
        self.do("+ref/start", "Kick-off!")
        self.do("+ref/pause")  # so that no bot moves before the match is played out
        self.open.bans = list(self.bans)
        self.open.live, self.plays, self.now, self.off = True, [], (0, 0), set()

    def in_play(self):
        return bool(self.open and self.open.live)

    def set_score(self):
        if not self.in_play():
            raise Impossible
        self.plays.append((self.now, None))
        self.now = self.score()
        self.do("+ref/score {}-{}".format(*self.now), "corrects the score")

    def send_off(self):
        if not self.in_play() or not (on := sorted(self.seated.keys() - self.off)):
            raise Impossible
        name = self.random.choice(on)
        self.do(f"+ref/sendoff {name}", f"sends {name} off")
        self.off.add(name)
        self.bans.append(Ban(name, 2))
        self.sanctions[len(self.sanctions) + 1] = self.bans[-1]
        self.plays.append((self.now, self.bans[-1]))

    def undo_play(self):
        if not self.in_play() or not self.plays:
            raise Impossible
        self.do("+ref/undo", "undoes the last play")
        self.now, ban = self.plays.pop()
        if ban in self.bans:
            self.bans.remove(ban)

    def finish(self):
        if not self.in_play():
            raise Impossible
        game, more = self.open, {"players": self.seated, "match": self.lobby}
        on = sorted(self.seated.keys() - self.off)
        how = self.random.choice(["end", "end", "forfeit", "abandon", "concede", "bell"])
        if how == "forfeit":
            loser = self.random.choice([game.home, game.away])
            self.do(f"+ref/forfeit {'home' if loser == game.home else 'away'}", "by forfeit")
            self.give(game, game.by_default(loser, self.now, **more))
        elif how == "concede" and on:
            name = self.random.choice(on)
            assert "conceded" in self.people[name].do("+match/concede")
            self.give(game, game.by_default(self.seated[name], self.now, **more))
        elif how == "abandon":
            self.do("+ref/abandon", "abandoned")
            game.live = False
            self.dropped.append((game, more))
        elif how == "bell":
            self.do("+ref/resume")
            for name in on:
                self.people[name].do("+match/auto")
            while (row := MatchRow.objects.get(id=self.lobby)).phase != MatchRow.OVER:
                self.game.advance(60)
            assert row.how == "played"
            self.give(game, game.scored((row.home_score, row.away_score), **more))
        else:
            self.do("+ref/end", "Full time")
            self.give(game, game.scored(self.now, **more))
        self.open = None

    # Rulings on results

    def record(self):
        """Enter a result by hand, or correct any."""
        if not (game := self.pick(lambda game: not game.live and not game.result)):
            raise Impossible
        self._score_by_hand(game)

    def correct(self):
        if not (game := self.pick(lambda game: game.result and not game.result.walkover)):
            raise Impossible
        self._score_by_hand(game)

    def _score_by_hand(self, game):
        score, old = self.score(), game.result
        self.do("+league/result {} = {}-{} = {}".format(self.number(game), *score, self.step))
        played = {"players": old.players, "match": old.match} if old else {}
        self._award(game, game.scored(score, **played))

    def _award(self, game, result):
        self.give(game, result)
        self.last_match[game] = result.match
        if game is self.open:
            self.open = None

    def no_show(self):
        game = self.pick(lambda game: not game.live and not (game.result and game.result.match))
        if not game or (game.result and game.result.walkover):
            raise Impossible
        missing = self.random.choice([(game.home,), (game.away,), (game.home, game.away)])
        word = "both" if missing[1:] else missing[0]
        self.do(f"+league/noshow {self.number(game)} = {word} = {self.step}", "rules a no-show")
        self._award(game, game.unplayed(missing))

    def late_forfeit(self):
        if not (game := self.pick(lambda game: game.result and game.result.match)):
            raise Impossible
        real, match = self.score(), game.result.match
        self.do("+ref/score #{} {}-{}".format(match, *real), "Corrected result")
        game.result = game.scored(real, players=game.result.players, match=match)
        for side in self.random.choices(["home", "away"], k=2):
            self.season.settle()
            self.do(f"+ref/forfeit #{match} {side}", "by forfeit")
            loser = getattr(game, side)
            game.result = game.by_default(loser, real, players=game.result.players, match=match)

    def reopen(self):
        if not (game := self.pick(lambda game: game.result and not game.result.walkover)):
            raise Impossible
        self.do(f"+league/reopen {self.number(game)} = {self.step}", "reopens the fixture")
        game.result = None

    def correct_an_abandoned_match(self):
        """It takes a result only while nothing else has been done with its fixture."""
        if not self.dropped:
            raise Impossible
        game, more = self.dropped.pop(self.random.randrange(len(self.dropped)))
        own = game in self.season.everything and self.last_match.get(game) == more["match"]
        said = self.do(f"+ref/score #{more['match']} 9-0")
        assert ("Corrected result" if own else "no longer counts") in said
        if own:
            self.give(game, game.scored((9, 0), **more))

    # Discipline

    def ban(self):
        name, length = self.random.choice(sorted(self.people)), self.random.randint(1, 2)
        self.do(f"+league/ban {self.name} {name} = {length} = dissent", "is banned")
        self.bans.append(Ban(name, length))
        self.sanctions[len(self.sanctions) + 1] = self.bans[-1]

    def deduct(self):
        if self.season.knockout:
            raise Impossible
        club, points = self.random.choice(self.season.clubs), self.random.randint(1, 4)
        self.do(f"+league/deduct {self.name} {club} = {points} = a ringer", "lose")
        self.season.docked[club] += points
        self.sanctions[len(self.sanctions) + 1] = (self.season, club, points)

    def withdraw(self):
        club, season = self.random.choice(self.season.clubs), self.season
        busy = self.open and club in (self.open.home, self.open.away)
        if season.champion or busy or club in season.gone or len(season.gone) == 2:
            raise Impossible
        self.do(f"+league/withdraw {self.name} = {club}", "have withdrawn")
        season.gone.add(club)
        self.sanctions[len(self.sanctions) + 1] = (season, club, 0)

    def undo_sanction(self):
        standing = [
            number
            for number, each in self.sanctions.items()
            if each in self.bans or (isinstance(each, tuple) and each[0] is self.season)
        ]
        if not standing:
            raise Impossible
        sanction = self.sanctions[number := self.random.choice(standing)]
        self.do(f"+league/undo {self.first_sanction() + number - 1}", "undoes the")
        self.sanctions[number] = None
        if isinstance(sanction, Ban):
            self.bans.remove(sanction)
            return
        season, club, points = sanction
        season.docked[club] -= points
        if not points:
            season.gone.remove(club)
            for game in season.everything:
                if game.result and game.result.walkover and club in game.result.missing:
                    game.result = None

    def first_sanction(self):
        return Sanction.objects.order_by("id").first().id

    # Upheavals

    def delete_a_character(self):
        name = self.random.choice(sorted(self.people))
        if len(self.people) < 7 or (self.open and name in self.seated):
            raise Impossible
        player = self.people.pop(name)
        player.log_out()
        player.character.delete()
        self.game.advance()
        assert (f"{name}'s character has been deleted" in self.ref.heard()) == (
            name in self.captains
        )
        self.captains.discard(name)

    def restart(self):
        self.game.restart(self.random.choice([0, 60]), crash=self.random.random() < 0.5)

    def renew(self):
        if self.open or not all(game.result for game in self.season.everything):
            raise Impossible
        name = f"S{len(self.seasons) + 1}"
        self.do(f"+league/renew {self.name} = {name}", "follows")
        self.dropped = []
        self.start(name)

    WEIGHTS = {
        open_lobby: 2, lapse: 1, kick_off: 8, set_score: 4, send_off: 4, undo_play: 4, finish: 8,
        record: 8, correct: 3, no_show: 2, late_forfeit: 1, reopen: 2,
        correct_an_abandoned_match: 1, ban: 1, deduct: 1, withdraw: 1, undo_sanction: 2,
        delete_a_character: 0.5, restart: 2, renew: 3,
    }  # fmt: skip

    def take_a_step(self, step):
        self.step = f"step {step}"
        self.game.advance(1)
        while True:
            (action,) = self.random.choices([*self.WEIGHTS], [*self.WEIGHTS.values()])
            with suppress(Impossible):
                action(self)
                break
        print(self.step, action.__name__)
        self.season.settle()
        for game in self.season.everything:
            if game.result and game.result.walkover:
                self.last_match[game] = None
        if self.open and self.open not in self.season.everything:
            assert not MatchRow.objects.filter(id=self.lobby).exists()
            self.open = None

    # What must agree

    def check(self):
        for name, season in self.seasons.items():
            self.check_table(name, season, page := self.page(name))
            self.check_fixtures(name, season, page)
        self.check_bans()
        self.check_careers()

    def check_table(self, name, season, page):
        table, expected = (
            {r["club"]: [r[c] for c in COLUMNS] for r in page["table"]},
            season.table(),
        )
        assert (table, page["champion"]) == (expected, season.champion)
        assert season.knockout or list(table) == list(expected)
        typed = self.do(f"+league/table {name}")
        html = self.client.get(f"/sports/league/{name.lower()}/").text
        rows = re.findall(r"(?m)^\d +([A-D]) +(.*?) +[\d.]+$", typed)
        assert [(club, [*map(int, row.split())]) for club, row in rows] == list(table.items())
        assert re.findall(r'/club/[a-d]/">(\w)</a></th><td><strong>(-?\d+)', html) == [
            (club, str(line[-1])) for club, line in table.items()
        ]
        for text in (typed, html):
            assert {*re.findall(r"Champions: (?:<strong>)?(\w)", text)} == {
                *(season.champion or "")
            }
            disputed = re.findall(r"(\w) v (\w), (?:stands because|was played as)", text)
            assert sorted(disputed) == sorted((tie.home, tie.away) for tie in season.disputed), text

    def check_fixtures(self, name, season, page):
        games = season.everything
        assert Counter(
            (_round(each), each["home"], each["away"], each["score"] and tuple(each["score"]))
            for each in page["fixtures"]
            if each["number"]
        ) == Counter((g.round, g.home, g.away, g.result and g.result.score) for g in games)
        calendar = vobject.readOne(self.client.get(f"/sports/league/{name.lower()}.ics").text)
        assert Counter(
            (each.summary.value, each.status.value, *re.findall(r"\d+-\d+", each.description.value))
            for each in calendar.vevent_list
        ) == Counter(map(_event, games))

    def check_bans(self):
        pattern = r"(?m): (\w+) is banned for (\d).*?(?:(\d) to go|Served)\.$"
        found = re.findall(pattern, self.do(f"+league/discipline {self.name}"))
        assert [(name, int(length), int(left)) for name, length, left in found if left] == [
            (ban.player, ban.length, left)
            for ban, left in zip(self.bans, left_to_serve(self.bans), strict=True)
            if left
        ]

    def check_careers(self):
        for name, player in self.people.items():
            record, trophies = Counter(), set()
            for league, season in self.seasons.items():
                for result in (game.result for game in season.everything if game.result):
                    if club := result.players.get(name):
                        won = (
                            "won" if result.winner == club else "lost" if result.winner else "drawn"
                        )
                        record.update(["played", won])
                        trophies |= {league} if club == season.champion else set()
            page = self.client.get(f"/sports/player/{player.character.id}.json")
            page = page.json() if page.status_code == 200 else {"records": [], "honours": []}
            found = [{c: each[c] for c in COLUMNS[:4] if each[c]} for each in page["records"]]
            assert found == ([record] if record else []), name
            assert {each["name"] for each in page["honours"]} == trophies, name


def _round(fixture):
    return re.sub(r" \d+", "", fixture["round"])


def _event(game):
    result = game.result
    score = ["{}-{}".format(*result.score)] if result and len(result.missing) < 2 else []
    return (
        f"{game.home} v {game.away}",
        "CANCELLED" if result and result.missing else "CONFIRMED",
        *score,
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_season_agrees_with_the_model(game, client, settings, date, seed):
    settings.SPORTSGAME_RATE_LIMITS, settings.SPORTSGAME_TRAVEL = False, "walk"
    run = Run(game, client, seed, date)
    for step in range(STEPS):
        run.take_a_step(step)
        run.check()
