"""What the pages show, as plain data. It is read from our tables, never from live objects."""

import time
from contextlib import suppress
from typing import Any

import msgspec
from django.urls import reverse
from evennia.utils import gametime, logger

from sportsgame.engine import Event
from sportsgame.engine.display.commentary import tell, voice_at
from sportsgame.engine.display.view import Json, lobby_view, match_view, stored_view
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.match.renumbering import renumbered
from sportsgame.engine.match.verification import Mismatch, verify
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, Setup, reworded
from sportsgame.engine.model.seats import Person
from sportsgame.files.match_file import MatchLog
from sportsgame.store import listings, matches
from sportsgame.store.models import League, MatchRow

PAGE = 20
MOST_OPEN = 100
MOST_LEAGUES = 50


def _summary(row: MatchRow) -> Json:
    return {
        "match": row.id,
        "sport": row.sport,
        "title": listings.sport_title(row.sport),
        "phase": row.phase,
        "practice": row.practice,
        "teams": {"home": row.home, "away": row.away},
        "score": {"home": row.home_score, "away": row.away_score},
        "summary": listings.teams(row),
        "url": reverse("sportsgame:match", args=[row.id]),
    }


def index(before: int | None) -> Json:
    """Open matches, a page of results, and the leagues."""
    results = listings.results(PAGE + 1, before)
    leagues = League.objects.select_related("champion").order_by("-id")[:MOST_LEAGUES]
    return {
        "live": list(map(_summary, listings.open_matches(MOST_OPEN))),
        "recent": list(map(_summary, results[:PAGE])),
        "older": results[PAGE - 1].id if len(results) > PAGE else None,
        "leagues": [
            {
                "name": league.name,
                "title": listings.sport_title(league.sport),
                "champion": league.champion and league.champion.name,
                "url": reverse("sportsgame:league", args=[league.slug]),
            }
            for league in leagues
        ],
    }


def match(row: MatchRow, after: int = -1, entry: int | None = None) -> Json | None:
    """A match as it stands, with its log after an entry; or as one `entry` left it, with no log.

    Returns:
        None if it has no such entry.
    """
    head = {"match": row.id, "practice": row.practice}
    if row.phase == MatchRow.FORMING:
        return {**head, **lobby_view(matches.lobby_of(row)), "log": []}
    shown = matches.build(row.id, matches.setup_of(row))
    if entry is not None:
        found = matches.entries(row, entry, entry)
        return {**head, **_view(shown, found[0], running=False)} if found else None
    entries = matches.entries(row, max(after, 0)) or matches.entries(row)
    over = entries[-1].read_status().result is not None
    told = _as_published(row, shown.setup, [each for each in entries if each.n > after])
    log = [_told(shown, each, secrets=over) for each in told]
    return {**head, **_view(shown, entries[-1], running=not over), "log": log}


def _as_published(row: MatchRow, setup: Setup, entries: list[Entry[Event]]) -> list[Entry[Event]]:
    """Until a scene is shared, the web sees it as if every pose had been withdrawn."""
    if matches.gathering_of(row).is_published(setup.options):
        return entries
    return [
        reworded(each, Pose(Person(pose.person.id, ""), "", speech=pose.speech))
        if isinstance(pose := each.input, Pose)
        else each
        for each in entries
    ]


def public_log(row: MatchRow) -> MatchLog | None:
    """A finished match for anyone to download and verify, with no ids if any would unmask.

    Returns:
        None if they would, and its rules have changed so that it cannot be played again.
    """
    log = matches.log_of(row)
    setup, entries = log.setup, _as_published(row, log.setup, log.entries)
    if not matches.gathering_of(row).disguised:
        return MatchLog(setup, entries)
    with suppress(Mismatch):
        if verify(log.sport, setup, entries):
            return MatchLog(*renumbered(log.sport, setup, entries))
    return None


def _view(shown: AnyMatch, entry: Entry[Event], running: bool) -> Json:
    since = max(entry.at, gametime.SERVER_START_TIME)  # downtime is charged to nobody
    try:
        shown.restore(entry)
        view = match_view(shown, max(0, time.time() - since) if running else 0, scene=True)
    except Exception:  # a state stored under other rules still has its score and its log
        logger.log_trace("sportsgame: a stored match could not be drawn.")
        return stored_view(shown.sport, shown.setup, entry)
    return view if running else {**view, "clock_running": False, "timer": None}


def _told(shown: AnyMatch, entry: Entry[Event], secrets: bool) -> Json:
    lines = tell(shown.sport, entry.events, voice_at(shown.sport, shown.setup, entry), secrets)
    told: dict[str, Any] = {"entry": entry.n, "score": entry.score, "edge": 0.0}
    try:
        shown.play.state = msgspec.json.decode(entry.state, type=shown.sport.state_type)
        told["edge"] = round(shown.sport.edge(shown.play), 3)
    except msgspec.ValidationError:
        pass
    return {**told, "lines": [[{"text": s.text, "style": s.style} for s in line] for line in lines]}
