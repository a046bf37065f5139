"""The switches of `+league` that warn, ban, dock points and withdraw clubs, and that undo those."""

from contextlib import suppress
from typing import Any

from sportsgame.engine import (
    Illegal,
    Malformed,
    Refused,
    bold,
    dim,
    link,
    spans,
    tidy,
    whole_number,
)
from sportsgame.engine.text.reading import MAX_NOTE
from sportsgame.league.dates import show_day
from sportsgame.league.season import LONGEST_BAN
from sportsgame.store import clubs, knockouts, leagues, sanctions, schedule
from sportsgame.store.models import Club, League, Sanction

from ... import rollback
from ...matches import season
from ...people import finding, names, rights
from .base import LeagueCommand

MOST_POINTS, MOST_LISTED = 100, 50


def _player_or_club(name: str) -> Any:
    """A whole name comes before the start of one."""
    if whole := finding.named(name) or Club.objects.filter(key=name.casefold()).first():
        return whole
    with suppress(Malformed):
        return clubs.find(name)
    return finding.find_character(name)


def _league_and(text: str, find: Any) -> tuple[League, Any]:
    """Read "[<league>] <name>", where both may have spaces."""
    words, refusals = text.split(), list[Refused]()
    for count in range(min(len(words), 20)) or [0]:
        league = None
        try:
            league = leagues.find(" ".join(words[:count]))
            return league, find(" ".join(words[count:]))
        except Refused as refusal:
            refusals.insert(0 if league else len(refusals), refusal)
    raise refusals[0]  # about what follows the most words that name a league


class Discipline(LeagueCommand):
    """A part of `+league`."""

    def _sanction(self, kind: str, league: League, whom: Any) -> Sanction:
        if not isinstance(whom, Club):
            return season.against(whom, league, kind)
        leagues.check_entered(league, whom)
        return Sanction(league=league, kind=kind, club=whom, at=self.now)

    def _read(self, deed: str, kind: str, find: Any, most: int = 0) -> Sanction:
        """Read "[<league>] <name> = <why>", with "<number> =" before the why if it has a `most`."""
        self.staff(deed)
        which, rest = self.halves()
        sanction = self._sanction(kind, *_league_and(which, find))
        if most:
            number, _, rest = rest.partition("=")
            sanction.amount = whole_number(number, f"A {kind}", 1, most)
        sanction.why = tidy(rest, "A reason", MAX_NOTE)
        if not sanction.why:
            raise Malformed(f"A {kind} needs a reason.", "Add = <why>.")
        return sanction

    def _check_impartial(self, sanction: Sanction) -> None:
        own = finding.alter_egos(self.caller)
        places = [place for each in own for place in clubs.memberships(finding.person(each))]
        own_club = sanction.club_id in [place.club_id for place in places if place.accepted]
        if own_club or sanction.person in [each.id for each in own]:
            raise Illegal("Nobody rules on themselves or their own club.", "Ask another staffer.")

    @rollback.atomic()
    def _give(self, sanction: Sanction) -> None:
        self._check_impartial(sanction)
        sanction.by = names.own(self.caller)
        sanction.save()
        said = f"{sanction.league.name}: {sanctions.in_words(sanction)}"
        self.announce(season.concerned_by(sanction), "discipline", said)
        self.say("To take that back, type ", link(f"+league/undo {sanction.id}"), ".")
        season.advance(sanction.league)

    def do_warn(self) -> None:
        self._give(self._read("give a warning", Sanction.WARNING, _player_or_club))

    def do_ban(self) -> None:
        self._give(self._read("ban a player", Sanction.BAN, finding.find_character, LONGEST_BAN))

    def do_deduct(self) -> None:
        sanction = self._read("deduct points", Sanction.DEDUCTION, clubs.find, MOST_POINTS)
        if leagues.season_of(sanction.league).format == "knockout":
            raise Illegal(f"{sanction.league.name} is a knockout, so points decide nothing in it.")
        self._give(sanction)

    def do_withdraw(self) -> None:
        self.staff("withdraw a club")
        name, rest = self.halves()
        whole = Club.objects.filter(key=rest.casefold()).exists()
        word, _, why = (rest, "", "") if whole else rest.partition("=")
        league, club = leagues.find(name), clubs.find(word)
        if not league.started:
            leagues.withdraw(league, club)
            self.tell(f"{club.name} is withdrawn from {league.name}.")
            return
        sanction = self._sanction(Sanction.WITHDRAWAL, league, club)
        if club.id in sanctions.penalties(league).withdrawn:
            raise Illegal(f"{club.name} have withdrawn from {league.name} already.")
        if league.champion_id:
            raise Illegal(f"{league.name} is over.")
        coming = schedule.coming(club.id).filter(league=league)
        if playing := coming.exclude(leagues.NOT_BEGUN).first():
            raise Illegal(
                f"{club.name} have match {playing.match_id} open.", "End or cancel it first."
            )
        sanction.why = tidy(why, "A reason", MAX_NOTE)
        self._give(sanction)

    @rollback.atomic()
    def do_undo(self) -> None:
        self.staff("undo a sanction")
        word, why = self.halves()
        if not word:
            raise Malformed("Undo which?", "+league/discipline numbers them.")
        number = whole_number(word.removeprefix("#"), "A line of +league/discipline", 1, 10**9 - 1)
        sanction = Sanction.objects.filter(id=number).first()
        if sanction is None:
            raise Malformed(f"There is no sanction {number}.", "+league/discipline lists them.")
        if sanction.undone_by:
            raise Illegal(f"{sanction.undone_by} has undone that already.")
        self._check_impartial(sanction)
        sanction.undone_why = tidy(why, "A reason", MAX_NOTE)
        sanction.undone_by = names.own(self.caller)
        sanction.save()
        league = sanction.league
        if sanction.kind == Sanction.WITHDRAWAL:
            clubs.check_no_overlap(league)
            knockouts.take_back_walkovers(league)
        whose, why = sanction.name or sanction.club.name, sanction.undone_why
        said = f"{league.name}: {sanction.undone_by} undoes the {sanction.kind} of {whose}"
        self.announce(season.concerned_by(sanction), "discipline", said, f": {why}" if why else ".")
        season.advance(league)

    def do_discipline(self) -> None:
        league = leagues.find(self.text)
        staff = rights.may(self.caller, rights.LEAGUE)
        log = [
            each
            for each in sanctions.log_of(league)
            if staff or each.person == self.caller.id or not each.confidential
        ]
        lines = [[bold(f"{league.name}: discipline")]]
        if len(log) > MOST_LISTED:
            lines.append(spans(f"These are the latest {MOST_LISTED} of {len(log)}."))
        for each in log[-MOST_LISTED:]:
            words = f"{each.id}. {show_day(each.at, self.zone)}: {sanctions.in_words(each)}"
            if each.undone_by:
                why = f": {each.undone_why}" if each.undone_why else "."
                lines.append(spans(dim(words), f" Undone by {each.undone_by}{why}"))
            elif each.kind == Sanction.BAN:
                left = each.amount - len(each.served)
                lines.append(spans(words, f" {left} to go." if left else " Served."))
            else:
                lines.append(spans(words))
        self.show(lines if log else [spans(f"Nobody has been disciplined in {league.name}.")])
