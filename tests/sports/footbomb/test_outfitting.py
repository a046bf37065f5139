import pytest

from sportsgame.engine import Refused, Sheet
from sportsgame.sports.footbomb import SPORT, outfitting
from sportsgame.sports.footbomb.chips import Chip, stock
from sportsgame.sports.footbomb.navis import NEW_POWERS, Navi, starter
from sportsgame.sports.footbomb.outfitting import Catalogue, Choices

from .matches import navi

ODD = Chip("Odd One", "Shot", "2", "Near", text="Fires a curveball.", aliases=("Oddity",))
CATALOGUE = Catalogue([ODD, Chip("POPGUN", "Shot", "9", "Far")])


def names(chips):
    return [chip.name for chip in chips]


@pytest.mark.parametrize("index", [0, 1])
def test_the_starters_are_legal_new_navis_with_full_folders(index):
    each = starter(index)
    SPORT.sheet_rules.check_own(each.stats)
    assert (len(each.kit.powers), len(each.kit.folder)) == (NEW_POWERS, each.slots)


def test_a_navi_travels_whole_in_its_sheet():
    assert Navi.of(navi(ODD, "Mascot").sheet()) == navi(ODD, "Mascot")


def test_a_sheet_of_numbers_alone_gets_the_starters_kit():
    assert Navi.of(Sheet({"body": 1})) == Navi(starter(0).stats | {"body": 1}, starter(0).kit)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"soul": 2}, "That makes stats of 3, 2, 2, and a new Navi has 3, 2, 1."),
        ({"charm": 1}, "That makes skills of 3, 2, 2, 1, 1, 1, and a new Navi has 3, 2, 2, 1, 1."),
        ({"sense": 4, "speed": 0}, "That makes skills of 4, 2, 1, 1,"),
    ],
)
def test_players_give_themselves_no_more_than_a_new_navi_has(change, cause):
    with pytest.raises(Refused, match=cause):
        SPORT.sheet_rules.check_own(starter(0).stats | change)


@pytest.mark.parametrize(
    ("change", "argument", "cause"),
    [
        (outfitting.with_powers, "warp shift refresh hp+4", "That is 4 powers and programs"),
        (outfitting.with_powers, "warp, warp", "Warp is there twice."),
        (outfitting.with_powers, "flight", "There is no power or program called 'flight'."),
        (outfitting.with_element, "x" * 21, "An element can be 20 characters at most."),
        (outfitting.with_folder, list(stock().values())[:10], "10 chips, and the folder holds 9."),
        (outfitting.with_folder, [ODD, ODD], "Odd One would be in the folder twice"),
        (outfitting.with_pack, list(stock().values())[:21], "21 chips, and the pack holds 20."),
        (outfitting.without_chips, [ODD], "Neither the folder nor the pack has Odd One."),
    ],
)
def test_an_illegal_kit_is_refused(change, argument, cause):
    with pytest.raises(Refused, match=cause):
        change(navi(), argument)


def test_a_chip_is_in_the_folder_or_the_pack_but_not_both():
    kit = outfitting.with_pack(navi(ODD, "Mascot"), [ODD]).kit
    assert (names(kit.folder), names(kit.pack)) == (["Mascot"], ["Odd One"])


def test_chips_are_found_by_name_alias_or_beginning():
    assert names(CATALOGUE.find_all("oddity, masc")) == ["Odd One", "Mascot"]
    assert names(CATALOGUE.find_all("odd one")) == ["Odd One"]
    assert names(CATALOGUE.find_all("cleaver divots")) == ["Cleaver", "Divots"]


def test_an_imported_chip_replaces_ours_in_a_saved_folder():
    assert Choices.of(navi("Popgun").kit).kit(CATALOGUE).folder[0].damage == "9"


def test_a_search_needs_every_word_and_puts_names_before_text():
    assert names(CATALOGUE.search("curveball")) == ["Curveball", "Odd One"]
    assert names(CATALOGUE.search("guard simple")) == ["Brace", "LowStance"]
