"""The switches of `+league` with which staff give a fixture its result, or take that back."""

from sportsgame.engine import AWAY, HOME, SIDES, Illegal, Side, choose, leader, listing, spans, tidy
from sportsgame.engine.model import inputs
from sportsgame.engine.text.reading import MAX_NOTE, read_score
from sportsgame.league.season import Verdict
from sportsgame.store import leagues, news, sanctions
from sportsgame.store.models import Fixture

from ... import live, rollback
from ...matches import conflicts, endings, rulings, season
from ...news import channel, wording
from ...people import names
from .base import LeagueCommand


class Results(LeagueCommand):
    """A part of `+league`."""

    def _ruling(self, deed: str) -> tuple[Fixture, str, str]:
        """The fixture, what is ruled, and why."""
        self.staff(deed)
        which, rest = self.halves()
        fixture = self.fixture(which)
        if conflicts.club_of(self.caller, fixture):
            raise Illegal("Nobody rules on their own club's fixture.", "Ask another staffer.")
        what, _, why = rest[1:].partition("=")  # a club's name may start with an equals sign
        return fixture, (rest[:1] + what).strip(), tidy(why, "A reason", MAX_NOTE)

    def _award(self, fixture: Fixture, verdict: Verdict | None, why: str, deed: str) -> None:
        hosted = live.matches.get(fixture.match_id)
        if hosted and hosted.match:
            raise Illegal(f"Match {hosted.id} is being played.", "Its referee rules on it.")
        if leagues.verdict_of(fixture) and not fixture.awarded:
            raise Illegal(
                f"Fixture {fixture.number} was played.",
                f"Correct it with +league/result, or +ref/forfeit #{fixture.match_id} <team>.",
            )
        if (fixture.awarded or {}).get("withdrawn") and not verdict:
            raise Illegal(f"Fixture {fixture.number} is a walkover.", "Undo the club's withdrawal.")
        league, before = fixture.league, leagues.verdict_of(fixture)
        if (before, fixture.why) == (verdict, why):
            raise Illegal(f"Fixture {fixture.number} has that result already.")
        by = names.own(self.caller)
        told = f"{wording.title(fixture)}: {by} {deed}{f': {why}' if why else '.'}"
        with rollback.atomic():
            leagues.award(fixture, verdict, by, why)
            self.announce([*news.both_clubs(fixture), news.STAFF], "a result", told)
            if verdict:
                channel.announce("result", spans(told), league=league.name)
            if verdict is None or verdict.called_off:
                sanctions.unserve(fixture)
            elif before is None or before.called_off:
                season.serve_bans(fixture)
            season.advance(league)
        if hosted:
            endings.cancel(hosted, f"{names.own(self.caller)} calls the match off.")

    def do_noshow(self) -> None:
        fixture, word, why = self._ruling("rule a no-show")
        clubs = {HOME: fixture.home.name, AWAY: fixture.away.name}
        choices: dict[str, tuple[Side, ...]] = {clubs[side]: (side,) for side in SIDES}
        absent = choose(word, {"both": SIDES, **choices}, "club")
        winner = next((side for side in SIDES if side not in absent), None)
        deed = f"rules a no-show by {listing(clubs[side] for side in absent)}"
        self._award(fixture, Verdict(winner, absent=absent, forfeit=True), why, deed)

    def do_result(self) -> None:
        fixture, text, why = self._ruling("rule on a result")
        score = read_score(text)
        if leagues.verdict_of(fixture) and not fixture.awarded:
            conflicts.refuse_interested(self.caller, fixture.match_id)
            ruling = inputs.SetScore(score, by=names.person(self.caller), why=why)
            rulings.rule(fixture.match_id, ruling)
        else:
            deed = f"records the result {score[0]}-{score[1]}"
            self._award(fixture, Verdict(leader(score), score), why, deed)

    def do_reopen(self) -> None:
        fixture, why, _ = self._ruling("reopen a fixture")
        if not leagues.verdict_of(fixture):
            raise Illegal(f"Fixture {fixture.number} has no result.")
        self._award(fixture, None, tidy(why, "A reason", MAX_NOTE), "reopens the fixture")
