"""Staff's rulings on a fixture's result. A result that was played is changed in its match's log."""

from typing import Any

from sportsgame.engine import Illegal, Score, Side, bold, leader, listing, spans, tidy
from sportsgame.engine.model import inputs
from sportsgame.engine.text.reading import MAX_NOTE
from sportsgame.league.season import Verdict
from sportsgame.store import clubs, leagues, news
from sportsgame.store.models import Fixture, MatchRow

from .. import rollback
from ..matches import conflicts, rulings, season
from ..news import channel, wording
from ..people import names
from .acting import Said, require_staff, tell_others


def no_show(actor: Any, fixture: Fixture, absent: tuple[Side, ...], why: str) -> Said:
    """Rule that one side did not turn up, or that neither did."""
    why = _checked(actor, fixture, "rule a no-show", why)
    if _was_played(fixture):
        raise Illegal(
            f"Fixture {fixture.number} was played.",
            f"Correct it with +league/result or +ref/forfeit #{fixture.match_id} <team>, or void "
            "it with +league/reopen.",
        )
    deed = f"rules a no-show by {listing(getattr(fixture, side).name for side in absent)}"
    verdict = Verdict.unplayed(leagues.walkover_of(fixture.league), absent=absent)
    return _award(actor, fixture, verdict, why, deed)


def record(actor: Any, fixture: Fixture, score: Score, why: str) -> Said:
    """Give a fixture a score, or correct the one that it has."""
    why = _checked(actor, fixture, "rule on a result", why)
    if _was_played(fixture):
        rulings.rule(fixture.match_id, inputs.SetScore(score, by=names.person(actor), why=why))
        return []
    deed = f"records the result {score[0]}-{score[1]}"
    return _award(actor, fixture, Verdict(leader(score), score), why, deed)


def reopen(actor: Any, fixture: Fixture, why: str) -> Said:
    """Void any result, so that the fixture can be played. A match keeps its log."""
    why, verdict = _checked(actor, fixture, "reopen a fixture", why), leagues.verdict_of(fixture)
    if verdict is None:
        raise Illegal(f"Fixture {fixture.number} has no result.")
    said: Said
    if _was_played(fixture):
        rulings.rule(fixture.match_id, inputs.Signal("void", by=names.person(actor), why=why))
        said = [[f"{wording.title(fixture)}: {names.own(actor)} reopens the fixture."]]
    else:
        said = _award(actor, fixture, None, why, "reopens the fixture")
    if Fixture.objects.filter(id=fixture.id, awarded__isnull=False).exists():
        said.append(["It is now a walkover, since a club in it has withdrawn."])
    clash = next(clubs.clashes(fixture.league), None)
    return [*said, [bold("Warning:"), f" {clash}"]] if clash else said


def _checked(actor: Any, fixture: Fixture, deed: str, why: str) -> str:
    """Refuse all but impartial staff, and any change to a walkover. Returns the reason, tidied."""
    require_staff(actor, deed)
    if conflicts.club_of(actor, fixture):
        raise Illegal("Nobody rules on their own club's fixture.", "Ask another staffer.")
    if (verdict := leagues.verdict_of(fixture)) and verdict.withdrawn:
        raise Illegal(f"Fixture {fixture.number} is a walkover.", "Undo the club's withdrawal.")
    return tidy(why, "A reason", MAX_NOTE)


def _was_played(fixture: Fixture) -> bool:
    return bool(leagues.verdict_of(fixture)) and not fixture.awarded


@rollback.atomic()
def _award(actor: Any, fixture: Fixture, verdict: Verdict | None, why: str, deed: str) -> Said:
    if fixture.match and fixture.match.phase == MatchRow.LIVE:
        raise Illegal(f"Match {fixture.match_id} is being played.", "Its referee rules on it.")
    before, match_id, by = leagues.verdict_of(fixture), fixture.match_id, names.own(actor)
    if (before, fixture.why) == (verdict, why):
        raise Illegal(f"Fixture {fixture.number} has that result already.")
    leagues.award(fixture, verdict, by, why)
    season.call_off(match_id, f"{by} calls the match off.")
    told = f"{wording.title(fixture)}: {by} {deed}{f': {why}' if why else '.'}"
    said = tell_others(actor, [*news.both_clubs(fixture), news.STAFF], "a result", told)
    if verdict:
        channel.announce("result", spans(told), league=fixture.league.name)
    if verdict and not verdict.called_off and (before is None or before.called_off):
        season.note_absences(fixture)
    season.advance(fixture.league)
    return [said]
