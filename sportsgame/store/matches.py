"""Saving and loading matches. A move is one inserted row, whatever the match's length."""

import time
from collections.abc import Collection, Iterable
from contextlib import nullcontext
from typing import Any

import msgspec
from django.db import connection, transaction
from msgspec import Raw, structs

from sportsgame.engine import (
    AWAY,
    HOME,
    Dice,
    Event,
    Malformed,
    Options,
    Outcome,
    Result,
    Score,
    get_sport,
)
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.match.match import AnyMatch, Match
from sportsgame.engine.model.inputs import Start, Substitute
from sportsgame.engine.model.log import Entry, Setup, encode, entry_decoder
from sportsgame.engine.model.options import still_valid
from sportsgame.engine.text.reading import quoted
from sportsgame.files.match_file import MatchLog

from . import bans, packing
from .gathering import Gathering
from .models import Appearance, Fixture, MatchRow


def _json(value: object) -> str:
    return encode(value).decode()


def _teams(lobby: Lobby) -> dict[str, str]:
    return {"home": lobby.teams[HOME].name, "away": lobby.teams[AWAY].name}


@transaction.atomic
def create(lobby: Lobby, gathering: Gathering) -> MatchRow:
    """Store a match that is being formed, as its fixture's if it has one."""
    row: MatchRow = MatchRow.objects.create(
        sport=lobby.sport_key,
        private=lobby.options["private"],
        practice=lobby.practice,
        for_league=bool(gathering.fixture),
        gathering=_json(gathering),
        lobby=_json(lobby),
        made=time.time(),
        **_teams(lobby),
    )
    if gathering.fixture:
        Fixture.objects.filter(id=gathering.fixture).update(match=row)
    return row


def _update(match_id: int, **fields: Any) -> None:
    MatchRow.objects.filter(id=match_id).update(**fields)


def save_lobby(match_id: int, lobby: Lobby) -> None:
    """Store a change to a match that is being formed."""
    _update(match_id, lobby=_json(lobby), **_teams(lobby))


def save_gathering(match_id: int, gathering: Gathering) -> None:
    """Store a change to who is at a match."""
    _update(match_id, gathering=_json(gathering))


def settle(match_id: int) -> None:
    """Note that a match's full-time hooks have run."""
    _update(match_id, settled=True)


def note_interruption(match_id: int, entry: int, seconds: float) -> None:
    """Note how long after an entry the server stopped."""
    _update(match_id, interrupted=[entry, seconds])


def played_since(row: MatchRow, entry: int) -> float:
    """The seconds that a match had run after an entry, when the server last stopped."""
    return float(row.interrupted[1]) if row.interrupted and row.interrupted[0] == entry else 0.0


def discard(match_id: int) -> None:
    """Forget a match that never kicked off."""
    MatchRow.objects.filter(id=match_id, phase=MatchRow.FORMING).delete()


def _execute(sql: str, *values: object) -> None:
    """A move's writes are plain SQL, since building each query would cost as much as its rules."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)


def append(match_id: int, match: AnyMatch, scored: bool = True) -> None:
    """Commit a match's latest entry, together with whatever it changes in the summary."""
    entry, result = match.last, match.result
    seated = isinstance(entry.input, Start | Substitute)
    bans_change = bans.may_change(entry.input)
    with transaction.atomic() if scored or result or seated or bans_change else nullcontext():
        insert = "INSERT INTO sportsgame_entry (match_id, number, body) VALUES (%s, %s, %s)"
        _execute(insert, match_id, entry.n, _json(entry))
        if scored:
            update = "UPDATE sportsgame_match SET home_score = %s, away_score = %s WHERE id = %s"
            _execute(update, *entry.score, match_id)
        if isinstance(entry.input, Start):
            _update(match_id, phase=MatchRow.LIVE, lobby="", setup=_json(match.setup))
            if not match.setup.practice:
                bans.note_played(Fixture.objects.filter(match=match_id))
        if seated:
            _note_appearances(match_id, match)
        if bans_change:
            bans.follow_log(match_id, match, _gathering(match_id).incognito)
        if result:
            _update(match_id, phase=MatchRow.OVER, winner=result.winner or "", how=result.how)
            if MatchRow.objects.filter(id=match_id, ended=None).update(ended=entry.at):
                _note_feats(match_id, match)


def _gathering(match_id: int) -> Gathering:
    return gathering_of(MatchRow.objects.only("gathering").get(id=match_id))


