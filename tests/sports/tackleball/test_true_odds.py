"""What is offered is what happens, against the smart bot."""

from collections import defaultdict
from math import sqrt
from random import Random

from sportsgame.engine import Sheet, get_sport
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import Match
from sportsgame.engine.model.dice import SeededDice
from sportsgame.engine.model.inputs import Act, Start
from sportsgame.sports.tackleball import events as ev
from sportsgame.sports.tackleball.state import ATTRIBUTES

SPORT = get_sport("tackleball")
#: The events that settle a move, which may come a move or two later.
SETTLING = {
    "ruck": (ev.RuckWon, ev.RuckTied),
    **dict.fromkeys(
        ("pass", "catch", "intercept"), (ev.Caught, ev.Intercepted, ev.BallLoose, ev.Try)
    ),
}


def came_off(verb, side, event, play):
    """Whether a move worked, and whether it backfired."""
    if isinstance(event, ev.Checked):
        return event.successes > 0, event.successes < 0
    won = isinstance(event, ev.RuckWon | ev.Caught | ev.Intercepted | ev.Try)
    ours = won and play.side[event.seat] == side
    return ours, won and not ours


def offers_and_outcomes(seed):
    """Home, with uneven sheets, takes any move. Away is smart."""
    rng, lobby = Random(seed), Lobby.open(SPORT, SPORT.options("pace=untimed"))

    def sheet_of(entrant, index):
        return entrant.side == "home" and Sheet({name: rng.randint(2, 5) for name in ATTRIBUTES})

    match = Match(SPORT, lobby.setup(sheet_of), SeededDice(seed))
    match.advance(Start())
    play, pending = match.play, []
    for each in match.status.seats.values():
        each.bot = None  # `smart` passes to people, and seldom to bots
    while not match.result:
        seat = rng.choice(match.wait.seats)
        if play.side[seat] == "home":
            moves = [each for each in play.moves(seat) if each.verb != "letgo"]
            move = rng.choice(moves + moves[:1] * 4)  # mostly runs, so that there are tries
            pending.append((move.verb, SPORT.offer(play, seat, move)))
        else:
            move = SPORT.smart_move(play, seat, rng)
        match.advance(Act(seat, move, "bot"))
        for verb, offer in list(pending):
            settling = [e for e in play.events if isinstance(e, SETTLING.get(verb, ev.Checked))]
            if settling:
                pending.remove((verb, offer))
                worked, backfired = came_off(verb, "home", settling[0], play)
                yield verb, offer.chance, worked
                if offer.risk is not None:
                    yield f"{verb} {offer.risk_of}", offer.risk, backfired


def test_offered_chances_and_risks_come_true():
    trials = defaultdict(list)
    for seed in range(80):
        for kind, chance, happened in offers_and_outcomes(seed):
            trials[kind].append((float(chance), happened))
    kinds = "ruck run tackle pass catch intercept kick dropgoal convert"
    assert set(trials) == {*kinds.split(), "pass stolen", "kick botch"}
    for kind, found in trials.items():
        expected, seen = sum(p for p, _ in found), sum(happened for _, happened in found)
        assert len(found) > 20, kind
        assert abs(seen - expected) <= 3.5 * sqrt(sum(p * (1 - p) for p, _ in found)), kind
