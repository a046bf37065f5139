"""Another engine's answers for random positions, against the functions that a match uses."""

import json
from types import SimpleNamespace

import pytest

from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.pitch import pass_range, square_at, xy
from sportsgame.sports.piggyback.planning import agility, strength
from sportsgame.sports.piggyback.rules import pushes
from sportsgame.sports.piggyback.state import Figure, State, Turn

pytestmark = pytest.mark.reference


class Case:
    def __init__(self, case):
        self.state = State("elevens", Turn("home"))
        self.ids = {}
        self.query = dict(case["query"])
        for shirt, player in enumerate(case["players"], 1):
            stats = (player[stat] for stat in ("ma", "st", "ag", "av"))
            self.state.sign(figure := Figure(shirt, player["team"], "Man", *stats))
            self.state.put(figure, square_at(player["x"], player["y"]))
            figure.stance = "standing" if player["standing"] else "prone"
            self.ids[shirt] = player["id"]
            self.query |= {key: figure for key, id in case["query"].items() if id == player["id"]}
        if "to" in self.query:
            self.query["to"] = square_at(*self.query["to"])

    def names(self, figures):
        return sorted(self.ids[figure.shirt] for figure in figures)

    def dodge(self, player, to):
        needed = agility.dodge(self.state, player, player.at, to)
        test = needed or agility.dodge_into(player, len(self.state.markers(player.side, to)))
        return {**numbers(test), "required": bool(needed), "target": needed and needed.target}

    def pickup(self, player, to):
        return numbers(agility.pick_up(self.state, player, to))

    def catch(self, player, mode):
        if mode == "interception":
            return numbers(agility.intercept(self.state, player))
        return numbers(agility.catch(self.state, player, aimed=mode != "loose"))

    def throw(self, player, to):
        test, reach = agility.throw(self.state, player, player.at, to), pass_range(player.at, to)
        if reach is None:
            nulls = dict.fromkeys(("modifier", "target", "by_roll"))
            return {"range": "out_of_range", "tackle_zones": test.zones, **nulls}
        by_roll = [agility.pass_result(test, face) for face in range(1, 7)]
        return {"range": reach, **numbers(test), "by_roll": by_roll}

    def block(self, attacker, defender):
        block = strength.contest(self.state, attacker, defender, attacker.at)
        return {
            "dice": block.dice,
            "chooser": "defender" if block.uphill else "attacker",
            "attacker_strength": block.attack,
            "defender_strength": block.defence,
            "attacker_assists": self.assists(attacker, defender),
            "defender_assists": self.assists(defender, attacker),
        }

    def assists(self, figure, foe):
        return self.names(strength.assists(self.state, figure, foe, foe.at))

    def interceptors(self, player, to):
        play = SimpleNamespace(state=self.state, sport=SPORT)
        return {"players": self.names(agility.interceptors(play, player, player.at, to))}

    def push(self, attacker, defender):
        squares = pushes.push_squares(self.state, (attacker.at, defender.at))
        kind = "chain" if squares[0] in self.state.occupants else "empty"
        kind = kind if squares[0] in self.state.pitch.squares else "crowd"
        return {"kind": kind, "squares": sorted(list(xy(square)) for square in squares)}


def numbers(test):
    return {"tackle_zones": test.zones, "modifier": test.modifier, "target": test.target}


def test_every_grid_case_agrees(reference):
    lines = reference("grid-cases.jsonl").read_text().splitlines()
    cases = [json.loads(line) for line in lines if line.strip()]
    assert cases
    for case in cases:
        position = Case(case)
        ours = getattr(position, {"pass": "throw"}.get(case["kind"], case["kind"]))
        assert ours(**position.query) == case["answer"], case["id"]
