"""What the pages show, as plain data. It is read from our tables, never from live objects."""

import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

import msgspec
from evennia.utils import logger
from msgspec import Raw

from sportsgame.engine import Event, Malformed
from sportsgame.engine.display.commentary import tell_entry, voice_at
from sportsgame.engine.display.view import Json, lobby_view, match_view, stored_view
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, encode, is_play, is_undo, taken_back
from sportsgame.steps import Steps
from sportsgame.store import listings, matches, packing, skimming
from sportsgame.store.models import League, MatchRow

from . import access, cards, published
from .report import spans_of

PAGE = 20
MOST_OPEN = 100
MOST_LEAGUES = 50
#: The entries of commentary on a match's page, and the points of its chart outside those.
WINDOW, SAMPLES = 200, 40


def index(before: int | None) -> Json:
    """Open matches, a page of results, and the leagues."""
    on, results = listings.open_matches(MOST_OPEN), listings.results(PAGE + 1, before)
    listed = cards.of_matches([*on, *results[:PAGE]])
    leagues = League.objects.select_related("champion").order_by("-id")[:MOST_LEAGUES]
    return {
        "live": listed[: len(on)],
        "recent": listed[len(on) :],
        "older": results[PAGE - 1].id if len(results) > PAGE else None,
        "leagues": cards.of_leagues(leagues),
    }


def billing(row: MatchRow, account: Any) -> Json:
    """A match's card, with the address of each player whom an account may know to have played."""
    parts = list(row.appearances.order_by("id"))
    (card,) = cards.of_matches([row], parts)
    known = parts if row.phase == MatchRow.OVER and not row.private else []
    people = {
        p.name: p.person for p in known if p.described is False or access.knows(account, p.person)
    }
    card["players"] = {
        side: [cards.player_link(name, people.get(name)) for name in names]
        for side, names in card["players"].items()
    }
    return card


def _head(row: MatchRow) -> Json:
    return {"match": row.id, "practice": row.practice}


def _to_show(row: MatchRow) -> AnyMatch:
    return matches.build(row.id, matches.playable_setup(row))


def moment(row: MatchRow, entry: int) -> Json:
    """A match as one entry left it, with no log."""
    if not (found := matches.entries(row, entry, entry)):
        raise Malformed("The match has no such entry.")
    return {**_head(row), **_view(row, _to_show(row), found[0], running=False)}


def match(
    row: MatchRow, after: int, until: int | None, all_words: bool, last: int | None = None
) -> Steps[Json]:
    """A match as it stands, with its log after one entry and up to another, or to its end.

    Args:
        all_words: Its reader may have the words that have not been shared.
        last: The number of its latest entry, if that is known.
    """
    if row.phase == MatchRow.FORMING:
        return {**_head(row), **lobby_view(matches.lobby_of(row)), "log": []}
    shown, last = _to_show(row), packing.last_number(row.id) if last is None else last
    (latest,) = matches.entries(row, last, last)
    over = latest.read_status().result is not None
    until = last if until is None else min(last, until)
    # Kept as JSON, since a long log would otherwise give the garbage collector much to search.
    log: dict[int, Raw] = {}
    plays, undone, before = set[int](), set[int](), None
    for entry in published.entries(row, shown.setup, after + 1, until, all_words):
        log[entry.n] = Raw(encode(_told(shown, entry, secrets=over)))
        if is_play(entry):
            plays.add(entry.n)
        undone.update(taken_back(before, entry) if before else ())
        before = entry
        yield None
    if until < last:  # a later undo is looked for no further on than a window
        undone |= yield from skimming.undone(row, until + 1, min(last, until + WINDOW))
    for number in plays & undone:
        log[number] = Raw(encode({**msgspec.json.decode(log[number]), "undone": True}))
    view = _view(row, shown, latest, running=not over)
    return {**_head(row), **view, "log": list(log.values())}


def match_page(row: MatchRow, until: int | None, all_words: bool) -> Steps[tuple[Json, list[Json]]]:
    """A match with one window of its log, and the course of all of it for the chart."""
    last = packing.last_number(row.id)
    until = last if until is None else min(last, until)
    view = yield from match(row, max(-1, until - WINDOW), until, all_words, last)
    view["log"] = list(map(msgspec.json.decode, view["log"]))
    course = {each["entry"]: {**each, "lines": []} for each in view["log"]}
    if last >= WINDOW:
        shown = _to_show(row)
        for number in {*range(0, last, last // SAMPLES), last} - set(course):
            course[number] = _standing(shown, matches.entries(row, number, number)[0])
            yield None
    return view, [course[number] for number in sorted(course)]


def _view(row: MatchRow, shown: AnyMatch, entry: Entry[Event], running: bool) -> Json:
    from evennia.utils import gametime  # importing it reads the database

    since = max(entry.at, gametime.SERVER_START_TIME)  # downtime is charged to nobody
    elapsed = matches.played_since(row, entry.n) + max(0, time.time() - since) if running else 0
    try:
        shown.restore(entry)
        view = match_view(shown, elapsed, scene=True)
    except Exception:  # a state stored under other rules still has its score and its log
        _complain_once(row.id, row.made)
        return stored_view(shown.sport, shown.setup, entry)
    return view if running else {**view, "clock_running": False, "timer": None}


@lru_cache(maxsize=1000)
def _complain_once(match_id: int, made: float) -> None:
    logger.log_trace(f"sportsgame: a stored match could not be drawn: {match_id}.")


def _standing(shown: AnyMatch, entry: Entry[Event]) -> Json:
    edge = 0.0
    with suppress(msgspec.ValidationError):
        shown.play.state = msgspec.json.decode(entry.state, type=shown.sport.state_type)
        edge = round(shown.sport.edge(shown.play), 3)
    played = entry.read_status().clock.played
    return {"entry": entry.n, "score": entry.score, "edge": edge, "played": played}


def _told(shown: AnyMatch, entry: Entry[Event], secrets: bool) -> Json:
    lines = tell_entry(shown.sport, entry, voice_at(shown.sport, shown.setup, entry), secrets)
    kind = "pose" if isinstance(entry.input, Pose) else "undo" if is_undo(entry) else "play"
    return {**_standing(shown, entry), "kind": kind, "lines": list(map(spans_of, lines))}
