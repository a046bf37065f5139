"""The conformance suite: what every sport must do, found out by playing it at random."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from math import isclose, sqrt
from random import Random
from typing import Any

import msgspec

from .display.commentary import tell
from .display.scoreboard import prompt, status_line
from .match import flow
from .match.lobby import Entrant, Lobby
from .match.match import AnyMatch, Match
from .match.schedule import due, resolve
from .match.simulation import MOST_MOVES
from .match.typed import read_move
from .match.verification import Mismatch, verify
from .model.dice import SeededDice
from .model.events import Event
from .model.inputs import Act, Input, Signal, Start
from .model.log import Entry, encode, entry_decoder
from .model.moves import Move, Typed
from .model.seats import SIDES, Person, SeatId, Sheet
from .sport.roller import Roller
from .sport.sport import AnySport
from .text.lines import plain
from .text.refusals import Refused

_REFEREE = Person(0, "Ref")
_SAMPLE = 6  # listed moves tried at each close look, since a grid game lists hundreds
_ROLLS = 2000
_RUBBISH = ("", "0", "-1", "99999", "nobody", "a = b = c", "x + y at z", "1 to", "{0} |r $You()")


class Nonconforming(AssertionError):
    """A sport broke a promise of the `Sport` interface."""


def _expect(holds: object, promise: str) -> None:
    if not holds:
        raise Nonconforming(promise)


def check_sport(
    sport: AnySport,
    *settings: str,
    seeds: Iterable[int] = range(3),
    sizes: tuple[int, int] | None = None,
    sheet_of: Callable[[Entrant, int], Sheet | None] | None = None,
    scrutiny: float = 0.2,
) -> None:
    """Play random matches, with time-outs and undos, and raise `Nonconforming` at any fault.

    Args:
        settings: Options, as `name=value`.
        sizes: Players on each side; by default the usual number.
        sheet_of: As for `Lobby.setup`.
        scrutiny: The share of positions that get a close look at their moves and displays.
    """
    _expect({"random", "smart"} <= set(sport.bots), "The bots include random and smart.")
    _expect("quick" in sport.presets, "There is a quick preset.")
    for preset in sport.presets:
        sport.options(preset=preset)
    if sport.roller:
        _check_roller(sport.roller)
    options = sport.options(*settings)
    usual = sport.team_size(options).usual
    for seed in seeds:
        lobby = Lobby.open(sport, options, f"conformance {seed}")
        for side, size in zip(SIDES, sizes or (usual, usual), strict=True):
            for _ in range(size):
                number = len(lobby.entrants) + 1
                lobby.join(Person(number, f"Player {chr(64 + number)}"), side)
        entries: list[Entry[Event]] = []
        match = Match(sport, lobby.setup(sheet_of), history=entries.__getitem__)
        try:
            _play_through(match, entries, Random(seed), scrutiny)
        except Exception as error:
            error.add_note(f"Conformance seed {seed}, after entry {len(entries) - 1}.")
            raise


def _check_roller(roller: Roller[Any]) -> None:
    dice = SeededDice("conformance")
    for check in roller.examples:
        odds = roller.odds(check)
        _expect(isclose(sum(odds.values()), 1), f"The odds of {check} add up to 1.")
        seen = Counter(roller.roll(dice, check).result for _ in range(_ROLLS))
        for result in {*odds, *seen}:
            expected = float(odds.get(result, 0)) * _ROLLS
            leeway = 5 * sqrt(expected) + 3 if expected else 0  # five standard deviations
            _expect(
                abs(seen[result] - expected) <= leeway,
                f"The roller's odds agree with its rolls. {check} gave {result} in {seen[result]} "
                f"of {_ROLLS} rolls, where its odds say {expected:.0f}.",
            )


def _play_through(match: AnyMatch, entries: list[Entry[Event]], rng: Random, share: float) -> None:
    sport = match.sport
    entries.append(match.submit(Start()))
    while True:
        _check_entry(match, entries[-1])
        if match.result or rng.random() < share:
            _check_displays(match)
        if match.result:
            break
        _expect(match.n < MOST_MOVES, "Matches end.")
        _expect(match.wait.seats, "Someone is awaited until there is an outcome.")
        if rng.random() < share:
            _check_moves(match, rng)
        entries.append(match.submit(*_next_input(match, rng)))
    stored = [entry_decoder(sport.events).decode(encode(entry)) for entry in entries]
    try:
        verify(sport, match.setup, stored)
    except Mismatch as mismatch:
        raise Nonconforming(f"A replay gives the same match. {mismatch}") from None


def _next_input(match: AnyMatch, rng: Random) -> tuple[Input, float]:
    coming, luck = due(match), rng.random()
    hurried = flow.timer_runs(match) and (match.status.clock.warned or luck < 0.03)
    if coming and (hurried or (match.status.posing and luck < 0.8)):
        return resolve(match, coming.what, rng), coming.delay
    if luck > 0.99 and match.status.undo_to is not None:
        return Signal("undo", by=_REFEREE), 0.0
    seat = rng.choice(match.wait.seats)
    bot = match.sport.bots["smart" if luck > 0.8 else "random"]
    move = bot(match.play, seat, rng)
    _unchanged(match, "A bot changes nothing while it chooses.")
    return Act(seat, move), min(match.sport.seconds_for(move), match.status.clock.timer / 2)


def _unchanged(match: AnyMatch, promise: str) -> None:
    now = (encode(match.state), encode(match.status), match.play.dice.counter)
    _expect(
        now == (bytes(match.last.state), bytes(match.last.status), match.status.rolled), promise
    )


def _check_entry(match: AnyMatch, entry: Entry[Event]) -> None:
    sport = match.sport
    sport.audit(match.play)
    state = msgspec.json.decode(entry.state, type=sport.state_type)
    _expect(state == match.state, "State round-trips through JSON.")
    stored = entry_decoder(sport.events).decode(encode(entry))
    _expect(stored.events == entry.events, "Events round-trip through JSON.")
    for spoken in (False, True):
        tell(sport, stored.events, match.voice(spoken), secrets=True)


def _check_displays(match: AnyMatch) -> None:
    sport, play = match.sport, match.play
    for width in (40, 78):
        rows = sport.draw(play, match.voice(width=width))
        # Prose wraps by itself; a drawing must fit.
        drawn = [text for row in rows if "  " in (text := plain(row))]
        _expect(all(len(text) <= width for text in drawn), f"The drawing fits {width} columns.")
    for voice in (match.voice(), match.voice(spoken=True)):
        _expect(sport.describe(play, voice), "Play can be described.")
        status_line(match, voice)
        for seat in match.wait.seats:
            prompted = prompt(match, match.status.posing or seat, voice)
            _expect(prompted or match.status.queue, "Whoever is awaited gets a prompt.")
            _expect(sport.odds(play, seat, "", voice), "Whoever is awaited gets odds.")
    for seat in match.wait.seats[:1]:
        first = sport.menu(play, seat, "")
        _expect(first.buttons or first.targets, "Whoever is awaited has something to tap.")
    scene = sport.scene(play, match.voice())
    encode(scene)
    _expect(-1 <= sport.edge(play) <= 1, "The edge is from -1 to 1.")
    _unchanged(match, "Showing a match changes nothing.")


def _check_moves(match: AnyMatch, rng: Random) -> None:
    sport, play, before = match.sport, match.play, match.last
    seat = rng.choice(match.wait.seats)
    moves = list(sport.moves(play, seat))
    _expect(moves, "Whoever is awaited has a move.")
    for move in moves:
        sport.check(play, seat, move)
    for move in rng.sample(moves, min(len(moves), _SAMPLE)):
        line = sport.command(play, move)
        _expect(read_move(match, [seat], line).move == move, f"'{line}' reads back as its move.")
        match.submit(Act(seat, move))
        sport.audit(play)
        match.restore(before)
    for offer in sport.offers(play, seat):
        _expect(offer.chance is None or 0 <= offer.chance <= 1, "Chances are from 0 to 1.")
        if offer.complete and offer.command.split()[0] not in _queries(sport):
            read_move(match, [seat], offer.command)
    _check_unlisted(match, seat, moves, rng)
    _check_refusals(match, seat, moves, rng)


def _check_unlisted(match: AnyMatch, seat: SeatId, moves: list[Move], rng: Random) -> None:
    """Type each verb that is not listed: alone, at each player, and with a listed move's words."""
    sport, play = match.sport, match.play
    unlisted = {verb.name for verb in sport.verbs if verb.kind == "move"} - {m.verb for m in moves}
    borrowed = Typed.read(sport.command(play, rng.choice(moves))).text
    for verb, words in product(sorted(unlisted), ("", borrowed, *map(play.name, play.side))):
        line = Typed(verb, (), words)
        with suppress(Refused):
            made = sport.parse(play, seat, line)
            sport.check(play, seat, made)
            _expect(made.verb not in unlisted, f"'{line}' is refused while moves does not list it.")


def _queries(sport: AnySport) -> set[str]:
    return {verb.name for verb in sport.verbs if verb.kind == "query"}


def _check_refusals(match: AnyMatch, awaited: SeatId, moves: list[Move], rng: Random) -> None:
    sport = match.sport
    verbs = [verb.name for verb in sport.verbs if verb.kind != "query"]
    for seat in (awaited, rng.choice(list(match.play.side))):
        borrowed = sport.command(match.play, rng.choice(moves))
        for line in (borrowed, *(f"{verb} {rng.choice(_RUBBISH)}" for verb in verbs)):
            try:
                read_move(match, [seat], line)
            except Refused as refusal:
                _expect("\n" not in str(refusal), "A refusal is one line.")
            _unchanged(match, f"Reading or refusing '{line}' changes nothing.")
    try:
        match.submit(Act(awaited, Move("no-such-move")), 1.0)
    except Refused:
        _unchanged(match, "A refused move changes nothing.")
    else:
        raise Nonconforming("An unknown move is refused.")
