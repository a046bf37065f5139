"""Every command and page at ten times the usual size, while a bystander talks."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.harness import SPORTS
from tests.harness.arena import cli, match_number
from tests.harness.inside import cure

from . import giants, inside, rig
from .moves import Room
from .stopwatch import Stopwatch

TARGET, SHOWN, MOVES = 8, 12, 30
#: Each sport at its largest: the options, and how many people a side.
LARGEST = {
    "tackleball": ("length=10h penalties=on", 3),
    "knockm": ("team_size=10 trophy=on", 7),
    "footbomb": ("goals=20 hp=400", 2),
    "piggyback": ("format=elevens setup=auto home_roster=drovers away_roster=quarrymen", 4),
}
#: For a stored match of ten times the usual entries: its options, and poses after each move.
LONGEST = {
    "tackleball": (["length=10h"], 0),
    "knockm": (["team_size=10"], 19),
    "footbomb": (["goals=3"], 9),
    "piggyback": (["format=elevens"], 9),
}
CHIPS = 5000
ANYONE = """+sport; +sport/rules {sport}; +sport/options {sport}; +sport/sheet {sport};
    +sport/set {sport} x=1; +sport/reset {sport}; +sport/prefs; help {sport}; help +match"""
READING = """+match/report {n}; +match/log {n}; +match/log {n} 2; +match/log/markdown {n};
    +match/log/wikidot {n} 2; +match/log/story {n}; +match/log/story/mediawiki {n};
    +match/mend #{n} no such words = x; +match/withdraw #{n}; +match/share {n}"""
IN_PLAY = """look; look scoreboard; +match; +odds; +play; :waves.; say Go on!; +match/huddle Left.;
    +match/pause; +match/pause off; +match/resume; +match/concede; +match/concede off; +match/skip;
    +match/defer; +match/log; +match/report; +match/list; +match/pose nods.; +match/say Well run.;
    +match/ooc brb; +match/auto"""
REFEREEING = """+ref; +ref/pause; +ref/resume; +ref/hold; +ref/go; +ref/stop; +ref/start;
    +ref/time +1m; +ref/extend 1m; +ref/undo; +ref/as {player} x; +ref/score 1-0; +ref/undo;
    +ref/sub {player} bot; +ref/sendoff {other}; +ref/give Root; +ref/take; +ref/drop; +ref/take"""
FOUNDING = """+league/found Ants = Player000; +league/found Bees = Player001; +league/found Spare;
    +league/new Big = tackleball legs=2 auto=on; +league/enter Big = Spare;
    +league/withdraw Big = Spare; +league/disband Spare; +league/new Other = tackleball legs=2;
    +league/enter Other = all; +league/start Other; +league/delete Other; +league/enter Big = all;
    +league/start Big = 2100-01-10 20:00"""
FOLLOWING = """+league; +league/table; +league/fixtures; +league/fixtures 1; +league/players;
    +league/players 2; +league/options; +league/clubs; +league/clubs Club 7; +league/trophies;
    +league/career Player000; +league/sign Ants = Player002; +league/accept;
    +league/captain Ants = Player000; +league/release Ants = Player002; +league/set Big = win=2;
    +league/date round 9 = 2100-06-01 20:00; +league/result 1 = 9-0; +league/lineup 4032;
    +league/noshow 4032 = both; +league/reopen 4032; +league/result 4032 = 5-0; +league/table"""
ARRANGING = """+league/date round 2 = 2100-01-24 20:00; +league/overdue; +league/discipline;
    +league/warn Bees = late; +league/ban Player002 = 1 = late; +league/deduct Bees = 1 = late;
    +league/withdraw Big = Club 7; +league/undo 4; +league/scorers; +league/history Ants"""
CAPTAINING = """+league; +league/next; +league/news; +league/rsvp yes; +league/apply Bees;
    +league/decline Bees; +league/propose {fixture} = 2100-01-09 20:00; +league/colour Ants = red;
    +league/describe Ants = Small.; +league/rename Ants = Emmets; +league/rename Emmets = Ants;
    +league/fixtures Ants"""
OUTFITTING = """+chips; +chips all; +chips all page 99; +chips pours; +chips Teapot77; +navi;
    +navi/set body=2; +navi/element Fire; +navi/powers; +navi/add Teapot77; +navi/remove Teapot77;
    +navi/folder Teapot78; +navi/pack Teapot79; +navi/order; +navi/reset; +heal; +roll Potions;
    +navi/name Kettle; +navi/desc It steams.; +figures; +figures/name 1=Daisy;
    +figures/roster drovers; +figures/reset"""


