"""`+navi` and `+chips`: building a Navi, and reading the game's chips."""

import re
from math import ceil

from sportsgame.engine import Malformed, choose_word, quoted, whole_number
from sportsgame.engine.model.options import split_settings
from sportsgame.engine.text.lines import Line, bold, counted, dim, link, listing, spans
from sportsgame.sports.footbomb import SPORT, outfitting
from sportsgame.sports.footbomb.chips import CATEGORIES, Chip
from sportsgame.sports.footbomb.display import cards
from sportsgame.sports.footbomb.navis import POWERS, PROGRAMS, Navi, read_order

from ... import counterparts, live
from ...commands.base import SportsCommand
from ...people import finding, names, rights
from . import locker

PAGE = 25

_READING = r"(?P<who>.*?)(?:(?:^|:? )(?P<which>[12]))?"
_WHICH = r"(?:(?P<which>[12])(?: |$))?(?P<rest>.*)"
_CHANGING = rf"(?:(?P<who>[^:,=]+):(?: |$))?{_WHICH}"


class CmdNavi(SportsCommand):
    """
    Read and build your Footbomb Navis.

    Usage:
      +navi [<player>]                      a Navi's sheet
      +navi/name <name>                     its name, or none
      +navi/desc <text>                     how it looks, or none
      +navi/set <stat>=<n> ...              its stats and skills
      +navi/element <element>               its element, which can be anything
      +navi/powers [<power>, ...]           its three powers and programs
      +navi/add <chip>, ...                 put chips in its folder
      +navi/remove <chip>, ...              take chips out of its folder or pack
      +navi/folder <chip>, ...              set its whole folder
      +navi/pack <chip>, ...                set its spare chips, for swaps
      +navi/order [<reaction> <order>]      the standing orders that it starts with
      +navi/reset                           go back to the starter

    You have a second Navi, for when you play both of a team's. Put a 2 first:
    +navi 2, +navi/set 2 body=3. A match keeps each Navi as it was at kick-off.
    If you go by another name then, it leaves out the name and the description.

    Staff can change anyone's, and pass a new Navi's limits: +navi/set Ana: 2 mind=4
    """

    key = "+navi"
    aliases = ["+navis"]

    def dispatch(self) -> None:
        """Every form starts by saying whose Navi it means, and which."""
        self.staff = rights.may(self.caller, rights.REFEREE)
        found = _parts(_CHANGING if self.switches else _READING, self.text)
        prose = self.switches and any(s.startswith(self.switches[0]) for s in ("desc", "name"))
        if prose and found["who"] and not finding.named(found["who"]):
            found = _parts(_WHICH, self.text)  # its colon is part of the prose
        self.owner = finding.find_character(found["who"]) if found.get("who") else self.caller
        self.nth, self.text = int(found["which"] or 1) - 1, found.get("rest", "")
        if self.switches and self.owner != self.caller:
            rights.require(self.caller, rights.REFEREE, "change someone else's Navi")
        self.sport, self.catalogue = counterparts.in_use(SPORT), locker.catalogue()
        self.navi = locker.navi_of(self.owner, self.sport, self.nth, self.catalogue)
        super().dispatch()

    @property
    def title(self) -> str:
        """Whose Navi this is."""
        owner = names.own(self.owner)
        return f"{owner}'s second Navi" if self.nth else f"{owner}'s Navi"

    def run(self) -> None:
        navi = self.navi
        self.tell(bold(self.title))
        self.show([*cards.persona_lines(navi), *cards.stat_lines(navi), cards.kit_line(navi)])
        self.show(lambda screen: self._chip_lines(navi, screen.spoken))
        if self.owner == self.caller:
            self.tell(
                "To change it, see ", link("help +navi"), "; for chips, ", link("+chips"), "."
            )

    def _chip_lines(self, navi: Navi, spoken: bool) -> list[Line]:
        folder = cards.chip_table(navi.kit.folder, spoken) if navi.kit.folder else []
        return [_fullness(navi), *folder, _pack(navi)]

    def _changed(self, *lines: Line) -> None:
        hosted = live.playing(self.owner)
        later = " from its next match" if hosted and hosted.match else ""
        self.show([spans(bold(self.title), f" is changed{later}."), *lines])

    def _refit(self, navi: Navi, *lines: Line) -> None:
        locker.save_kit(self.owner, self.nth, navi.kit)
        self._changed(*lines)

    def _restock(self, navi: Navi) -> None:
        chips = listing(chip.name for chip in navi.kit.folder)
        self._refit(navi, spans(_fullness(navi), f" {chips}." if chips else ""), _pack(navi))

    def _restyle(self, navi: Navi) -> None:
        locker.save_persona(self.owner, self.nth, navi.persona)
        self._changed(*cards.persona_lines(navi))
        if self.owner == self.caller and names.is_incognito(self.caller):
            how = "are in disguise" if names.is_masked(self.caller) else "go by a description"
            self.tell(f"While you {how}, matches leave out its name and description.")

    def _chips(self) -> tuple[Chip, ...]:
        if not self.text:
            raise Malformed("Name some chips, or type none.", "+chips lists them.")
        return () if self.text.lower() == "none" else self.catalogue.find_all(self.text)

    def do_name(self) -> None:
        self._restyle(outfitting.with_name(self.navi, self.text.removeprefix("=")))

    def do_desc(self) -> None:
        self._restyle(outfitting.with_description(self.navi, self.text.removeprefix("=")))

    def do_set(self) -> None:
        ranges, numbers = self.sport.sheet_rules.stats, dict(self.navi.stats)
        for setting in split_settings(self.text.replace(",", " ")) or [""]:
            word, _, value = setting.partition("=")
            name = choose_word(word, ranges, "stat or skill")
            numbers[name] = whole_number(value, name, ranges[name].least, ranges[name].most)
        locker.save_stats(self.owner, self.sport, self.nth, numbers, limited=not self.staff)
        navi = Navi(numbers, self.navi.kit)
        self._changed(*cards.stat_lines(navi), cards.kit_line(navi), _fullness(navi))

    def do_element(self) -> None:
        navi = outfitting.with_element(self.navi, self.text)
        self._refit(navi, cards.kit_line(navi))

    def do_powers(self) -> None:
        if self.text:
            navi = outfitting.with_powers(self.navi, self.text, limited=not self.staff)
            self._refit(navi, cards.kit_line(navi), _fullness(navi))
            return
        self.show([spans(bold(name), f": {does}") for name, does in (POWERS | PROGRAMS).items()])
        self.tell(cards.kit_line(self.navi), " Choose like this: +navi/powers warp, shift, hp+4")

    def do_add(self) -> None:
        self._restock(outfitting.with_folder(self.navi, self.navi.kit.folder + self._chips()))

    def do_remove(self) -> None:
        self._restock(outfitting.without_chips(self.navi, self._chips()))

    def do_folder(self) -> None:
        self._restock(outfitting.with_folder(self.navi, self._chips()))

    def do_pack(self) -> None:
        self._restock(outfitting.with_pack(self.navi, self._chips()))

    def do_order(self) -> None:
        navi = self.navi
        if self.text:
            navi = outfitting.with_order(navi, *read_order(self.text))
            self._refit(navi)
        self.show(lambda screen: cards.order_table(navi.kit.orders, screen.spoken))

    def do_reset(self) -> None:
        if self.text:
            raise Malformed(
                f"{quoted(self.text)} cannot follow +navi/reset.", "Type 1, 2 or nothing."
            )
        locker.reset(self.owner, self.sport, self.nth)
        self.navi = locker.navi_of(self.owner, self.sport, self.nth, self.catalogue)
        self.run()


