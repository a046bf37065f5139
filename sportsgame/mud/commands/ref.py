"""`+ref`: the referee's kit."""

import re
from typing import Any, cast

from sportsgame.engine import (
    Illegal,
    Malformed,
    Refused,
    Score,
    SeatId,
    Typed,
    bold,
    choose_word,
    link,
    quoted,
    spans,
    tidy,
)
from sportsgame.engine.match.lobby import bot_name
from sportsgame.engine.match.typed import find_verb, hinting, read_move
from sportsgame.engine.model import inputs
from sportsgame.engine.sport.registry import all_sports
from sportsgame.engine.text.reading import MAX_NOTE, duration
from sportsgame.store import matches
from sportsgame.store.models import Appearance, MatchRow

from .. import broadcast, displays, endings, feed, fixtures, hosting, live, output, rights, stats
from ..scripts import MatchScript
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


def read_score(text: str) -> Score:
    """Home's score and away's, from "10-5"."""
    found = re.fullmatch(r"([0-9]{1,4})\s*(?:[-:,\u2013 ]|to)\s*([0-9]{1,4})", text.strip())
    if not found:
        raise Malformed(f"{quoted(text)} is not a score.", "Type home's and then away's: 10-5.")
    return int(found[1]), int(found[2])


def refuse_players(character: Any, match_id: int) -> None:
    """Nobody referees a match that they or their club play in, or have played in."""
    fixtures.refuse_members(character, match_id)
    if Appearance.objects.filter(match=match_id, person=character.id).exists():
        raise Illegal(f"{character.key} plays in this match, and so cannot referee it.", "")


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

    Give your reason after an equals sign: +ref/undo = Ana mistyped. Every ruling is
    announced and logged. Name a match first, as in +ref/score #12 10-5, to rule from
    elsewhere or to correct the score or award a forfeit after full time.
    """

    key = "+ref"

    def dispatch(self) -> None:
        rights.require(self.caller, rights.REFEREE, "referee")
        self.text, _, reason = (part.strip() for part in self.text.partition("="))
        self.reason = reason
        if not self.switches:
            self.run()
            return
        own = [name.removeprefix("do_") for name in dir(type(self)) if name.startswith("do_")]
        here = live.concerning(self.caller)
        sports = [here.sport] if here and not self.text.startswith("#") else all_sports()
        theirs = [n for s in sports for verb in s.rulings for n in (verb.name, *verb.aliases)]
        switch = choose_word(self.switches[0], [*own, *SIGNALS, *theirs], "ruling")
        if switch in own:
            getattr(self, f"do_{switch}")()
        elif switch in SIGNALS:
            self._signal(switch)
        else:
            self._call(switch)

    @property
    def _signed(self) -> dict[str, Any]:
        """Who makes the ruling, and why."""
        return {"by": live.person(self.caller), "why": tidy(self.reason, "A reason", MAX_NOTE)}

    def _whistled(self, bare: bool = False) -> MatchScript:
        """The match to rule on, whose whistle the caller must hold.

        Args:
            bare: The ruling takes no number of its own, so one needs no # to name a match.
        """
        held, here = live.refereeing(self.caller), live.on_pitch(self.caller.location)
        if self.text.startswith("#") or (bare and self.text[:1].isdigit()) or not held:
            script = self.which_match(bare)
        elif here in held or len(held) == 1:
            script = here if here and here in held else held[0]
        else:
            raise Malformed("You referee several matches.", f"Name one, like #{held[0].match_id}.")
        if script not in held:
            holder = script.referee.name if script.referee else "Nobody"
            raise Illegal(f"{holder} holds the whistle of this match.", "Type +ref/take first.")
        script.catch_up()
        return script

    def run(self) -> None:
        script = self.which_match()
        self.show(lambda screen: displays.standing(script, self.caller, screen, drawn=False))
        if script not in live.refereeing(self.caller):
            self.tell("To referee it, type ", link(f"+ref/take {script.match_id}"), ".")
        self.show([spans(bold(f"+ref/{v.usage}"), f": {v.help}") for v in script.sport.rulings])
        self.tell("For the rulings that every sport has, type ", link("help +ref"), ".")

    # The whistle

    def do_take(self) -> None:
        script = self.which_match()
        referee = script.referee
        if referee and referee.id == self.caller.id:
            raise Illegal("You hold the whistle already.", "")
        if referee and not rights.may(self.caller, rights.ADMIN):
            raise Illegal(
                f"{referee.name} holds the whistle.",
                f"They can +ref/give it, and {rights.holders(rights.ADMIN)} can take it.",
            )
        self._hand_over(script, self.caller)

    def do_give(self) -> None:
        script = self._whistled()
        heir = rights.find_character(self._operand())
        if not rights.may(heir, rights.REFEREE):
            raise Illegal(f"{heir.key} may not referee: {rights.holders(rights.REFEREE)} may.", "")
        self._hand_over(script, heir)

    def do_drop(self) -> None:
        self._hand_over(self._whistled(bare=True), None)

    def _hand_over(self, script: MatchScript, heir: Any) -> None:
        to = live.person(heir) if heir else None
        if heir and script.has_seat(heir.id):
            raise Illegal(f"{heir.key} plays in this match, and so cannot referee it.", "")
        sheet = stats.referee_sheet(heir, script.sport) if heir else None
        if heir:
            refuse_players(heir, script.match_id)
            hosting.admit(script, heir)
        if script.match:
            script.submit(inputs.Whistle(to, sheet, **self._signed))
        else:
            with script.editing() as lobby:
                lobby.referee = to
            news = f"{to.name} takes" if to else f"{self.caller.key} gives up"
            broadcast.notify(script, f"{news} the whistle.")
        if self.caller not in broadcast.audience(script):
            self.tell(f"You no longer referee match {script.match_id}.")
            feed.push(self.caller)
        elif heir == self.caller and not live.playing(heir):
            hosting.bring(script, heir)

    # Rulings

    def _operand(self) -> str:
        """The rest of the text; or, as in `+ref/sub Ana = Bo = tired`, what follows the `=`."""
        if not self.text:
            self.text, _, self.reason = (part.strip() for part in self.reason.partition("="))
        return self.text

    def _player(self, script: MatchScript) -> SeatId:
        """Take a player's name, of one word or several, off the text."""
        play = script.underway().play
        for seat in sorted(play.status.seats.values(), key=lambda seat: -len(seat.name)):
            if f"{self.text} ".casefold().startswith(f"{seat.name} ".casefold()):
                self.text = self.text[len(seat.name) :].strip()
                return seat.id
        return play.find_seat(self.first_word())

    def _stranded(self) -> MatchRow | None:
        """The match that the text numbers, if it could not be taken up at the server's start."""
        before, row = self.text, self.numbered()
        if row and row.phase != MatchRow.OVER and row.id not in live.scripts:
            return row
        self.text = before
        return None

    def _signal(self, switch: str) -> None:
        if switch == "abandon" and (row := self._stranded()):
            endings.write_off(row, inputs.Signal("abandon", **self._signed))
            self.tell(f"Match {row.id} is abandoned.")
            return
        script = self._whistled(bare=True)
        if switch == "start" and script.lobby:
            hosting.start(script, self.caller)
            return
        self.reason = self.reason or self.text
        script.submit(inputs.Signal(cast(Any, SIGNALS[switch]), **self._signed))

    def _call(self, switch: str) -> None:
        script = self._whistled()
        match, verb = script.underway(), find_verb(script.sport.rulings, switch)
        if verb is None:
            raise Illegal(f"{script.sport.title} has no ruling {switch}.", "+ref lists its own.")
        with script.guarded():
            typed = Typed(verb.name, tuple(self.switches[1:]), self.text)
            move = match.sport.parse_ruling(match.play, typed)
        script.submit(inputs.Call(move, **self._signed))

    def _add_time(self, to: Any) -> None:
        script, text = self._whistled(), self._operand()
        seconds = duration(text.lstrip("+- "))
        if not 0 < seconds <= MOST_ADDED:
            raise Malformed("The time must be more than nothing, and a day at most.", "")
        signed = -seconds if text.startswith("-") else seconds
        script.submit(inputs.AddTime(signed, to, **self._signed))

    def do_time(self) -> None:
        self._add_time("match")

    def do_extend(self) -> None:
        self._add_time("turn")

    def do_as(self) -> None:
        script = self._whistled()
        match, seat = script.underway(), self._player(script)
        if not self._operand():
            raise Malformed("Which move?", "Type +ref/as <player> <move>.")
        try:
            with script.guarded():
                move = read_move(match, [seat], self._operand()).move
            script.submit(inputs.ActFor(seat, move, **self._signed))
        except Refused as refusal:
            with hinting(match, seat):
                raise refusal

    def do_sub(self) -> None:
        script = self._whistled()
        match, seat = script.underway(), self._player(script)
        name = re.sub(r"(?i)^(with|by) ", "", self._operand())
        if not name:
            raise Malformed("Who comes on?", "Type +ref/sub <player> <other or bot>.")
        leaving = live.fetch(match.status.seats[seat].person)
        if name.lower() == "bot":
            side = match.play.side[seat]
            name = bot_name(each.name for each in match.status.seats.values())
            sheet = match.sport.bot_sheet(match.options, side, match.play.seats[side].index(seat))
            script.submit(inputs.Substitute(seat, name, None, sheet, **self._signed))
        else:
            self._bring_on(script, seat, rights.find_character(name))
        if leaving and leaving not in broadcast.audience(script):
            output.tell(leaving, f"You have been substituted in match {script.match_id}.")

    def _bring_on(self, script: MatchScript, seat: SeatId, character: Any) -> None:
        hosting.free_to_play(character, script)
        sheet, invited = script.frozen_sheet(character), script.gathering.guests
        hosting.admit(script, character)
        try:
            script.submit(
                inputs.Substitute(seat, character.key, character.id, sheet, **self._signed)
            )
        except Refused:
            with script.regathering() as gathering:
                gathering.guests = invited
            raise
        hosting.end_practice(character, but=script)

    def do_sendoff(self) -> None:
        script = self._whistled()
        seat = self._player(script)
        self.reason = self.reason or self.text
        script.submit(inputs.SendOff(seat, **self._signed))

    # The result, before full time or after

    def _finished(self) -> MatchRow | None:
        """The finished match that the text starts by numbering, if it does."""
        if re.fullmatch(r"[0-9]+ +([0-9]+ ?- ?[0-9]+|(?!to )[^\W\d].*)", self.text):
            self.text = f"#{self.text}"  # as in `12 10-5` or `12 red`
        before, row = self.text, self.numbered(bare=False)
        if row is None or row.phase != MatchRow.OVER:
            self.text = before
            return None
        refuse_players(self.caller, row.id)
        return row

    def do_score(self) -> None:
        if row := self._finished():
            endings.correct(row, inputs.SetScore(read_score(self._operand()), **self._signed))
        else:
            self._whistled().submit(inputs.SetScore(read_score(self._operand()), **self._signed))

    def do_forfeit(self) -> None:
        if row := self._finished():
            side = matches.load(row).play.find_side(self._operand())
            endings.correct(row, inputs.Forfeit(side, **self._signed))
        else:
            script = self._whistled()
            side = script.underway().play.find_side(self._operand())
            script.submit(inputs.Forfeit(side, **self._signed))
