"""`+ref`: the referee's kit."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from evennia.objects.models import ObjectDB
from msgspec import structs

from sportsgame.engine import SIDES, Illegal, Malformed, Move, Refused, SeatId, Typed, name_key
from sportsgame.engine.match.lobby import bot_name, unique_name
from sportsgame.engine.match.match import AnyMatch
from sportsgame.engine.match.typed import find_verb, hinting, play_typed
from sportsgame.engine.model import inputs
from sportsgame.engine.model.seats import Person
from sportsgame.engine.sport.registry import all_sports
from sportsgame.engine.text.durations import duration
from sportsgame.engine.text.lines import bold, link, spans
from sportsgame.engine.text.reading import MAX_NOTE, choose_word, read_score, tidy
from sportsgame.store import matches
from sportsgame.store.models import MatchRow

from .. import live
from ..delivery import broadcast, gmcp, standing
from ..live import HostedMatch
from ..matches import conflicts, hosting, notices, rulings, seating
from ..people import finding, names, rights, stats
from .base import SportsCommand

#: The switches that need nothing but their name, and the `Signal` that each gives.
SIGNALS = {
    "pause": "pause",
    "resume": "resume",
    "hold": "hold",
    "go": "go",
    "stop": "stop_clock",
    "start": "start_clock",
    "undo": "undo",
    "end": "end",
    "abandon": "abandon",
}
MOST_ADDED = 86400


class CmdRef(SportsCommand):
    """
    Referee a match. For staff.

    Usage:
      +ref                                how your match stands, and its own rulings
      +ref/take [<number>]                take the whistle
      +ref/give <staffer>, +ref/drop      hand it over, or put it down
      +ref/pause, +ref/resume             stop everything, and restart it
      +ref/hold, +ref/go                  make moves wait, and call the next play
      +ref/stop, +ref/start               stop and restart the match clock alone
      +ref/time <+2m or -30s>             change the match clock
      +ref/extend <1m>                    give this turn longer
      +ref/as <player> <move>             make a player's move
      +ref/sub <player> <other or bot>    bring someone else on
      +ref/sendoff <player>               take a player out of the match
      +ref/score <10-5>                   correct the score
      +ref/undo                           take back the last play
      +ref/forfeit <team>                 that team loses
      +ref/end                            full time now, with the score as it is
      +ref/abandon                        no result

    Each sport adds rulings, such as +ref/penalty, /ball and /possession.

    Give your reason after an equals sign: +ref/undo = Ana mistyped. If a move has one
    of its own, give the reason after a second. Every ruling is announced and logged. Name
    a match first, as in +ref/score #12 10-5, to rule from elsewhere or to correct the
    score or award a forfeit after full time.
    """

    key = "+ref"

    def dispatch(self) -> None:
        rights.require(self.caller, rights.REFEREE, "referee")
        if not self.switches:
            self.run()
            return
        own, here = self.own_switches(), live.concerning(self.caller)
        if here and not self.text.startswith("#"):
            sports = {here.sport}
        else:
            sports = {*all_sports(), *(hosted.sport for hosted in live.matches.values())}
        theirs = [n for s in sports for verb in s.rulings for n in (verb.name, *verb.aliases)]
        switch = choose_word(self.switches[0], [*own, *SIGNALS, *sorted(theirs)], "ruling")
        self._names = self._names_with_equals(switch) if "=" in self.text else []
        self.text, self.reason = self._halves(self.text)
        if switch in own:
            getattr(self, f"do_{switch}")()
        elif switch in SIGNALS:
            self._signal(switch)
        else:
            self._call(switch)

    def _names_with_equals(self, switch: str) -> list[str]:
        """The names that a ruling could mention, and that hold an `=`. The longest is first."""
        found: list[str] = []
        if switch in ("give", "sub"):
            found += map(names.own, ObjectDB.objects.filter(db_key__contains="="))
            found += map(names.shown, finding.online())
        ids = [hosted.id for hosted in live.refereeing(self.caller)]
        ids += map(int, re.findall(r"^#?([0-9]{1,9}) ", self.text))
        for row in MatchRow.objects.filter(id__in=ids):
            found += [row.home, row.away]
            if (hosted := live.matches.get(row.id)) and hosted.match:
                found += [seat.name for seat in hosted.match.status.seats.values()]
        return sorted((name for name in found if "=" in name.strip("= ")), key=len, reverse=True)

    def _halves(self, text: str) -> tuple[str, str]:
        """The text before the first `=` that is not part of a name, and after."""
        whole = (rf"(?<!\w){re.escape(name)}(?!\w)|" for name in self._names)
        for found in re.finditer(f"(?i){''.join(whole)}=", text):
            if found[0] == "=":
                return text[: found.start()].strip(), text[found.end() :].strip()
        return text, ""

    def _rule(self, match_id: int, kind: Callable[..., inputs.AnyRuling], *terms: Any) -> None:
        """Make a ruling of some kind, signed by the caller and with their reason."""
        why = tidy(self.reason, "A reason", MAX_NOTE)
        hosted = live.matches.get(match_id)
        by = Person(
            self.caller.id, hosted.name_of(self.caller) if hosted else names.shown(self.caller)
        )
        rulings.rule(match_id, kind(*terms, by=by, why=why))

    def _whistled(self, bare: bool = False) -> HostedMatch:
        """The match to rule on, whose whistle the caller must hold.

        Args:
            bare: The ruling takes no number of its own, so one needs no # to name a match.
        """
        held, here = live.refereeing(self.caller), live.on_pitch(self.caller.location)
        if self.text.startswith("#") or (bare and self.text[:1].isdigit()) or not held:
            hosted = self.which_match(bare)
        elif here in held or len(held) == 1:
            hosted = here if here and here in held else held[0]
        else:
            raise Malformed("You referee several matches.", f"Name one, like #{held[0].id}.")
        if hosted not in held:
            holder = hosted.referee.name if hosted.referee else "Nobody"
            raise Illegal(f"{holder} holds the whistle of this match.", "Type +ref/take first.")
        if hosted.runner:
            hosted.runner.catch_up()
        return hosted

    def run(self) -> None:
        hosted = self.which_match()
        self.show(lambda screen: standing.picture(hosted, self.caller, screen))
        if hosted not in live.refereeing(self.caller):
            self.tell("To referee it, type ", link(f"+ref/take {hosted.id}"), ".")
        self.show([spans(bold(f"+ref/{v.usage}"), f": {v.help}") for v in hosted.sport.rulings])
        self.tell("For the rulings that every sport has, type ", link("help +ref"), ".")

    # The whistle

    def do_take(self) -> None:
        hosted = self.which_match()
        referee = hosted.referee
        if referee and referee.id == self.caller.id:
            raise Illegal("You hold the whistle already.")
        if referee and not rights.may(self.caller, rights.ADMIN):
            raise Illegal(
                f"{referee.name} holds the whistle.",
                f"They can +ref/give it, and {rights.holders(rights.ADMIN)} can take it.",
            )
        self._hand_over(hosted, self.caller)

    def do_give(self) -> None:
        hosted = self._whistled()
        heir = finding.find_as_seen(self._operand(), self.caller)[0]
        if not rights.may(heir, rights.REFEREE):
            holders = rights.holders(rights.REFEREE)
            raise Illegal(f"{names.shown(heir)} may not referee: {holders} may.")
        self._hand_over(hosted, heir)
        if not heir.db_sessid:
            self.tell(f"{names.shown(heir)} is logged out, and cannot rule until they are back.")

    def do_drop(self) -> None:
        self._hand_over(self._whistled(bare=True), None)

    def _hand_over(self, hosted: HostedMatch, heir: Any) -> None:
        to = hosted.as_seen(heir) if heir else None
        sheet = stats.referee_sheet(heir, hosted.sport) if heir else None
        if heir:
            conflicts.refuse_interested(heir, hosted.id)
            hosted.note(heir)
        if hosted.match:
            self._rule(hosted.id, inputs.Whistle, to, sheet)
            notices.note_witnesses(hosted)
        else:
            news = f"{to.name} takes" if to else f"{hosted.name_of(self.caller)} gives up"
            with hosted.changing_lobby() as lobby:
                lobby.referee = to
            broadcast.notify(hosted, f"{news} the whistle.")
        if self.caller not in broadcast.audience(hosted):
            self.tell(f"You no longer referee match {hosted.id}.")
            gmcp.push(self.caller)
        elif heir == self.caller and not live.playing(heir) and rights.may(heir, rights.PLAY):
            seating.bring(hosted, heir)
        if heir:
            notices.give(hosted, heir)

    # Rulings

    def _operand(self) -> str:
        """The rest of the text; or, as in `+ref/sub Ana = Bo = tired`, what follows the `=`."""
        if not self.text:
            self.text, self.reason = self._halves(self.reason)
        return self.text

    def _player(self, hosted: HostedMatch) -> SeatId:
        """Take a player's name, of one word or several, off the text."""
        play, self.text = hosted.underway().play, hosted.cast.typed_by(self.caller, self.text)
        for seat in sorted(play.status.seats.values(), key=lambda seat: -len(seat.name)):
            if f"{self.text} ".casefold().startswith(f"{seat.name} ".casefold()):
                self.text = self.text[len(seat.name) :].strip()
                return seat.id
        return play.find_seat(self.first_word())

    def _stranded(self) -> MatchRow | None:
        """The match that the text numbers, if it could not be taken up at the server's start."""
        before, row = self.text, self.numbered()
        if row and row.phase != MatchRow.OVER and row.id not in live.matches:
            return row
        self.text = before
        return None

    def _signal(self, switch: str) -> None:
        if switch == "abandon" and (row := self._stranded()):
            self._rule(row.id, inputs.Signal, "abandon")
            self.tell(f"Match {row.id} is abandoned.")
            return
        hosted = self._whistled(bare=True)
        if switch == "start" and hosted.lobby:
            hosting.start(hosted, self.caller)
            return
        self.reason = self.reason or self.text
        self._rule(hosted.id, inputs.Signal, SIGNALS[switch])

    def _call(self, switch: str) -> None:
        hosted = self._whistled()
        match, verb = hosted.underway(), find_verb(hosted.sport.rulings, switch)
        if verb is None:
            raise Illegal(f"{hosted.sport.title} has no ruling {switch}.", "+ref lists its own.")
        with hosted.running().guarded():
            typed = Typed(verb.name, tuple(self.switches[1:]), self.text)
            move = match.sport.parse_ruling(match.play, typed)
        self._rule(hosted.id, inputs.Call, move)

    def _add_time(self, to: Any) -> None:
        hosted, text = self._whistled(), name_key(self._operand())  # for a phone's minus sign
        seconds = duration(text.lstrip("+- "), most=MOST_ADDED)
        if not 0 < seconds <= MOST_ADDED:
            raise Malformed("The time must be more than nothing, and a day at most.")
        signed = -seconds if text.startswith("-") else seconds
        self._rule(hosted.id, inputs.AddTime, signed, to)

    def do_time(self) -> None:
        self._add_time("match")

    def do_extend(self) -> None:
        self._add_time("turn")

    def do_as(self) -> None:
        hosted = self._whistled()
        match, seat = hosted.underway(), self._player(hosted)
        if not self._operand():
            raise Malformed("Which move?", "Type +ref/as <player> <move>.")
        with hosted.running().guarded():
            move = self._move(match, seat)
        with hinting(match, seat):
            self._rule(hosted.id, inputs.ActFor, seat, move)

    def _move(self, match: AnyMatch, seat: SeatId) -> Move:
        """A move may have an `=` of its own: what follows one is its, if that changes the move."""

        def read(line: str) -> Move:
            return play_typed(match, [seat], Typed.read(line), lambda _, move: move)

        more, reason = self._halves(self.reason)
        short = whole = None
        with suppress(Refused):
            short = read(self.text)
        with suppress(Malformed, Illegal):
            whole = read(f"{self.text} = {more}") if more else None
        if whole and whole != short:
            self.reason = reason
            return whole
        return short or read(self.text)

    def do_sub(self) -> None:
        hosted = self._whistled()
        match, seat = hosted.underway(), self._player(hosted)
        name = re.sub(r"(?i)^(with|by) ", "", self._operand())
        if not name:
            raise Malformed("Who comes on?", "Type +ref/sub <player> <other or bot>.")
        leaving = structs.replace(match.status.seats[seat])
        if name.lower() == "bot":
            side = match.play.side[seat]
            name = bot_name(each.name for each in match.status.seats.values())
            sheet = match.sport.bot_sheet(match.options, side, match.play.seats[side].index(seat))
            self._rule(hosted.id, inputs.Substitute, seat, name, None, sheet)
        else:
            self._bring_on(hosted, seat, finding.find_as_seen(name, self.caller)[0])
        seating.keep_listening(hosted, leaving)

    def _bring_on(self, hosted: HostedMatch, seat: SeatId, character: Any) -> None:
        seating.free_to_play(character, hosted)
        sheet, invited = seating.sheet_for(hosted, character), hosted.gathering.guests
        conflicts.refuse_referee(character, hosted)
        seating.admit(hosted, character)
        others = [each.name for each in hosted.underway().status.seats.values() if each.id != seat]
        name = unique_name(hosted.as_seen(character).name, others)
        hosted.note(character, name)
        try:
            self._rule(hosted.id, inputs.Substitute, seat, name, character.id, sheet)
        except Refused:
            with hosted.changing_gathering() as gathering:
                gathering.guests = invited
            raise
        seating.end_practice(character, but=hosted)
        with suppress(Illegal):  # if the game keeps them where they are, they play from there
            seating.bring(hosted, character)
        notices.give(hosted, character)
        if not character.db_sessid:
            self.tell(f"{name} is logged out, so their turns will time out until they are back.")

    def do_sendoff(self) -> None:
        hosted = self._whistled()
        seat = self._player(hosted)
        self.reason = self.reason or self.text
        leaving = hosted.underway().status.seats[seat]
        self._rule(hosted.id, inputs.SendOff, seat)
        seating.keep_listening(hosted, leaving)

    # The result, before full time or after

    def _finished(self) -> MatchRow | None:
        """The finished match that the text starts by numbering, if it does."""
        if re.fullmatch(r"[0-9]+ +([0-9]+ ?- ?[0-9]+|(?!to )[^\W\d].*)", self.text):
            self.text = f"#{self.text}"  # as in `12 10-5` or `12 red`
        before, row = self.text, self.numbered(bare=False)
        if row is None or row.phase != MatchRow.OVER:
            self.text = before
            return None
        conflicts.refuse_interested(self.caller, row.id)
        return row

    def do_score(self) -> None:
        if row := self._finished():
            number, teams = row.id, [row.home, row.away]
        else:
            hosted = self._whistled()
            number, teams = hosted.id, [hosted.underway().play.team_name(side) for side in SIDES]
        self._rule(number, inputs.SetScore, read_score(self._operand(), teams))

    def do_forfeit(self) -> None:
        if row := self._finished():
            side = matches.load(row).play.find_side(self._operand())
            self._rule(row.id, partial(inputs.Forfeit, late=True), side)
        else:
            hosted = self._whistled()
            side = hosted.underway().play.find_side(self._operand())
            self._rule(hosted.id, inputs.Forfeit, side)
