"""The public pages, and the JSON of each. To strangers, a private match never was."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from sportsgame.engine import Refused, listing, tidy, whole_number
from sportsgame.engine.sport.registry import sport_keys
from sportsgame.league.dates import show_date
from sportsgame.league.standings import explanation
from sportsgame.settings import setting
from sportsgame.steps import Steps, finish
from sportsgame.store import calendars, directory, overviews
from sportsgame.store.models import Club, League, MatchRow

from . import access, desk, pacing, payloads, profiles, published, report
from .middleware import read_only
from .rendering import html, json

MAX_SEARCH = 100


def _public(view: Callable[..., Steps[HttpResponse]]) -> Any:
    """Answer GET alone, and give our own 400 and 404: a game's might load things from outside."""

    def work(request: HttpRequest, **route: str) -> HttpResponse:
        try:
            with pacing.turn() as turn:
                return finish(view(request, **route), turn.breathe)
        except Http404:
            status, cause = 404, "There is no such match, league, club or player."
        except Refused as refusal:
            status, cause = 400, str(refusal)
        except pacing.Busy:
            status, cause = 503, "Too many long pages are being asked for. Try again shortly."
        if request.path.endswith("/"):
            response = html(request, "refused", status, cause=cause)
        else:
            response = json({"error": cause}, status)
        if status == 503:
            response["Retry-After"] = "10"
        return response

    @wraps(view)
    def answer(request: HttpRequest, **route: str) -> HttpResponse:
        access.ignore_login_if_banned(request)
        if setting("WEB_LOGIN") and not request.user.is_authenticated:
            if request.path.endswith("/"):
                return redirect_to_login(request.get_full_path())
            return json({"error": "Log in to see this."}, 403)
        response = work(request, **route)
        if request.user.is_authenticated:  # the next person to press Back must not be shown it
            patch_cache_control(response, private=True, no_store=True)
        return response

    return require_safe(read_only(answer))


def _number(request: HttpRequest, name: str, least: int = 0) -> int | None:
    given = request.GET.get(name)
    return None if given is None else whole_number(given, name, least, 999_999_999)


def _match(request: HttpRequest, number: str) -> MatchRow:
    row: MatchRow | None = MatchRow.objects.filter(id=int(number), sport__in=sport_keys()).first()
    if row is None or not access.may_open(request.user, row):
        raise Http404
    return row


def _league(slug: str) -> League:
    found: League | None = League.objects.filter(slug=slug).first()
    if found is None:
        raise Http404
    return found


def _club(slug: str) -> Club:
    if (found := directory.club_at(slug)) is None:
        raise Http404
    return found


def _player(request: HttpRequest, number: str) -> Steps[dict[str, Any]]:
    if (name := directory.name_of(person := int(number))) is None:
        raise Http404
    return profiles.player(person, name, in_full=access.knows(request.user, person))


def _sought(request: HttpRequest) -> str:
    return tidy(request.GET.get("q", ""), "A search", MAX_SEARCH)


def _preview(title: str, *sentences: str) -> dict[str, str]:
    return {"title": title, "description": " ".join(filter(None, sentences))}


@_public
def index(request: HttpRequest) -> Steps[HttpResponse]:
    """Live and recent matches, the leagues and the visitor's own news; or with `?q=`, a search."""
    if sought := _sought(request):
        return html(request, "search", sought=sought, **(yield from profiles.search(sought)))
    before = _number(request, "before")
    listed = payloads.index(before)
    yield None
    own = desk.of(request.user) if request.user.is_authenticated and before is None else None
    return html(request, "index", paged=before is not None, own=own, **listed)


@_public
def index_json(request: HttpRequest) -> Steps[HttpResponse]:
    """The same, as JSON."""
    if sought := _sought(request):
        return json((yield from profiles.search(sought)))
    listed = payloads.index(_number(request, "before"))
    yield None
    return json(listed)


