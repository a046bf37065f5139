"""A league's dated fixtures, as a calendar."""

from sportsgame.engine import Refused
from sportsgame.files import ical
from sportsgame.files.league_reports import pairing
from sportsgame.steps import Steps

from . import leagues, overviews, results
from .models import League

#: The least time that a fixture is given, in seconds: poses and rulings are not on its clock.
SHORTEST = 3600


def calendar(league: League) -> Steps[bytes]:
    """The file. A fixture keeps its id, so that a later revision moves it or cancels it."""
    outcomes = yield from results.of(league)
    meetings = yield from overviews.meetings(league, outcomes, overviews.club_names(league))
    by_number = {each.number: each for each in meetings}
    seconds = {replay: _seconds(league, replay) for replay in (False, True)}
    events = (
        ical.Event(
            uid="-".join(filter(None, (league.slug, str(each.number), each.token))) + "@sportsgame",
            sequence=each.revision,
            modified=each.changed,
            start=each.when,
            end=each.when + seconds[each.replay],
            summary=pairing(meeting := by_number[each.number]),
            description=f"{league.name}, {meeting.round}. {meeting.result if each.verdict else ''}",
            cancelled=bool(each.verdict and each.verdict.absent),
        )
        for each in outcomes
        if each.when is not None
    )
    return (yield from ical.write(league.name, events))


def _seconds(league: League, replay: bool) -> float:
    try:
        return max(SHORTEST, leagues.options_for(league, replay).length or 0)
    except Refused:  # the game no longer has that sport, or that option
        return SHORTEST
