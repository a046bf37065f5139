"""Footbomb matches with loaded dice.

Ana and Bo are Red, and Cy and Di are Blue; they play in the order Ana, Cy, Bo, Di. Unless a test
says otherwise, every roll is 3 dice, each goalie has 16 HP, and Ana has won the scramble.
"""

import pytest

from sportsgame.engine import Refused, Typed, plain
from sportsgame.engine.testing import Scrimmage
from sportsgame.files.tables import read_table
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.chips import SKILLS, stock
from sportsgame.sports.footbomb.navis import Kit, Navi

RED_FAR, RED_NEAR, RED_CLOSE, BLUE_CLOSE, BLUE_NEAR, BLUE_FAR = range(6)
NAMES = ("Ana", "Bo", "Cy", "Di")
EVEN = {"mind": 2, "body": 2, "soul": 2, **dict.fromkeys(SKILLS, 1)}


def hits(count, of=3):
    return [5] * count + [4] * (of - count)


def rolls(*counts):
    return [face for count in counts for face in hits(count)]


SCRAMBLE = rolls(1, 0, 0, 0)


def navi(*chips, powers=(), pack=(), orders=None, **stats):
    folder, pack = (tuple(stock().get(c, c) for c in each) for each in (chips, pack))
    return Navi(EVEN | stats, Kit("Fire", tuple(powers), folder, pack, orders or {}))


def footbomb(
    *settings, holder="Ana", at=None, turn="Ana", hp=None, referee=False, sport=SPORT, **navis
):
    """`holder` may be a band, for a loose bomb. Other keywords are Navis, by their player."""
    navis = {name: navis.get(name, navi()) for name in NAMES}
    pools = [max(n.stats[stat] + n.stats[s] for s, stat in SKILLS.items()) for n in navis.values()]
    match = Scrimmage(
        sport,
        NAMES[:2],
        NAMES[2:],
        *settings,
        dice=[1, 6] + [1] * (sum(pools) - 1),
        sheets={name: each.sheet() for name, each in navis.items()},
        referee=referee,
    )
    state = match.state
    state.holder, state.lies = (None, holder) if holder in range(6) else (match.seat(holder), 0)
    state.turn = state.order.index(match.seat(turn))
    for name, band in (at or {}).items():
        player(match, name).band = band
    state.hp.update(zip(("home", "away"), hp or (), strict=False))
    match.arranged()
    return match


#: Blue, well out of the way of anything that Red do upfield.
CLEAR = {"Cy": RED_FAR, "Di": RED_FAR}


def player(match, name):
    return match.state.players[match.seat(name)]


def band(match, name):
    return player(match, name).band


def bomb(match):
    """The holder's name, or the band in which it is loose."""
    state = match.state
    return match.match.play.name(state.holder) if state.holder else state.lies


def pools(match):
    return match.state.hp["home"], match.state.hp["away"]


def markers(match):
    return [(marker.name, marker.band, marker.level) for marker in match.state.markers]


def pass_to(match, name):
    """Everyone ends their turn until it is this player's."""
    while match.awaited != [name]:
        match.play(match.awaited[0], "endturn")


def refusal(match, name, line):
    """What a line is refused with. It must change nothing."""
    before = match.match.snapshot(match.entries[-1].input).state
    with pytest.raises(Refused) as caught:
        match.rule(line) if name == "Ref" else match.play(name, line)
    assert match.match.snapshot(match.entries[-1].input).state == before
    assert "\n" not in str(caught.value)
    return str(caught.value)


def text(lines):
    return "\n".join(map(plain, lines))


def ask(match, name, line, spoken=False):
    seat, voice = name and match.seat(name), match.match.voice(spoken)
    return text(SPORT.answer(match.match.play, seat, Typed.read(line), voice))


def imported(path):
    (importer,) = SPORT.importers
    return importer.read(read_table(path, importer.columns))


def read_chips(path):
    return list(imported(path).records.values())