@_public
def match(request: HttpRequest, number: str) -> Steps[HttpResponse]:
    """A match, live or as a replay, with its latest commentary or that `?until=N`."""
    row = _match(request, number)
    all_words = access.may_read(request.user, row)
    view, course = yield from payloads.match_page(row, _number(request, "until"), all_words)
    yield None
    card = payloads.billing(row, request.user)
    story = (yield from report.blocks(row, view["entry"])) if view["phase"] == "over" else []
    first, last = (view["log"][end]["entry"] for end in (0, -1)) if view["log"] else (0, -1)
    data = {**view, "log": course, "shown": [first, last], "window": payloads.WINDOW}
    names = [each["name"] for each in view["players"] if not each["bot"]]
    preview = _preview(
        f"{card['league']['name'] if card['league'] else card['title']}: {card['summary']}",
        view.get("waiting", "") if story else "In play now." if course else "Players are wanted.",
        *(each["words"] for each in story if each.get("words", "").startswith("Player of the")),
        f"With {listing(names)}." if names else "",
    )
    context: dict[str, Any] = {"view": view, "card": card, "report": story, "preview": preview}
    return html(request, "match", data=data, earlier=first - 1, **context)


@_public
def match_json(request: HttpRequest, number: str) -> Steps[HttpResponse]:
    """The same, as JSON. `?after=N` and `?until=N` bound its log; `?entry=N` gives that moment."""
    row, entry = _match(request, number), _number(request, "entry")
    if entry is not None and row.phase != MatchRow.FORMING:
        return json(payloads.moment(row, entry))
    after, until = _number(request, "after", -1), _number(request, "until")
    all_words = access.may_read(request.user, row)
    return json((yield from payloads.match(row, -1 if after is None else after, until, all_words)))


@_public
def match_download(request: HttpRequest, number: str) -> Steps[HttpResponse]:
    """The match file. It holds the seed, so there is none before full time."""
    row = _match(request, number)
    if row.phase != MatchRow.OVER:
        raise Http404
    pieces = yield from published.match_file(row, access.may_read(request.user, row))
    if pieces is None:
        raise Http404
    headers = {"Content-Disposition": f'attachment; filename="match-{row.id}.jsonl"'}
    return HttpResponse(pieces, "application/jsonl", headers=headers)


@_public
def league(request: HttpRequest, slug: str) -> Steps[HttpResponse]:
    """A league's table, and a page of its fixtures. The browser puts dates on its own clock."""
    found = yield from overviews.read(row := _league(slug))
    given = request.GET.get("page")
    page = found.current_page if given is None else whole_number(given, "page", 1, found.pages)
    fixtures = [(each, show_date(each.when, "UTC")) for each in found.page(page)]
    yield None
    slugs, ids = directory.club_slugs(), {n: id for id, n in overviews.club_names(row).items()}
    table = [(line, slugs[ids[line.club]]) for line in found.table]
    leaders = f"{found.table[0].club} lead." if found.table and found.table[0].played else ""
    state = f"Champions: {found.champion}." if found.champion else leaders
    preview = _preview(found.name, f"A league of {found.sport}.", state)
    context: dict[str, Any] = {
        "table": table,
        "fixtures": fixtures,
        "page": page,
        "preview": preview,
    }
    return html(request, "league", league=found, tie_breaks=explanation(found.season), **context)


@_public
def league_json(request: HttpRequest, slug: str) -> Steps[HttpResponse]:
    """The same, as JSON, with all its fixtures."""
    return json((yield from overviews.read(_league(slug))))


@_public
def league_calendar(request: HttpRequest, slug: str) -> Steps[HttpResponse]:
    """Its fixtures, for a calendar to subscribe to."""
    contents = yield from calendars.calendar(_league(slug))
    return HttpResponse(contents, "text/calendar; charset=utf-8")


def _record_in_words(record: dict[str, Any]) -> str:
    return "Played {played}, won {won}, drawn {drawn}, lost {lost}.".format_map(record)


@_public
def player(request: HttpRequest, number: str) -> Steps[HttpResponse]:
    """A player's records, honours, matches and next fixture."""
    found = yield from _player(request, number)
    records = (f"{each['title']}: {_record_in_words(each)}" for each in found["records"])
    preview = _preview(found["name"], " ".join(records) or "A player's matches and honours.")
    return html(request, "player", player=found, preview=preview)


@_public
def player_json(request: HttpRequest, number: str) -> Steps[HttpResponse]:
    """The same, as JSON."""
    return json((yield from _player(request, number)))


@_public
def club(request: HttpRequest, slug: str) -> Steps[HttpResponse]:
    """A club's squad, records, honours, matches and next fixture."""
    found = yield from profiles.club(_club(slug), request.user)
    preview = _preview(found["name"], found["about"], _record_in_words(found["overall"]))
    return html(request, "club", club=found, preview=preview)


@_public
def club_json(request: HttpRequest, slug: str) -> Steps[HttpResponse]:
    """The same, as JSON."""
    return json((yield from profiles.club(_club(slug), request.user)))