class Run:
    """Sixteen people and a referee, who do things while a stopwatch runs."""

    def __init__(self, game: Any) -> None:
        self.game, self.room = game, Room(game)
        self.people, self.ref = self.room.people, game.player("Ref", "Admin")
        bystander = game.player("Bystander")
        bystander.do("stands")
        self.watch = Stopwatch(bystander)
        self.typed: set[str] = set()

    def type(self, who: Any, lines: str, label: str = "", **values: Any) -> str:
        """Type lines that semicolons part. Each lasts until all that it set going is done."""
        for line in (each.strip().format(**values) for each in lines.split(";")):
            self.typed |= {line.lower(), line.split()[0]}
            with self.watch.timing(f"{label}{line}"):
                who.send(line)
                who.pump(0.5)  # as a person would, wait for the answer before typing more
                answer = who.heard()
                rig.until_idle(self.game)
            assert "fault of ours" not in answer, line
            rig.drain([*self.people, self.ref], 0)
        return answer

    def fetch(self, *paths: str, at_once: int = 1) -> None:
        """Ask for pages with no login."""

        def get(path: str) -> None:
            try:
                urlopen(f"{self.game.url}/sports/{path}").read()
            except HTTPError as error:
                assert at_once > 1 and error.code == 503, f"{path}: {error}"

        for path in paths:
            label = f"/sports/{path}" + f", {at_once} at once" * (at_once > 1)
            with self.watch.timing(label), ThreadPoolExecutor(at_once) as pool:
                list(pool.map(get, [path] * at_once))

    def report(self, say: float) -> None:
        """Print the bystander's longest waits, beside the time of a `say`."""
        ranked = sorted(self.watch.longest.items(), key=lambda each: -each[1])
        over = sum(wait > TARGET * say for _, wait in ranked)
        print(f"  the longest waits, during {len(ranked)} commands and pages ({over} over):")
        for deed, wait in ranked[:SHOWN]:
            rig.report(deed[:70], wait, say, TARGET)

    def play(self, sport: str) -> None:
        """A match at its largest, from its lobby to a rematch; and then two practices."""
        (options, size), ref, label = LARGEST[sport], self.ref, f"{sport}: "
        players, fan = self.people[: 2 * size], self.people[-1]
        self.type(ref, f"+match/new {sport} {options} turn_time=1h; +ref/take", label)
        number = match_number(ref)
        self.type(ref, "+match/team home = Otters; +match/bot; +match/kick Bolt", label)
        self.type(ref, f"+match/invite {fan.name}", label)
        for index, player in enumerate(players):
            self.type(player, f"+match/join {number} {'away' if index % 2 else 'home'}", label)
        self.type(players[0], "+match/ready", label)
        self.type(fan, f"+match/watch {number}; +match/cheer Otters!", label)
        assert "Kick-off!" in self.type(ref, "+match/start", label)
        for _ in range(MOVES):
            if found := self.game.call(inside.next_move, number):
                self.type(self.room.named.get(found[0], fan), found[1].replace(";", ","), label)
        verbs, rulings = self.game.call(giants.words_of, sport)
        self.type(players[0], ";".join([*verbs, IN_PLAY, ANYONE]), label, sport=sport)
        self.fetch(f"match/{number}/", f"match/{number}.json", "", "index.json")
        self.type(ref, ";".join(f"+ref/{ruling}" for ruling in rulings), label)
        self.type(ref, REFEREEING, label, player=players[0].name, other=players[1].name)
        self.type(ref, "+ref/end; +ref/forfeit #{n} home; +match/close", label, n=number)
        for player in players:
            self.game.call(cure, player.name)
        self.type(players[2], "+match/again; +match/leave; +match/cancel", label)
        practice = f"+match/practice {sport} {options} bot_delay=0.05"
        self.type(fan, f"+match/practice {sport}; {practice}; {practice}; +match/leave", label)
        self.type(
            ref, f"+match/new {sport}; +ref/take; +match/bot; +match/start; +ref/abandon", label
        )


def _import_chips(game: Any) -> None:
    rows = (f"Teapot{n},Thrown,2,Near,Speed,It pours." for n in range(CHIPS))
    file = Path(game.folder, "chips.csv")
    file.write_text("\n".join(["Chip,Category,Damage,Range,Skill,Effect", *rows]))
    assert cli("import", "chips", file, "--game", game.folder).returncode == 0


def say_to_16(run: Run) -> list[float]:
    """The baseline: the times of a hundred `say`s to sixteen people."""
    for person in run.people:
        run.game.root.do(f"tel/quiet {person.name} = North Pitch")
    return [run.room.say() for _ in range(100)]


def main() -> None:
    """Build the large things, and then measure."""
    with rig.arena() as game:
        run, stored = Run(game), {}
        watch, ref, reader = run.watch, run.ref, run.people[0]
        for sport, (settings, poses) in LONGEST.items():
            stored[sport], size = game.call(giants.store_match, sport, settings, poses, reader.name)
            print(f"  ({sport}'s stored match has {size:,} entries)")
        _import_chips(game)
        game.call(giants.fill_clubs, 62, 100)
        game.reload()
        says = say_to_16(run)
        with watch.running():
            with watch.timing("packing"):
                rig.until_idle(game)
            run.type(ref, FOUNDING)
            run.type(ref, ARRANGING)
            run.type(reader, CAPTAINING, fixture=game.call(giants.meeting, "Ants", "Bees"))
        game.call(giants.play_season, "big", stored["tackleball"], 2, reader.name)
        with watch.running():
            run.type(ref, FOLLOWING)
            run.type(ref, "+league/play 4031; +match/cancel; +league/noshow 4031 = both")
            run.type(ref, "+league/renew Big = Bigger")
            run.fetch("league/big/", "league/big/?page=1", "league/big.json", "league/big.ics")
            run.fetch("league/big.ics", at_once=10)
            found = json.load(urlopen(f"{game.url}/sports/index.json?q={reader.name}"))
            player = found["players"][0]["url"].removeprefix("/sports/")
            run.fetch("?q=player", "club/ants/", "club/ants.json", player)
            run.type(reader, OUTFITTING)
            for sport in SPORTS:
                number = stored[sport]
                run.type(reader, READING, f"{sport}: ", n=number)
                run.type(ref, f"+ref/score #{number} 1-0", f"{sport}: ")
                endings = ("/", "/?until=300", ".json?entry=155", ".json", ".jsonl")
                run.fetch(*(f"match/{number}{ending}" for ending in endings))
                run.fetch(f"match/{number}/", f"match/{number}.json", at_once=10)
                run.play(sport)
            run.fetch("play/", "play/session.json")
        run.report(median([*says, *say_to_16(run)]))
        missed = set(game.call(giants.every_command)) - run.typed
        assert not {each for each in missed if f"+{each}" not in run.typed}, missed
