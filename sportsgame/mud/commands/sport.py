"""`+sport`: the sports, their rules and options, sheets and preferences."""

from collections.abc import Iterator

from msgspec import Struct, structs

from sportsgame.engine import Illegal, Malformed, Refused, choose_word, whole_number
from sportsgame.engine.model.options import fields_of, read_settings, split_settings
from sportsgame.engine.sport.registry import all_sports, choose_sport, offered_keys
from sportsgame.engine.sport.sport import AnySport
from sportsgame.engine.text.lines import Line, Words, bold, dim, link, spans, table
from sportsgame.league.zones import read_zone

from .. import clock, counterparts, live
from ..delivery import coaching
from ..delivery.markup import Screen
from ..delivery.wrapping import wrapped
from ..people import finding, names, preferences, rights, stats
from .base import SportsCommand


class CmdSport(SportsCommand):
    """
    Learn the sports, and set your sheet and preferences.

    Usage:
      +sport                              list the sports
      +sport/rules <sport>                its rules and verbs
      +sport/options <sport>              what a match of it can change
      +sport/sheet <sport> [<player>]     your stats, or someone else's
      +sport/set <sport> <stat>=<n> ...   change your stats
      +sport/reset <sport>                go back to the default stats
      +sport/prefs [<name>=<value> ...]   detail, hints, prose, news, time zone

    At a match, you can leave the sport out. A sheet is frozen at kick-off.
    """

    key = "+sport"
    aliases = ["+sports"]

    def _sport(self) -> AnySport:
        """Take a sport's name off the text; failing that, the sport of the caller's match."""
        hosted, before = live.concerning(self.caller), self.text
        try:
            return choose_sport(self.first_word())
        except Refused:
            if hosted is None:
                raise
        self.text = before
        return hosted.sport

    def run(self) -> None:
        if self.text or not offered_keys():
            self.do_rules()
            return
        rows: list[list[Words]] = [["Sport", "What it is", "To play now"]]
        rows += [[s.title, s.tagline, link(f"+match/practice {s.key}")] for s in all_sports()]
        more = spans("Next: ", bold("+sport/rules <sport>"), ", or ", link("help +match"), ".")

        def lines(screen: Screen) -> list[Line]:
            if screen.spoken:
                return [*table(rows, spoken=True), more]
            return [*(spans(bold(str(t)), f": {what}. ", how) for t, what, how in rows[1:]), more]

        self.show(lines)

    def do_rules(self) -> None:
        sport = choose_sport(self.text) if self.text else self._sport()

        def lines(screen: Screen) -> Iterator[Line]:
            yield spans(bold(sport.title), f": {sport.tagline}.")
            for rule in sport.rulebook or sport.primer:
                yield from _paragraph("" if screen.spoken else "- ", rule, screen)
            yield [bold("Verbs")]
            for verb in sport.verbs:
                yield from _paragraph(f"{verb.usage.splitlines()[0]}: ", verb.help, screen)
            if sport.credit:
                yield [dim(sport.credit)]

        self.show(lambda screen: list(lines(screen)))

    def do_options(self) -> None:
        sport = choose_sport(self.text) if self.text else self._sport()
        self.tell(bold(f"{sport.title}'s options"), ", typed after the sport as name=value:")
        self.show(lambda screen: settings_lines(sport.options(), screen))
        options = fields_of(sport.options_type)
        for name, values in sport.presets.items():
            sets = " ".join(f"{key}={options[key].show(value)}" for key, value in values.items())
            self.tell(bold(f"preset={name}"), f" sets {sets or 'nothing'}.")

    def do_sheet(self) -> None:
        if not self.text and not live.concerning(self.caller):
            for sport in all_sports():
                self._show_sheet(sport, self.caller, advise=False)
            self.tell("For more, type ", bold("+sport/sheet <sport>"), ".")
            return
        sport = self._sport()
        self._show_sheet(sport, finding.find_character(self.text) if self.text else self.caller)

    def _show_sheet(self, sport: AnySport, owner: object, advise: bool = True) -> None:
        values = ", ".join(f"{k} {v}" for k, v in stats.sheet_of(owner, sport).stats.items())
        self.tell(bold(f"{owner} in {sport.title}"), f": {values or 'it has no stats'}.")
        trusted = owner == self.caller or rights.may(self.caller, rights.REFEREE)
        if advise and (trusted or not names.is_incognito(owner)):  # an injury could unmask them
            self.show(lambda screen: counterparts.of(sport).sheet_lines(owner, screen.spoken))
        if advise and values and owner == self.caller and stats.own_sheets():
            how = bold(f"+sport/set {sport.key} <stat>=<n> ...")
            self.tell(f"{sport.sheet_rules.advice} To change it, type ".lstrip(), how)

    def _own_sheet(self) -> AnySport:
        if not stats.own_sheets():
            raise Illegal("In this game, stats come from your character.", "Staff can change them.")
        first = self.text.partition(" ")[0]
        if "=" in first and not live.concerning(self.caller):
            name = first.partition("=")[0].lower()
            fitting = [sport for sport in all_sports() if name in stats.ranges(sport)]
            if len(fitting) == 1:
                return fitting[0]
            example = f"+sport/set {(fitting[0].key if fitting else offered_keys()[0])} {first}"
            raise Malformed("Name the sport first.", f"Type it like {example}.")
        return self._sport()

    def do_set(self) -> None:
        sport, changes = self._own_sheet(), {}
        ranges = stats.ranges(sport)
        if not ranges:
            raise Illegal(f"{sport.title} has no stats to set.")
        for setting in split_settings(self.text.replace(",", " ")) or [""]:
            word, _, value = setting.partition("=")
            name = choose_word(word, ranges, "stat")
            if not value:
                raise Malformed(
                    f"{name} needs a value.", f"Type it like {name}={ranges[name].default}."
                )
            changes[name] = whole_number(value, name, ranges[name].least, ranges[name].most)
        stats.set_own(self.caller, sport, changes)
        self._show_sheet(sport, self.caller, advise=False)

    def do_reset(self) -> None:
        sport = self._own_sheet()
        stats.reset_own(self.caller, sport)
        self._show_sheet(sport, self.caller, advise=False)

    def do_prefs(self) -> None:
        if changes := read_settings(preferences.Preferences, split_settings(self.text)):
            if changes.get("timezone"):
                own = preferences.of(self.caller).timezone or "UTC"  # the game's is no clue
                changes["timezone"] = read_zone(changes["timezone"], own, clock.current.now())
            if changes.get("hints"):
                coaching.forget_hints(self.caller)
            chosen = structs.replace(preferences.of(self.caller), **changes)
            preferences.store(self.caller, chosen)
        self.show(lambda screen: settings_lines(preferences.of(self.caller), screen))


def _paragraph(lead: str, text: str, screen: Screen) -> list[Line]:
    if screen.spoken:
        return [spans(lead, text)]
    return wrapped(spans(bold(lead), text), screen.width)


def settings_lines(values: Struct, screen: Screen) -> list[Line]:
    """Each of some options, with its value, its help and its range."""
    lines = []
    for name, option in fields_of(type(values)).items():
        takes = "" if option.allowed == "text" else f" ({option.allowed})"
        lead = f"{name}={option.show(getattr(values, name))}: "
        lines += _paragraph(lead, f"{option.help}{takes}.", screen)
    return lines
