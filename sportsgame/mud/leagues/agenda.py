"""What needs a person now: questions to answer, their next fixtures, and for staff what is late."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple, NoReturn

from sportsgame.engine import Illegal, bold, counted, link, listing
from sportsgame.league.dates import how_long
from sportsgame.store import bans, leagues, news, proposals, schedule
from sportsgame.store.models import Application, Fixture, League, Member

from .. import clock
from ..matches import season
from ..news import wording
from ..people import finding, names, preferences
from . import dating, lineups, membership, opening
from .acting import Said, is_staff, led_club_ids, places, require_captain, require_staff

MOST_QUESTIONS, MOST_OVERDUE = 8, 30


class Question(NamedTuple):
    """Something that waits for a yes or a no. Its `name` is typed after `/accept` or `/decline`."""

    name: str
    words: news.Parts
    answer: Callable[[bool], Said]


def questions(actor: Any) -> Iterator[Question]:
    """The dates, signings and applications that wait for someone."""
    own, staff = led_club_ids(actor), is_staff(actor)
    dated = proposals.waiting_for(own, clock.current.now())
    for fixture in dated:
        words, answer = dating.proposal_in_words(fixture), partial(dating.answer, actor, fixture)
        yield Question(wording.reference(fixture), words, answer)
    acting_for = {club for each in dated for club in (each.home_id, each.away_id)}
    for club in (place.club for place in places(actor) if not place.accepted):
        if club.id not in acting_for:  # to answer a date accepts the signing
            answer = partial(membership.answer_signing, actor, club)
            yield Question(club.name, [f"{club.name} have signed you."], answer)
    applications = Application.objects.filter(club__in=own)
    if staff:
        applications |= Application.objects.exclude(club__members__captain=True)
    for each in applications.select_related("club").order_by("id"):
        if applicant := finding.fetch(each.person):
            who, club = names.own(applicant), each.club
            answer = partial(membership.answer_application, actor, club, applicant)
            name = f"{who} for {club.name}" if own[1:] or staff else who
            yield Question(name, [f"{who} applies to join {club.name}."], answer)


def refuse_answer(actor: Any) -> NoReturn:
    """Nothing waits for someone who answers. Say what became of the date that they may mean."""
    own, now = led_club_ids(actor), clock.current.now()
    for fixture in sorted(proposals.made_to(own), key=lambda each: -each.proposal["made"])[:1]:
        proposals.waiting(fixture, now, preferences.zone_of(actor))
    coming = schedule.coming(*(place.club_id for place in places(actor)))
    for fixture in () if own else coming.filter(proposal__isnull=False):
        if proposals.is_waiting(fixture, now):
            require_captain(actor, [fixture.rival_of(fixture.proposal["club"])], "answer that date")
    raise Illegal("Nothing is waiting for your answer.")


def needs(actor: Any) -> Iterator[news.Parts]:
    """All that someone could answer or do now."""
    for question in list(questions(actor))[:MOST_QUESTIONS]:
        yield [*question.words, *wording.accept_or_decline(question.name)]
    own = led_club_ids(actor)
    for fixture in schedule.coming(*own).filter(leagues.NOT_BEGUN, eager__isnull=False):
        if (asker := opening.eager_club(fixture)) and asker.id not in own:
            yield opening.request_in_words(fixture, asker)
    for place, fixture in next_fixtures(actor):
        yield ["Next: ", *_headline(fixture)]
        yield from (["  ", *parts] for parts in _to_do(place, fixture))
    if is_staff(actor):
        latest = League.objects.filter(renewals=None)
        disputed = Fixture.objects.filter(league__in=latest, disputed=True)
        yield from map(season.dispute, disputed[:MOST_QUESTIONS])
        if late := schedule.overdue(clock.current.now()).count():
            yield [f"Overdue: {counted(late, 'fixture')}. See ", link("+league/overdue"), "."]


def next_fixtures(actor: Any) -> list[tuple[Member, Fixture]]:
    """The next fixture of each of someone's clubs, soonest first."""
    found = [(p, f) for p in places(actor) if (f := schedule.coming(p.club_id).first())]
    return sorted(found, key=lambda each: each[1].when or float("inf"))


def coming(actor: Any) -> Said:
    """Those fixtures in full: when, who can come, and what to do."""
    said: Said = []
    for place, fixture in next_fixtures(actor):
        said.append(_headline(fixture))
        said += (["  ", *parts] for parts in (*_details(place, fixture), *_to_do(place, fixture)))
    if said:
        return said
    if places(actor):
        raise Illegal("You have no fixture to come.")
    raise Illegal(
        "You are in no club.", "+league/clubs lists them, and +league/apply asks to join."
    )


def _headline(fixture: Fixture) -> news.Parts:
    title = bold(f"{wording.title(fixture)} (fixture {fixture.number})")
    if leagues.in_play(fixture):
        return [title, ": its match is open. Type ", link(f"+match/join {fixture.match_id}"), "."]
    if fixture.when is None:
        return [title, ": no date yet."]
    ahead = fixture.when - clock.current.now()
    distance = f"in {how_long(ahead)}" if ahead > 0 else f"{how_long(-ahead)} ago"
    return [title, ": ", fixture.when, f", {distance}."]


def _details(place: Member, fixture: Fixture) -> Iterator[news.Parts]:
    if proposals.is_waiting(fixture, clock.current.now()):
        proposal = proposals.waiting(fixture, clock.current.now())
        yield [f"{fixture.club(proposal.club).name} have proposed ", proposal.when, "."]
    if picked := lineups.in_words(fixture, fixture.side_of(place.club_id)):
        yield [f"Line-up: {picked}."]
    mates = list(place.club.members.values_list("id", "name"))
    for reply, words in lineups.REPLIES.items():
        if who := [name for id, name in mates if fixture.replies.get(str(id)) == reply]:
            yield [f"{words.capitalize()}: {listing(who)}."]


def _to_do(place: Member, fixture: Fixture) -> Iterator[news.Parts]:
    now, due = clock.current.now(), opening.is_due(fixture)
    if left := bans.to_miss(fixture.league, [place.person])[place.person]:
        yield [f"You are banned for {counted(left, 'more fixture')}."]
    elif fixture.when and not due and str(place.id) not in fixture.replies:
        yield wording.can_you_come(fixture)
    if not place.captain or leagues.in_play(fixture):
        return
    if due:
        yield ["To open its match, type ", wording.command("play", fixture), "."]
    undated = fixture.when is None or fixture.when < now - leagues.SHORTEST
    may_arrange = leagues.season_of(fixture.league).arrange
    if undated and may_arrange and not proposals.is_waiting(fixture, now):
        how = wording.command("propose", fixture, "= <date>").text
        yield ["To agree a date, type ", bold(how), "."]


def overdue(actor: Any, league: League | None) -> Said:
    """The fixtures whose time has gone by, in one league or in all."""
    require_staff(actor, "list what is overdue")
    now, said = clock.current.now(), Said()
    late = schedule.overdue(now).filter(league=league) if league else schedule.overdue(now)
    for fixture in late[:MOST_OVERDUE]:
        both = Member.objects.filter(club__in=(fixture.home_id, fixture.away_id), captain=True)
        captains = listing(both.values_list("name", flat=True))
        title = f"{wording.title(fixture)} (fixture {fixture.number}): "
        ago = f", {how_long(now - fixture.when)} ago."
        said.append([title, fixture.when, ago, f" Ask {captains}." if captains else ""])
    if not said:
        return [["Nothing is overdue."]]
    if more := late.count() - len(said):
        said.append([f"There are {more} more."])
    return [*said, ["+league/date, /noshow or /result settles one."]]
