"""Warnings, bans, deductions and withdrawals, and undoing them."""

from typing import Any

from sportsgame.engine import Illegal, Malformed, link, tidy
from sportsgame.engine.text.reading import MAX_NOTE
from sportsgame.store import bans, clubs, knockouts, leagues, sanctions, schedule
from sportsgame.store.models import Club, League, Member, Sanction

from .. import clock, rollback
from ..matches import season
from ..people import finding, names
from .acting import Said, is_staff, places, require_staff, tell_others


def warn(actor: Any, league: League, whom: Any, why: str) -> Said:
    """Warn a character or a club."""
    require_staff(actor, "give a warning")
    return _give(actor, _against(whom, league, Sanction.WARNING), why)


def ban(actor: Any, league: League, player: Any, fixtures: int, why: str) -> Said:
    """Have a character miss some fixtures."""
    require_staff(actor, "ban a player")
    return _give(actor, _against(player, league, Sanction.BAN, fixtures), why)


def deduct(actor: Any, league: League, club: Club, points: int, why: str) -> Said:
    """Take points from a club."""
    require_staff(actor, "deduct points")
    if leagues.season_of(league).format == "knockout":
        raise Illegal(f"{league.name} is a knockout, so points decide nothing in it.")
    return _give(actor, _against(club, league, Sanction.DEDUCTION, points), why)


def withdraw(actor: Any, league: League, club: Club, why: str) -> Said:
    """Take a club out. Once the season has started, that is a sanction, and can be undone."""
    require_staff(actor, "withdraw a club")
    if not league.started:
        leagues.withdraw(league, club)
        return [[f"{club.name} is withdrawn from {league.name}."]]
    sanction = _against(club, league, Sanction.WITHDRAWAL)
    if club.id in sanctions.penalties(league).withdrawn:
        raise Illegal(f"{club.name} have withdrawn from {league.name} already.")
    if league.champion_id:
        raise Illegal(f"{league.name} is over.")
    if playing := schedule.coming(club.id).filter(league=league).exclude(leagues.NOT_BEGUN).first():
        raise Illegal(f"{club.name} have match {playing.match_id} open.", "End or cancel it first.")
    return _give(actor, sanction, why)


def _against(whom: Any, league: League, kind: str, amount: int = 0) -> Sanction:
    sanction = Sanction(league=league, kind=kind, amount=amount, at=clock.current.now())
    if isinstance(whom, Club):
        leagues.check_entered(league, whom)
        sanction.club = whom
    else:
        sanction.person, sanction.name = whom.id, names.own(whom)[:80]
        sanction.club = next((m.club for m in places(whom) if m.club_id in league.seeds), None)
    return sanction


def _check_impartial(actor: Any, sanction: Sanction) -> None:
    own = finding.alter_egos(actor)
    own_clubs = [place.club_id for each in own for place in places(each) if place.accepted]
    if sanction.club_id in own_clubs or sanction.person in [each.id for each in own]:
        raise Illegal("Nobody rules on themselves or their own club.", "Ask another staffer.")


@rollback.atomic()
def _give(actor: Any, sanction: Sanction, why: str) -> Said:
    sanction.by, sanction.why = names.own(actor), tidy(why, "A reason", MAX_NOTE)
    if not sanction.why and sanction.kind != Sanction.WITHDRAWAL:
        raise Malformed(f"A {sanction.kind} needs a reason.", "Add = <why>.")
    _check_impartial(actor, sanction)
    sanction.save()
    said = _announce(actor, sanction)
    return [*said, ["To take that back, type ", link(f"+league/undo {sanction.id}"), "."]]


@rollback.atomic()
def undo(actor: Any, number: int, why: str) -> Said:
    """Take back a line of the disciplinary log, which keeps it."""
    require_staff(actor, "undo a sanction")
    sanction = Sanction.objects.filter(id=number).first()
    if sanction is None:
        raise Malformed(f"There is no sanction {number}.", "+league/discipline lists them.")
    if sanction.undone_by:
        raise Illegal(f"{sanction.undone_by} has undone that already.")
    _check_impartial(actor, sanction)
    sanction.undone_by, sanction.undone_why = names.own(actor), tidy(why, "A reason", MAX_NOTE)
    sanction.save()
    if sanction.kind == Sanction.WITHDRAWAL:
        clubs.check_no_clash(Member.objects.filter(club=sanction.club_id), [sanction.league])
        knockouts.take_back_walkovers(sanction.league, sanction.club_id)
    return _announce(actor, sanction)


def _announce(actor: Any, sanction: Sanction) -> Said:
    to = sanctions.concerned_by(sanction)
    said = tell_others(actor, to, "discipline", sanctions.as_news(sanction))
    season.advance(sanction.league)
    return [said]


def log_for(reader: Any, league: League) -> list[tuple[Sanction, int | None]]:
    """The lines that someone may read, each ban that stands with the fixtures it has to go.

    Bans from earlier seasons come first, while they are still being served.
    """
    in_force, staff = list(bans.in_force(league)), is_staff(reader)
    left = bans.left_of(in_force)
    carried = [each for each in in_force if each.league_id != league.id and left[each.id]]
    return [
        (each, left.get(each.id))
        for each in (*carried, *league.sanctions.select_related("club").order_by("id"))
        if staff or each.person == reader.id or not each.confidential
    ]