def _parts(pattern: str, text: str) -> dict[str, str]:
    found = re.fullmatch(pattern, text)
    assert found, "every part of each pattern is optional"
    return found.groupdict("")


def _fullness(navi: Navi) -> Line:
    count = len(navi.kit.folder)
    over = f", so the last {count - navi.slots} will start in the pack."
    held = f"Folder: {counted(count, 'chip')} in {navi.slots} slots"
    return spans(held, over if count > navi.slots else ".")


def _pack(navi: Navi) -> Line:
    return spans(f"Pack: {listing(chip.name for chip in navi.kit.pack) or 'empty'}.")


class CmdChips(SportsCommand):
    """
    Search and read Footbomb's chips.

    Usage:
      +chips                        how many there are, by category
      +chips <name>                 read one
      +chips <words> [page <n>]     search names, categories, ranges, tags and text
      +chips all [page <n>]         list them all

    For example: +chips shot near, +chips guard, +chips heal. To take one, see help +navi.
    """

    key = "+chips"

    def run(self) -> None:
        catalogue = locker.catalogue()
        found = re.fullmatch(r"(?i)(.*?) ?\bpage (\S+)", self.text)
        words, page = found.groups() if found else (self.text, "1")
        if not self.text:
            self._summary(list(catalogue.chips.values()))
        elif chip := catalogue.named(words):
            self.show(cards.chip_card(chip))
        else:
            self._list(
                catalogue.search("" if words.lower() == "all" else words), words or "all", page
            )

    def _summary(self, chips: list[Chip]) -> None:
        self.tell(bold(f"Footbomb has {counted(len(chips), 'chip')}."))
        for category in CATEGORIES:
            number = sum(chip.category == category for chip in chips)
            self.tell(link(f"+chips {category.lower()}"), f": {number}")
        self.tell(dim("To read one, type +chips <name>; to search, +chips <words>."))

    def _list(self, chips: list[Chip], words: str, typed_page: str) -> None:
        if not chips:
            raise Malformed(f"No chip matches {quoted(words)}.", "Try fewer words, or just +chips.")
        if len(chips) == 1:
            self.show(cards.chip_card(chips[0]))
            return
        pages = ceil(len(chips) / PAGE)
        page = whole_number(typed_page, "The page", 1, pages)
        self.show(lambda screen: cards.chip_table(chips[(page - 1) * PAGE :][:PAGE], screen.spoken))
        # The words are the player's own, so they are shown but never made a link.
        more = f" Next: +chips {words} page {page + 1}" if page < pages else ""
        where = f", page {page} of {pages}" if pages > 1 else ""
        self.tell(f"{len(chips)} chips{where}.{more}")
