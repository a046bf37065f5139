"""Two seasons of five clubs, in which staff type no date. Every line of news is accounted for."""

import re
from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from openskill.models import PlackettLuce

from sportsgame.mud import clock

DAY, QUARTER = 86400, 900
CLUBS = {
    "Otters": ["Ana", "Al"],
    "Herons": ["Bo", "Bea"],
    "Foxes": ["Cy"],
    "Gulls": ["Di"],
    "Hawks": ["Ed"],
}
ZONES = defaultdict(lambda: "UTC", Ana="America/New_York", Bea="Asia/Tokyo")
NEWS = re.compile(
    r"^(?:Reminder: |Spring|Summer|\w+ win the |While you were|There is more).*", re.M
)


class Result(NamedTuple):
    league: str
    home: str
    away: str
    score: tuple[int, int]
    players: tuple[str, str]
    scorer: str


class Town:
    """The people, what each of them should have been told, and the results on paper."""

    def __init__(self, game):
        self.game, self.clubs = game, {club: list(names) for club, names in CLUBS.items()}
        self.people = {name: game.player(name) for names in CLUBS.values() for name in names}
        self.people["Ref"] = game.player("Ref", "Builder")
        self.expected, self.told = defaultdict(list), defaultdict(list)
        self.missed, self.results = {}, []
        for name, zone in dict(ZONES).items():
            self.people[name].do(f"+sport/prefs timezone={zone}")
        for club, (captain, *others) in CLUBS.items():
            self.type("Ref", f"+league/found {club} = {captain}")
            for name in others:
                self.type(name, f"+league/apply {club}")
                self.type(captain, "+league/accept")

    # What they hear

    def listen(self):
        for name, player in self.people.items():
            self.told[name] += NEWS.findall(player.heard())

    def type(self, name, line, dice=()):
        self.listen()
        said = self.people[name].do(line, dice)
        self.told[name] += NEWS.findall(said)
        return said

    def ask(self, line):
        """Ref types something whose answer is no news."""
        self.listen()
        return self.people["Ref"].do(line)

    def date(self, name, when, form="%a %-d %b %Y %H:%M %Z"):
        return datetime.fromtimestamp(when, ZoneInfo(ZONES[name])).strftime(form)

    def hear(self, names, line, when=0, keeps=True):
        """They should get a line: now, or if it `keeps`, when they next log in."""
        for name in names:
            own = line.replace("<date>", self.date(name, when))
            if name not in self.missed:
                self.expected[name].append(own)
            elif keeps:
                self.missed[name].append(own)

    def members(self, *clubs):
        return [name for club in clubs or self.clubs for name in self.clubs[club]]

    def log_out(self, name):
        self.people[name].log_out()
        self.missed[name] = []

    def log_in(self, name):
        self.people[name].log_in()
        lines = self.missed.pop(name)
        more = ["There is more in +league/news."] if lines[6:] else []
        self.expected[name] += ["While you were away:", *lines[-6:], *more]

    def check(self):
        self.listen()
        for name in self.people:
            assert self.told[name] == self.expected[name], name
            lines = [line for line in self.told[name] if not line.startswith(("While", "There"))]
            assert len(lines) == len(set(lines)), name

    # What they do

    def start(self, league, overview):
        self.type("Ref", f"+league/start {league}")
        self.league = league
        self.hear(
            [*self.members(), "Ref"],
            f"{league} has started, with 10 fixtures. See +league/fixtures {league}.",
        )
        listed = overview(league.lower())["fixtures"]
        self.pairs = {f["number"]: (f["home"], f["away"]) for f in listed if f["number"]}

    def title(self, number):
        return f"{self.league}, {' v '.join(self.pairs[number])}"

    def agree(self, number, days):
        """The home captain proposes a time some days on, and the other accepts it."""
        when, (home, away) = (clock.current.now() // 3600 + 24 * days) * 3600, self.pairs[number]
        asker, asked, which = self.clubs[home][0], self.clubs[away][0], f"{self.league} {number}"
        self.type(asker, f"+league/propose {number} = {self.date(asker, when, '%Y-%m-%d %H:%M')}")
        how = f"Type +league/accept {which} or +league/decline {which}."
        self.hear([asked], f"{self.title(number)}: {home} propose <date>. {how}", when)
        self.type(asked, "+league/accept")
        agreed = f"{self.title(number)}: Fixture {number} is on <date>, by agreement."
        self.hear(self.members(home, away), agreed, when)
        return when

    def wait_for(self, number, when, ahead):
        """Nobody is reminded a second early."""
        self.game.advance(when - ahead - 1 - clock.current.now())
        self.check()
        self.game.advance(1)
        which = f"{self.league} {number}"
        words = {
            DAY: f"is on <date>. Can you come? Type +league/rsvp {which} = yes, or no, or maybe.",
            QUARTER: f"starts soon: <date>. A captain opens it with +league/play {which}.",
        }[ahead]
        line = f"Reminder: {self.title(number)}, {words}"
        self.hear(self.members(*self.pairs[number]), line, when, keeps=False)
        return line

    def open(self, number):
        self.type("Ref", f"+league/play {number}")
        self.match = self.people["Ref"].match.match_id
        for club, rival in (self.pairs[number], self.pairs[number][::-1]):
            line = (
                f"{self.league}: the match against {rival} is open. Type +match/join {self.match}."
            )
            self.hear(self.members(club), line, keeps=False)

    def play(self, number, stand_ins=(), before_the_end=lambda: None):
        """One person a side plays, one of them scores a try, and the referee fixes the rest."""
        home, away = clubs = self.pairs[number]
        players = [
            next((n for n in stand_ins if n in self.clubs[c]), self.clubs[c][0]) for c in clubs
        ]
        for name in players:
            self.type(name, f"+match/join {self.match}")
        assert "Kick-off!" in self.type("Ref", "+match/start")
        count = len(self.results)
        side = count % 3 % 2
        self.type(players[side], "ruck", [10] * 6)
        self.type(players[1 - side], "ruck", [2] * 6)
        self.type("Ref", f"+ref/ball {10 if side else 90}")
        self.type(players[side], "run", [10] * 6)
        score = (5 + count * 7 % 11, 5 + count * 5 % 9)
        self.type("Ref", f"+ref/score {score[0]}-{score[1]}")
        before_the_end()
        self.type("Ref", "+ref/end")
        for name in players:  # on the pitch, they would see the next result for themselves
            self.type(name, "out")
        self.results.append(Result(self.league, home, away, score, tuple(players), players[side]))
        ending = f"{clubs[score[1] > score[0]]} win" if score[0] != score[1] else "A draw"
        self.hear(
            [name for name in self.members(home, away) if name not in players],
            f"{self.league}: {home} {score[0]}, {away} {score[1]}. {ending}. "
            f"See +match/report {self.match}.",
        )

    def meet(self, number):
        """From agreeing a date to opening the match."""
        when = self.agree(number, 3)
        for ahead in (DAY, QUARTER):
            self.wait_for(number, when, ahead)
        self.game.advance(QUARTER)
        self.open(number)

    def crown(self, champion):
        line = f"{champion} win the {self.league} trophy! See +league/table {self.league}."
        self.hear([*self.members(), "Ref"], line)

    # On paper

    def table(self, league, walkovers=(), docked=None):
        """By club: played, won, drawn, lost, for, against and points."""
        lines = defaultdict(Counter)
        for each in (r for r in self.results if r.league == league):
            for club, ours, theirs in ((each.home, *each.score), (each.away, *each.score[::-1])):
                lines[club].update(
                    played=1, won=ours > theirs, drawn=ours == theirs, lost=ours < theirs,
                    scored=ours, conceded=theirs,
                )  # fmt: skip
        for winner, loser in walkovers:
            lines[winner].update(played=1, won=1, scored=20)
            lines[loser].update(played=1, lost=1, conceded=20)
        for club, line in lines.items():
            line["points"] = 3 * line["won"] + line["drawn"] - (docked or {}).get(club, 0)
        return lines

    def ratings(self, sides):
        model = PlackettLuce()
        ratings = defaultdict(model.rating)
        for each in self.results:
            one, other = sides(each)
            rated = model.rate([[ratings[one]], [ratings[other]]], scores=list(each.score))
            (ratings[one],), (ratings[other],) = rated
        return {name: round(rating.mu, 1) for name, rating in ratings.items()}


def check_table(town, league, expected):
    columns = ("played", "won", "drawn", "lost", "scored", "conceded", "points")
    assert {row["club"]: [row[c] for c in columns] for row in league["table"]} == {
        club: [line[c] for c in columns] for club, line in expected.items()
    }
    ratings = town.ratings(lambda each: (each.home, each.away))
    assert {row["club"]: row["rating"] for row in league["table"]} == ratings


def leader(town, league, table):
    """The club with most points; or of several, the one that won most of their meetings."""
    level = [c for c in table if table[c]["points"] == max(n["points"] for n in table.values())]
    met = [r for r in town.results if r.league == league and {r.home, r.away} <= {*level}]
    wins = Counter(
        r.home if r.score[0] > r.score[1] else r.away for r in met if len({*r.score}) > 1
    )
    return max(level, key=lambda c: (wins[c], table[c]["scored"] - table[c]["conceded"]))


def spring(town, overview):
    """A postponement, a restart, a ban that runs into the next season, and a withdrawal."""
    town.ask("+league/new Spring = tackleball length=1h bot_delay=1m sendoff_ban=2")
    town.ask("+league/enter Spring = all")
    town.log_out("Al")
    town.start("Spring", overview)

    town.wait_for(1, town.agree(1, 3), DAY)
    when = town.agree(1, 7)
    town.wait_for(1, when, DAY)
    town.game.restart(60)
    town.wait_for(1, when, QUARTER)
    town.game.restart(QUARTER, crash=False)
    town.open(1)
    town.play(1)
    for number in range(2, 7):
        town.meet(number)
        town.play(number)
    town.log_in("Al")

    town.type("Ref", "+league/withdraw Spring = Hawks = gone to sea")
    town.hear([*town.members(), "Ref"], "Spring: Hawks have withdrawn (ruled by Ref: gone to sea).")
    left = {number: pair for number, pair in town.pairs.items() if number > 6}
    walkovers = [(*{*pair} - {"Hawks"}, "Hawks") for pair in left.values() if "Hawks" in pair]
    herons_last = max(n for n, pair in left.items() if "Herons" in pair and "Hawks" not in pair)

    def send_off():
        town.type("Ref", "+ref/sendoff Bea = a high tackle")
        why = f"sent off in fixture {herons_last}, a high tackle"
        town.hear(
            ["Bo", "Bea", "Ref"], f"Spring: Bea is banned for 2 fixtures (ruled by Ref: {why})."
        )

    town.log_out("Al")
    for number in (n for n, pair in left.items() if "Hawks" not in pair):
        town.meet(number)
        town.play(number, *((["Bea"], send_off) if number == herons_last else ()))
    table = town.table("Spring", walkovers)
    town.crown(champion := leader(town, "Spring", table))
    town.log_in("Al")
    check_table(town, overview("spring"), table)
    assert walkovers == [("Foxes", "Hawks")] and overview("spring")["table"][-1]["club"] == "Hawks"
    return champion


def summer(town, overview):
    """A transfer, the rest of the ban, a deduction that decides the title, and a long stop."""
    town.type("Ref", "+league/renew Spring = Summer")
    town.hear([*town.members(), "Ref"], "Summer follows Spring, with 5 clubs and their ratings.")
    town.type("Al", "+league/release Otters = Al")
    town.type("Cy", "+league/sign Foxes = Al")
    town.type("Al", "+league/accept")
    town.clubs["Foxes"].append(town.clubs["Otters"].pop())
    town.start("Summer", overview)
    herons = [number for number, pair in town.pairs.items() if "Herons" in pair]
    for number in range(1, 10):
        town.meet(number)
        if number in herons[:2]:
            assert "Bea is banned" in town.type("Bo", f"+league/lineup {number} = Bea")
            assert "Bea is banned" in town.type("Bea", f"+match/join {town.match}")
        town.play(number, ["Al"] + ["Bea"] * (number in herons[2:]))
        if number == herons[1]:
            town.hear(["Bea"], "Summer: you have served your ban.")

    docked = max(table := town.table("Summer"), key=lambda club: table[club]["points"])
    town.type("Ref", f"+league/deduct {docked} = 9 = a ringer")
    town.hear([*town.members(), "Ref"], f"Summer: {docked} lose 9 points (ruled by Ref: a ringer).")
    when, sleeper = town.agree(10, 3), town.clubs[town.pairs[10][0]][0]
    town.log_out(sleeper)
    town.missed[sleeper].append(
        town.wait_for(10, when, DAY).replace("<date>", town.date(sleeper, when))
    )
    town.log_in(sleeper)
    town.game.restart(when + 60 - clock.current.now())  # the second reminder would be too late
    town.open(10)
    town.play(10)
    table = town.table("Summer", docked={docked: 9})
    town.crown(champion := leader(town, "Summer", table))
    check_table(town, overview("summer"), table)
    assert champion != docked == leader(town, "Summer", town.table("Summer"))
    return champion


def rows(text):
    return [re.split(r"\s{2,}", line.strip()) for line in text.splitlines()]


@pytest.mark.usefixtures("demo_rooms")
@pytest.mark.slow
def test_two_seasons(game, overview):
    town = Town(game)
    champions = {"Spring": spring(town, overview), "Summer": summer(town, overview)}
    town.check()
    assert len(town.results) == 19 and min(map(len, town.told.values())) >= 8

    players = {row[0]: float(row[5]) for row in rows(town.ask("+league/players Summer"))[1:]}
    assert players == town.ratings(lambda each: each.players)
    tries = Counter(each.scorer for each in town.results)
    assert rows(town.ask("+league/scorers Summer"))[2:] == [
        [name, str(tries[name])] for name in sorted(tries, key=lambda name: (-tries[name], name))
    ]
    assert rows(town.ask("+league/trophies"))[1:] == [
        [league, "Tackleball", club] for league, club in champions.items()
    ]
    for league, club in champions.items():
        assert re.search(f"Honours: .*{league}", town.ask(f"+league/history {club}"))
    meetings = [
        each.score[:: 1 if each.home == "Otters" else -1]
        for each in town.results
        if {each.home, each.away} == {"Otters", "Herons"}
    ]
    outcomes = Counter((ours > theirs) - (ours < theirs) for ours, theirs in meetings)
    figures = [2, outcomes[1], outcomes[0], outcomes[-1], *map(sum, zip(*meetings, strict=True))]
    assert rows(town.ask("+league/history Otters = Herons"))[-1] == ["In all", *map(str, figures)]
    assert "Al left for Foxes on" in town.ask("+league/history Otters")
    assert re.search(
        r"Clubs: Otters \(from .* to .*\) and Foxes \(from", town.ask("+league/career Al")
    )