def _note_appearances(match_id: int, match: AnyMatch) -> None:
    known = set(Appearance.objects.filter(match=match_id).values_list("person", "name"))
    gathering = _gathering(match_id)
    Appearance.objects.bulk_create(
        Appearance(
            match_id=match_id,
            person=seat.person,
            name=seat.name,
            side=seat.side,
            disguised=seat.name in gathering.masks,
            described=gathering.aliases.get(seat.name) == seat.person,
        )
        for seat in match.status.seats.values()
        if seat.person is not None and (seat.person, seat.name) not in known
    )


def _note_feats(match_id: int, match: AnyMatch) -> None:
    for appearance in Appearance.objects.filter(match=match_id):
        if feats := match.status.tally.get(appearance.name):
            appearance.feats = feats
            appearance.save(update_fields=["feats"])


def find(word: str) -> MatchRow:
    """The match whose number was typed, with or without its `#`."""
    number = word.strip().removeprefix("#")
    if number.isascii() and number.isdigit() and len(number) < 10:
        row: MatchRow | None = MatchRow.objects.filter(id=int(number)).first()
        if row:
            return row
    raise no_such_match(word)


def no_such_match(word: str) -> Malformed:
    """The refusal for a match that does not exist, and just the same for a private one."""
    return Malformed(f"There is no match {quoted(word)}.", "+match/list shows them.")


def gathering_of(row: MatchRow) -> Gathering:
    """Where a match is held."""
    return msgspec.json.decode(row.gathering, type=Gathering)


def has_reader(row: MatchRow, people: Collection[int]) -> bool:
    """One of some people was at a match, and so may read all its words."""
    if not people:
        return False
    return (
        gathering_of(row).has_reader(people) or row.appearances.filter(person__in=people).exists()
    )


def lobby_of(row: MatchRow) -> Lobby:
    """The lobby of a match that is being formed."""
    return msgspec.json.decode(row.lobby, type=Lobby)


def setup_of(row: MatchRow) -> Setup:
    """The setup of a match that has kicked off."""
    return msgspec.json.decode(row.setup, type=Setup)


def playable_setup(row: MatchRow) -> Setup:
    """The same, to show or correct the match. An option that is no longer valid is left out."""
    setup = setup_of(row)
    options = still_valid(get_sport(setup.sport).options_type, setup.options)
    return structs.replace(setup, options=options)


def decode(sport: str, bodies: Iterable[bytes]) -> list[Entry[Event]]:
    """Stored entries of a sport's."""
    return list(map(entry_decoder(get_sport(sport).events).decode, bodies))


def entries(row: MatchRow, first: int = 0, last: int = 2**31 - 1) -> list[Entry[Event]]:
    """A match's entries, from number `first` to number `last`."""
    return decode(row.sport, packing.read(row.id, first, last))


def _latest(match_id: int) -> list[bytes]:
    number = packing.last_number(match_id)
    return packing.read(match_id, number, number)


def rewrite(match_id: int, entry: Entry[Event]) -> None:
    """Store a pose's entry over the old one, so that words that were withdrawn are gone."""
    packing.rewrite(match_id, entry.n, encode(entry))


def build(match_id: int, setup: Setup, dice: Dice | None = None) -> AnyMatch:
    """A match that has yet to take its first entry, and can undo from the database."""

    def history(n: int) -> Entry[Event]:
        return decode(setup.sport, packing.read(match_id, n, n))[0]

    return Match(get_sport(setup.sport), setup, dice, history)


def load(row: MatchRow, dice: Dice | None = None) -> AnyMatch:
    """A match as its latest entry left it. Play never goes on under other options than its own."""
    match = build(
        row.id, playable_setup(row) if row.phase == MatchRow.OVER else setup_of(row), dice
    )
    match.restore(decode(row.sport, _latest(row.id))[0])
    return match


class _UnreadSport:
    """Just enough of a sport to abandon a match. It keeps the stored state as it is."""

    options_type, state_type, verbs = Options, Raw, ()

    def __init__(self, score: Score) -> None:
        self._score = score

    def score(self, play: object) -> Score:
        return self._score

    def outcome(self, play: object) -> Outcome:
        return Outcome(None)

    def close(self, play: object, result: Result) -> Result:
        return result


def load_unread(row: MatchRow) -> AnyMatch:
    """A match that its sport cannot read, or whose sport is gone. It can only be abandoned."""
    sport: Any = _UnreadSport((row.home_score, row.away_score))
    last = msgspec.json.decode(_latest(row.id)[0])
    match = Match(sport, structs.replace(setup_of(row), options={}))
    match.restore(entry_decoder(()).decode(encode({**last, "events": []})))
    return match


def log_of(row: MatchRow) -> MatchLog:
    """A match's whole log."""
    return MatchLog(setup_of(row), entries(row), row.id)


def unsettled() -> Any:
    """The matches whose full-time hooks have yet to run, as a query."""
    return MatchRow.objects.filter(settled__in=[False])  # `settled=False` would use no index
