"""What is a logged-in visitor's own: their news, their fixtures, and dates to answer."""

import re
import time
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from twisted.internet import reactor, threads

from sportsgame.engine import Illegal, Refused, Span, whole_number
from sportsgame.engine.display.view import Json
from sportsgame.mud.leagues import dating
from sportsgame.mud.live.saving import saving
from sportsgame.mud.people import finding
from sportsgame.store import directory, news, proposals, schedule
from sportsgame.store.models import Fixture, Member

from . import access, cards
from .forgery import own_post
from .rendering import html

MOST_NEWS, MOST_FIXTURES = 8, 6
_ABOUT_A_MATCH = re.compile(r"\+match/(?:report|watch|join) ([0-9]+)")


def of(account: Any) -> Json:
    """An account's news, newest first, and its characters' coming fixtures and proposals."""
    people, now = access.characters_of(account), time.time()
    addresses = {to: n for each in news.addresses(people).values() for to, n in each.items()}
    items = news.feed(addresses, 0, 2 * MOST_NEWS, now)[0] if addresses else []
    places = Member.objects.filter(person__in=people)
    coming = schedule.coming(*places.values_list("club", flat=True))
    led = list(places.filter(captain=True).values_list("club", flat=True))
    return {
        "page": next(
            (cards.player_link("", p)["url"] for p in people if directory.name_of(p)), None
        ),
        "news": [
            {**cards.dated(each.at), "parts": list(map(_part, news.parts_of(each)))}
            for each in items[::-1][:MOST_NEWS]
        ],
        "fixtures": list(map(cards.of_fixture, coming[:MOST_FIXTURES])),
        "proposals": [_proposal(each, now) for each in proposals.waiting_for(led, now)],
    }


def _part(part: str | Span | float) -> Json:
    if not isinstance(part, str | Span):
        return cards.dated(part)
    span = Span(part) if isinstance(part, str) else part
    if about := _ABOUT_A_MATCH.fullmatch(span.command):
        return {"text": f"match {about[1]}", "url": reverse("sportsgame:match", args=[about[1]])}
    return {"text": span.text, "style": "typed" if span.command else span.style}


def _proposal(fixture: Fixture, now: float) -> Json:
    proposal = proposals.waiting(fixture, now)
    return {
        "id": fixture.id,
        "fixture": cards.of_fixture(fixture),
        "by": fixture.club(proposal.club).name,
        "made": proposal.stamp,
        **cards.dated(proposal.when),
    }


@own_post
def answer(request: HttpRequest) -> HttpResponse:
    """Accept or decline a proposed date."""
    access.ignore_login_if_banned(request)
    try:
        if not request.user.is_authenticated:
            raise Illegal("Log in to answer a proposal.")
        fixture = whole_number(request.POST.get("fixture", ""), "The fixture", 1, 999_999_999)
        yes, made = request.POST.get("answer") == "accept", request.POST.get("made", "")
        terms = list(access.characters_of(request.user)), fixture, made, yes
        if reactor.running:
            threads.blockingCallFromThread(reactor, _answer, *terms)
        else:
            _answer(*terms)
    except Refused as refusal:
        return html(request, "refused", 400, heading="Not answered", cause=str(refusal))
    return redirect(reverse("sportsgame:index") + "#yours")


def _answer(people: list[int], fixture_id: int, made: str, yes: bool) -> None:
    """It runs in the game's own thread, since it has one of some characters act."""
    fixture = Fixture.objects.filter(id=fixture_id, proposal__isnull=False).first()
    asked = fixture and fixture.rival_of(fixture.proposal["club"])
    place = asked and asked.members.filter(captain=True, person__in=people).first()
    if not (place and (captain := finding.fetch(place.person))):
        raise Illegal("Only the captain of the club that was asked may answer that date.")
    with saving():
        dating.answer(captain, fixture, yes, made)
