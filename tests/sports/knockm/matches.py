"""Knock'M matches with loaded dice. A default player rolls 6 dice, and the bot referee 8."""

import pytest

from sportsgame.engine import Refused, Sheet, plain
from sportsgame.engine.testing import Scrimmage
from sportsgame.sports.knockm import SPORT

SILVER, GOLD = ("Ana", "Bo", "Cy"), ("Di", "Ed", "Flo")
EMBARRASSED = -1


def hits(count, of=6):
    """The faces of a roll with that many hits, in either version."""
    return [1] * of if count == EMBARRASSED else [8] * count + [3] * (of - count)


def rolls(*counts):
    """Several rolls of 6 dice."""
    return [face for count in counts for face in hits(count)]


def watch(referee, cheater):
    """The bot referee's Awareness, then a cheater's Stealth."""
    return hits(referee, of=8) + hits(cheater)


def sheet(**stats):
    return Sheet({**SPORT.sheet_rules.default().stats, **stats})


def knockm(*settings, home=SILVER, away=GOLD, dice=None, sport=SPORT, **more):
    """A match at its first swing. Equal teams swing in the order in which they are listed."""
    if dice is None:
        players = len(home) + len(away)
        dice = rolls(*range(players, 0, -1)) if len(home) == len(away) else ()
    return Scrimmage(sport, home, away, *settings, dice=dice, **more)


def arrange(match, sidelined=(), eliminated=(), order=None):
    """Take players out of play, and say who is yet to swing this round."""
    state = match.state
    for place, names in (("sidelined", sidelined), ("eliminated", eliminated)):
        for seat in map(match.seat, names):
            state.players[seat].place = place
            state.order.remove(seat)
    state.bench += map(match.seat, sidelined)
    if order:
        state.order = list(map(match.seat, order))
    match.arranged()
    return match


def player(match, name):
    return match.state.players[match.seat(name)]


def fate(match, name):
    """A player's place, damage and injuries."""
    found = player(match, name)
    return found.place, found.damage, found.injuries


def names(match, seats):
    return [match.match.play.name(seat) for seat in seats]


def due_back(match):
    return sorted(names(match, (due.seat for due in match.state.returns)))


def text(lines):
    return "\n".join(map(plain, lines))


def refusal(match, name, line):
    """Why a line is refused, having checked that it rolled and changed nothing."""
    before = match.match.last
    with pytest.raises(Refused) as caught:
        match.play(name, line)
    after = match.match.snapshot(before.input)
    assert (after.n, bytes(after.state)) == (before.n, bytes(before.state))
    assert match.dice.counter == before.read_status().rolled
    assert "\n" not in str(caught.value)
    return str(caught.value)
