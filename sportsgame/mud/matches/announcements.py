"""What those who are not at a match hear of it: on the channel, and in their own news."""

from collections.abc import Iterable
from contextlib import suppress

from sportsgame.engine import AWAY, HOME, Illegal, Line, link, spans
from sportsgame.store import listings, matches, news
from sportsgame.store.models import Fixture, MatchRow

from ..live import HostedMatch
from ..news import channel, post, wording
from ..people import finding, rates, rights


def _announce(kind: channel.Kind, row: MatchRow, fixture: Fixture | None, line: Line) -> None:
    """Each player's matches have a share of the channel. A fixture's result is outside it."""
    if row.private or row.practice:
        return
    maker = finding.fetch(matches.gathering_of(row).maker.id)
    rationed = (
        maker and not (fixture and kind == "result") and not rights.may(maker, rights.REFEREE)
    )
    with suppress(Illegal):
        if rationed:
            rates.CHANNEL_LINES.spend(maker)
        channel.announce(kind, line, row.id, fixture.league.name if fixture else "")


def _stored(match_id: int) -> tuple[MatchRow, Fixture | None, str]:
    """A match, its fixture, and what it is a match of."""
    row = MatchRow.objects.defer("setup", "lobby").get(id=match_id)
    fixture = Fixture.objects.select_related("league").filter(match=row).first()
    return row, fixture, fixture.league.name if fixture else listings.sport_title(row.sport)


def opened(hosted: HostedMatch) -> None:
    """A match is being formed."""
    row, fixture, of = _stored(hosted.id)
    if fixture:
        line = spans(f"{wording.title(fixture)}, is open: ", link(f"+match/watch {row.id}"))
    else:
        line = spans(f"A match of {of} wants players: ", link(f"+match/join {row.id}"))
    _announce("open", row, fixture, line)


def kicked_off(hosted: HostedMatch) -> None:
    """A match that is no practice has started."""
    row, fixture, of = _stored(hosted.id)
    words = f"{of}: {row.home} v {row.away} is under way: "
    _announce("kickoff", row, fixture, spans(words, link(f"+match/watch {row.id}")))


def finished(match_id: int, known: Iterable[int], corrected: bool = False) -> None:
    """A match has its result, or a new one. Those who are `known` to have seen it are not told."""
    (row, fixture, of), known = _stored(match_id), set(known)
    winner = {HOME: row.home, AWAY: row.away}.get(row.winner)
    ending = f" {winner} win." if winner else "" if row.how == "abandoned" else " A draw."
    what = f"{of} practice" if row.practice else of
    result = f"{'Correction. ' if corrected else ''}{what}: {listings.teams(row)}.{ending}"
    if voided := corrected and row.how == "abandoned":
        result = f"Correction. {what}: {row.home} v {row.away} is void, and has no result."
    report = spans(" See ", link(f"+match/report {row.id}"), ".")
    if voided or row.how != "abandoned":
        _announce("result", row, fixture, spans(result, *report))
    players = set(row.appearances.values_list("person", flat=True))
    to = list(map(news.person, players))
    if fixture:  # the score of a private one is public, and the rest is not
        more = [] if row.private else report
        to += [*news.both_clubs(fixture), *([news.STAFF] if row.how == "abandoned" else [])]
        post.send(to, result, *more, known=known)
    elif players - known:
        post.send(to, result, *report, known=known)
