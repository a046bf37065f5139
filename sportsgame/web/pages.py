"""The public pages, and the JSON of each. A private match is as unknown as one that never was."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from sportsgame.engine import Malformed, Refused, whole_number
from sportsgame.engine.sport.registry import sport_keys
from sportsgame.files import league_reports, match_file
from sportsgame.league.dates import show_date
from sportsgame.league.overview import Overview
from sportsgame.league.standings import TIE_BREAKS
from sportsgame.settings import setting
from sportsgame.store import overviews
from sportsgame.store.models import League, MatchRow

from . import payloads
from .rendering import html, json


def _public(view: Callable[..., HttpResponse]) -> Any:
    """Answer GET alone, and give our own 400 and 404: a game's might load things from outside."""

    @wraps(view)
    def answer(request: HttpRequest, **route: str) -> HttpResponse:
        if setting("WEB_LOGIN") and not request.user.is_authenticated:
            if request.path.endswith("/"):
                return redirect_to_login(request.get_full_path())
            return json({"error": "Log in to see this."}, 403)
        try:
            return view(request, **route)
        except Http404:
            status, cause = 404, "There is no such match or league."
        except Refused as refusal:
            status, cause = 400, str(refusal)
        if request.path.endswith("/"):
            return html(request, "refused", status, cause=cause)
        return json({"error": cause}, status)

    return require_safe(answer)


def _number(request: HttpRequest, name: str, least: int = 0) -> int | None:
    given = request.GET.get(name)
    return None if given is None else whole_number(given, name, least, 999_999_999)


def _match(number: str) -> MatchRow:
    public = MatchRow.objects.filter(private=False, sport__in=sport_keys())
    row: MatchRow | None = public.filter(id=int(number)).first()
    if row is None:
        raise Http404
    return row


def _league(slug: str) -> Overview:
    found = League.objects.filter(slug=slug).first()
    if found is None:
        raise Http404
    return overviews.overview(found)


@_public
def index(request: HttpRequest) -> HttpResponse:
    """Live and recent matches, and the leagues."""
    before = _number(request, "before")
    return html(request, "index", paged=before is not None, **payloads.index(before))


@_public
def index_json(request: HttpRequest) -> HttpResponse:
    """The same, as JSON."""
    return json(payloads.index(_number(request, "before")))


@_public
def match(request: HttpRequest, number: str) -> HttpResponse:
    """A match, live or as a replay."""
    view = payloads.match(_match(number))
    assert view is not None
    course = [{**each, "lines": []} for each in view["log"]]
    return html(request, "match", view=view, data={**view, "log": course})


@_public
def match_json(request: HttpRequest, number: str) -> HttpResponse:
    """The same, as JSON. `?after=N` gives the log after entry N, and `?entry=N` that moment."""
    after = _number(request, "after", -1)
    view = payloads.match(_match(number), -1 if after is None else after, _number(request, "entry"))
    if view is None:
        raise Malformed("The match has no such entry.")
    return json(view)


@_public
def match_download(request: HttpRequest, number: str) -> HttpResponse:
    """The match file. It holds the seed, so there is none before full time."""
    row = _match(number)
    if row.phase != MatchRow.OVER or (log := payloads.public_log(row)) is None:
        raise Http404
    headers = {"Content-Disposition": f'attachment; filename="match-{row.id}.jsonl"'}
    return HttpResponse(match_file.dumps(log), "application/jsonl", headers=headers)


@_public
def league(request: HttpRequest, slug: str) -> HttpResponse:
    """A league's table and fixtures. The browser puts the dates on its own clock."""
    found = _league(slug)
    fixtures = [(each, show_date(each.when, "UTC")) for each in found.fixtures]
    return html(request, "league", league=found, fixtures=fixtures, tie_breaks=TIE_BREAKS)


@_public
def league_json(request: HttpRequest, slug: str) -> HttpResponse:
    """The same, as JSON."""
    return json(_league(slug))


@_public
def league_calendar(request: HttpRequest, slug: str) -> HttpResponse:
    """Its fixtures, for a calendar to subscribe to."""
    contents = league_reports.calendar(_league(slug), datetime.now(UTC))
    return HttpResponse(contents, "text/calendar; charset=utf-8")
