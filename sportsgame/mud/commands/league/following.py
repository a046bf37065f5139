"""What `+league` shows of the present: leagues, tables, fixtures, clubs, discipline and news."""

from itertools import groupby
from typing import Any

from sportsgame.engine import Line, Span, Words, bold, dim, link, listing, spans, whole_number
from sportsgame.files import documents, league_reports
from sportsgame.league.dates import show_date, show_day
from sportsgame.steps import Steps
from sportsgame.store import listings, news, overviews, sanctions
from sportsgame.store.models import Club, League

from ... import clock
from ...delivery import output
from ...leagues import agenda, discipline
from ...news import post
from ...people import preferences
from . import showing

MOST_LEAGUES, MOST_SANCTIONS = 30, 50
NEWS_A_PAGE, NEWS_PAGES = 20, 50


def home(reader: Any) -> None:
    """What needs someone now, and the latest leagues."""
    if needs := list(agenda.needs(reader)):
        showing.say(reader, [*needs, []])
    rows: list[list[Words]] = [["League", "Sport", "State", "Command"]]
    for league in League.objects.select_related("champion").order_by("-id")[:MOST_LEAGUES]:
        state = "running" if league.started else "taking entries"
        state = f"won by {league.champion.name}" if league.champion else state
        title, how = listings.sport_title(league.sport), link(f"+league/table {league.name}")
        rows.append([league.name, title, state, how])
    none = "There are no leagues yet. help +league/staff shows how staff make one."
    showing.tabulate(reader, rows, none)


def table(reader: Any, league: League) -> Steps[None]:
    """A league's standings."""
    found = yield from overviews.read(league, fixtures=False)
    output.send(
        reader,
        lambda s: documents.as_lines(league_reports.standings(found, not s.spoken), s.spoken),
    )


def fixtures(reader: Any, league: League, club: Club | None, wanted: str) -> Steps[None]:
    """A page of a league's fixtures, or of one club's. By default it is the current page."""
    found, zone = (yield from overviews.read(league, table=False)), preferences.zone_of(reader)
    if club:
        found.fixtures = [each for each in found.fixtures if club.name in (each.home, each.away)]
    page = whole_number(wanted, "The page", 1, found.pages) if wanted else found.current_page
    heading = f"{league.name}: fixtures" if found.started else f"{league.name} has not started."
    lines = [[bold(heading)]]
    for title, meetings in groupby(found.page(page), lambda meeting: meeting.round):
        lines.append([bold(title)])
        for each in meetings:
            number = f"Fixture {each.number}: " if each.number else ""
            notes = [
                each.result or show_date(each.when, zone),
                each.match and f"match {each.match}",
            ]
            words = filter(None, [number + league_reports.pairing(each), *notes])
            lines.append(spans("  ", ", ".join(map(str, words))))
    output.send(reader, lines)
    switch, name = (f"fixtures {league.name} =", club.name) if club else ("fixtures", league.name)
    showing.turn_page(reader, switch, name, page, found.pages)
    if not preferences.of(reader).timezone and any(each.when for each in found.fixtures):
        output.tell(reader, "For your own clock, type ", bold("+sport/prefs timezone=<city>"), ".")


def clubs(reader: Any, only: Club | None) -> Steps[None]:
    """Every club's members, or one club's with its description."""
    lines = []
    for club in [only] if only else Club.objects.order_by("key"):
        members = club.members.values_list("name", "captain")
        names = listing(f"{name} (captain)" if captain else name for name, captain in members)
        lines.append(spans(Span(club.name, club.colour or "bold"), f": {names or 'no members'}."))
        lines += [spans(club.about)] if only and club.about else []
        yield None
    none = [spans("There are no clubs yet. Staff make them with +league/found.")]
    yield from output.send_long(reader, lambda screen: lines or none)


def disciplinary_log(reader: Any, league: League) -> None:
    """The latest warnings, bans, deductions and withdrawals."""
    log, zone = discipline.log_for(reader, league), preferences.zone_of(reader)
    lines: list[Line] = [[bold(f"{league.name}: discipline")]]
    if len(log) > MOST_SANCTIONS:
        lines.append(spans(f"These are the latest {MOST_SANCTIONS} of {len(log)}."))
    for each, left in log[-MOST_SANCTIONS:]:
        words = f"{each.id}. {show_day(each.at, zone)}: {sanctions.in_words(each)}"
        if each.undone_by:
            why = f": {each.undone_why}" if each.undone_why else "."
            lines.append(spans(dim(words), f" Undone by {each.undone_by}{why}"))
        else:
            to_go = "" if left is None else f" {left} to go." if left else " Served."
            lines.append(spans(words, to_go))
    output.send(reader, lines if log else [spans(f"Nobody has been disciplined in {league.name}.")])


def own_news(reader: Any, wanted: str) -> None:
    """A page of what someone has been told, counted back from the latest."""
    page = whole_number(wanted, "The page", 1, NEWS_PAGES) if wanted else 1
    post.catch_up([reader], quietly=True)
    theirs, end = post.addresses([reader])[reader], page * NEWS_A_PAGE
    items = news.feed(theirs, 0, 2 * end + 1, clock.current.now())[0][::-1]
    zone = preferences.zone_of(reader)
    lines = [
        spans(dim(f"{show_day(each.at, zone)}: "), news.as_line(news.parts_of(each), zone))
        for each in reversed(items[end - NEWS_A_PAGE : end])
    ]
    none = "You have no earlier news." if items else "You have no news."
    output.send(reader, lines or [spans(none)])
    if items[end:] and page < NEWS_PAGES:
        output.tell(reader, "For earlier news, type ", link(f"+league/news {page + 1}"), ".")
