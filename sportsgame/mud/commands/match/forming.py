"""The switches of `+match` that make a match and bring it to kick-off."""

from contextlib import suppress

import msgspec

from sportsgame.engine import Illegal, Malformed, Side, Span, choose, get_sport, link, listing
from sportsgame.engine.match.lobby import Lobby
from sportsgame.engine.model.options import split_settings
from sportsgame.engine.sport.registry import choose_sport
from sportsgame.engine.text.lines import COLOURS
from sportsgame.store import matches, news
from sportsgame.store.models import Appearance

from ... import live
from ...delivery import broadcast, gmcp, output, standing
from ...live import HostedMatch
from ...matches import cancelling, fixtures, hosting, seating
from ...people import finding, names, rates, rights
from ...people.cast import Cast
from ..base import SportsCommand


class Forming(SportsCommand):
    """A part of `+match`."""

    def do_practice(self) -> None:
        sport = choose_sport(self.first_word())
        hosting.practice(self.caller, sport, sport.practice_options(*split_settings(self.text)))

    def do_new(self) -> None:
        seating.free_to_play(self.caller)
        sport = choose_sport(self.first_word())
        lobby = hosting.new_lobby(sport, sport.options(*split_settings(self.text)))
        hosting.arrive(hosting.open_match(self.caller, lobby), self.caller)

    def _joinable(self) -> HostedMatch:
        hosted = live.concerning(self.caller)
        if self.text[:1] == "#" or self.text[:1].isdigit() or (hosted and not hosted.practice):
            return self.which_match()
        forming = [s for s in live.matches.values() if s.lobby and s.visible_to(self.caller)]
        forming = forming or list(fixtures.under_way_for(self.caller, live.matches.values()))
        if len(forming) == 1:
            return forming[0]
        if not forming:
            raise Illegal("No match is being formed.", "+match/new <sport> opens one.")
        numbers = listing((str(each.id) for each in forming[:8]), "or")
        raise Malformed("Which match?", f"Type +match/join and then {numbers}.")

    def do_join(self) -> None:
        hosted = self._joinable()
        away = hosted.pitch and not hosted.is_on_pitch(self.caller)
        if hosted.has_seat(self.caller.id) and away and (hosted.match or not self.text):
            rights.require_play(self.caller)
            seating.check_can_come(hosted, self.caller)
            seating.bring(hosted, self.caller)
        elif hosted.has_seat(self.caller.id) and hosted.match:
            raise Illegal("You are playing in this match already.", "+match shows how it stands.")
        elif hosted.match and hosted.gathering.fixture and not hosted.referee:
            seating.join_late(hosted, self.caller)
        elif hosted.match:
            raise Illegal(
                f"Match {hosted.id} has kicked off.",
                f"Its referee can bring you on, or type +match/watch {hosted.id}.",
            )
        else:
            side = hosted.forming().find_side(self.text) if self.text else None
            seating.join(hosted, self.caller, side)
            self._say_what_next(hosted)

    def _say_what_next(self, hosted: HostedMatch) -> None:
        output.unless_pictured(
            self.caller, [standing.next_step(hosted.forming(), self.caller)], hosted.cast
        )

    def _in_charge(self, hosted: HostedMatch, deed: str, players: bool = False) -> None:
        """Refuse all but the maker, the referee and admins; and with `players`, those too."""
        maker, referee, caller = hosted.gathering.maker, hosted.referee, self.caller
        rates.ARRANGEMENTS.spend(caller)
        chiefs = {each.id: each.name for each in (maker, referee) if each}
        if hosted.is_refereed_by(caller):
            return
        if maker.id == caller.id and fixtures.may_run(hosted, caller):
            return
        if players and hosted.has_seat(caller.id):
            return
        chiefs.pop(caller.id, None)  # whose right has lapsed
        if not rights.may(caller, rights.ADMIN):
            others = ["its players"] if players else []
            who = listing([*others, *chiefs.values(), "admins"])
            raise Illegal(f"Only {who} may {deed}.")

    def do_bot(self) -> None:
        hosted = self.which_match(bare=False)
        self._in_charge(hosted, "add a bot to this match", players=True)
        fixtures.allow(hosted, "bots")
        words = self.text.split()
        named = bool(words) and words[-1].lower() in hosted.sport.bots
        bot = words.pop() if named else "smart"
        own = fixtures.own_side(hosted, self.caller)
        with hosted.changing_lobby() as lobby:
            entrant = lobby.add_bot(lobby.find_side(" ".join(words)) if words else own, bot)
            _keep_to(own, entrant.side)
        team = _team(lobby, entrant.side)
        broadcast.notify(hosted, f"{entrant.name}, a {entrant.bot} bot, joins ", team, ".")

    def do_ready(self) -> None:
        word, self.text = self.text, ""
        hosted = self.which_match()
        rights.require_play(self.caller)
        rates.ARRANGEMENTS.spend(self.caller)
        with hosted.changing_lobby() as lobby:
            lobby.ready(self.caller.id, word)
        word = lobby.of(self.caller.id)[0].word or ""
        given = f", with the word {word}" if word else ""
        then = (
            [f"Waiting for {listing(lobby.unready)}."]
            if lobby.unready
            else ["Everyone is ready: ", link("+match/start"), " kicks off."]
        )
        broadcast.notify(hosted, f"{hosted.name_of(self.caller)} is ready{given}. ", *then)

    def do_start(self) -> None:
        hosted = self.which_match()
        self._in_charge(hosted, "start this match", players=True)
        hosting.start(hosted, self.caller)

    def do_invite(self) -> None:
        hosted = self.which_match(bare=False)
        self._in_charge(hosted, "invite people to this match")
        rights.require_play(self.caller)
        guest, name = finding.find_as_seen(self.text, self.caller)
        rates.INVITATIONS.spend(self.caller)
        rates.spend_notice(self.caller, [news.person(guest.id)], "an invitation")
        seating.admit(hosted, guest)
        how = link(f"+match/{'join' if hosted.lobby else 'watch'} {hosted.id}")
        invitation = f"{names.shown(self.caller)} invites you to {hosted.sport.title}."
        output.tell(guest, invitation, " Type ", how, ".", cast=Cast.of_people([self.caller]))
        invited = f"{name} is invited{'' if guest.db_sessid else ', but is logged out'}."
        output.tell(self.caller, invited, cast=Cast.of_people([guest]))

    def do_kick(self) -> None:
        hosted = self.which_match(bare=False)
        self._in_charge(hosted, "kick people from this match")
        if hosted.match:
            raise Illegal("The match has kicked off.", "A referee can use +ref/sub or /sendoff.")
        with hosted.changing_lobby() as lobby:
            entrant = choose(
                hosted.cast.typed_by(self.caller, self.text),
                {each.name: each for each in lobby.entrants},
                "player",
            )
            _keep_to(fixtures.own_side(hosted, self.caller), entrant.side)
            lobby.entrants.remove(entrant)
            if entrant.person is not None:
                lobby.leave(entrant.person)
        news = f"{hosted.name_of(self.caller)} takes {entrant.name} out of the match."
        kicked = finding.fetch(entrant.person)
        if kicked and kicked != self.caller:
            with hosted.changing_gathering() as gathering:
                gathering.barred.append(kicked.id)
                gathering.guests = [each for each in gathering.guests if each != kicked.id]
                gathering.watchers = [each for each in gathering.watchers if each != kicked.id]
            if kicked not in broadcast.audience(hosted):
                output.tell(kicked, news, cast=hosted.cast)
                gmcp.push(kicked)
        broadcast.notify(hosted, news)

    def do_team(self) -> None:
        hosted = self.which_match(bare=False)
        self._in_charge(hosted, "name this match's teams")
        rights.require_play(self.caller)
        which, _, wanted = self.text.partition("=" if "=" in self.text else " ")
        if not wanted.strip():
            raise Malformed(
                "Name a team and its new name.", "Type +match/team home = Otters, cyan."
            )
        name, comma, colour = wanted.rpartition(",")
        if not comma:
            name, colour = ("", wanted) if wanted.strip() in COLOURS else (wanted, "")
        if name.strip() and hosted.gathering.fixture:
            raise Illegal("A fixture's teams have their clubs' names.", "Give a colour alone.")
        with hosted.changing_lobby() as lobby:
            side = lobby.find_side(which)
            lobby.set_team(side, name, colour.strip())
        colour = lobby.teams[side].colour
        broadcast.notify(hosted, f"The {side} team is ", _team(lobby, side), f", in {colour}.")

    def do_cancel(self) -> None:
        hosted = self.which_match()
        self._in_charge(hosted, "cancel this match")
        if hosted.match:
            raise Illegal("The match has kicked off.", "Try +match/concede or +ref/abandon.")
        news = f"{hosted.name_of(self.caller)} cancels match {hosted.id}."
        if self.caller not in broadcast.audience(hosted):
            self.tell(news)
        cancelling.cancel(hosted, news)

    def do_again(self) -> None:
        seating.free_to_play(self.caller)
        played = Appearance.objects.filter(person=self.caller.id).select_related("match")
        last = played.order_by("-id").first()
        if last is None:
            raise Illegal("You have not played a match yet.", "+sport shows how to start one.")
        setup = matches.playable_setup(last.match)
        sport = get_sport(setup.sport)
        before = matches.gathering_of(last.match)
        # A stored match may be public only because every match once was.
        publish = bool(setup.options.get("publish") and before.shared is None)
        options = msgspec.convert({**setup.options, "publish": publish}, sport.options_type)
        if setup.practice:
            hosting.practice(self.caller, sport, options)
            return
        rematches = (s for s in live.matches.values() if s.gathering.rematch_of == last.match_id)
        hosted = next(rematches, None)
        if hosted is None:
            lobby = hosting.new_lobby(sport, options)
            lobby.teams = dict(setup.teams)
            for seat in setup.seats:
                if seat.bot:
                    lobby.add_bot(seat.side, seat.bot)
            guests = before.guests if last.match.private else []
            hosted = hosting.open_match(self.caller, lobby, guests=guests, rematch_of=last.match_id)
            hosting.arrive(hosted, self.caller, playing=True)
            others = {seat.person for seat in setup.seats} - {self.caller.id}
            asking = f"{names.shown(self.caller)} wants a rematch: ", link("+match/again"), "."
            for other in filter(None, map(finding.fetch, others)):
                with suppress(Illegal):  # they have been asked often enough
                    rates.spend_notice(self.caller, [news.person(other.id)], "an invitation")
                    output.tell(other, *asking, cast=Cast.of_people([self.caller]))
        seating.join(hosted, self.caller, last.side)
        self._say_what_next(hosted)


def _keep_to(own: Side | None, side: Side) -> None:
    if own not in (None, side):
        raise Illegal("In a fixture, you may change only your own club's team.")


def _team(lobby: Lobby, side: Side) -> Span:
    return Span(lobby.teams[side].name, lobby.teams[side].colour)
