"""A league's records and discipline do not say who wore a mask."""

import pytest

from sportsgame.engine import get_sport

MASK = "a hooded figure"


@pytest.fixture
def masks(settings):
    settings.SPORTSGAME_NAMES = lambda character: character.db.mask or character.key


def play(ref, fixture, *players):
    ref.do(f"+league/play {fixture}")
    for each in players:
        each.do("+match/join")
    assert "Kick-off!" in ref.do("+match/start")


def played(reader):
    rows = reader.do("+league/players").splitlines()[1:]
    return {row.split("  ")[0]: int(row.split("  ", 1)[1].split()[0]) for row in rows}


def test_a_disguise_has_a_record_of_its_own(cup, masks):
    ref, _, bo, cy = cup("legs=2")
    for fixture, mask in ((1, None), (7, MASK)):
        cy.character.db.mask = mask
        play(ref, fixture, bo, cy)
        ref.do("+ref/end")
    assert played(bo) == {"Bo": 2, "Cy": 1, MASK: 1}
    assert played(ref) == {"Bo": 2, "Cy": 2}
    for reader, matches in ((bo, "1"), (cy, "2"), (ref, "2")):
        assert reader.do("+league/career Cy").splitlines()[2].split()[1] == matches


@pytest.mark.parametrize(("options", "mask"), [("", MASK), ("private=on", None)])
def test_a_sending_off_that_was_secret_makes_a_ban_that_is(cup, masks, options, mask):
    ref, ana, bo, cy = cup(f"sendoff_ban=1 {options}")
    ana.do("+league/lineup 4 = Cy")
    cy.character.db.mask = mask
    play(ref, 1, ana, bo, cy)
    ref.do(f"+ref/sendoff {mask or 'Cy'} = biting")
    ref.do("+ref/end")
    for each in (ana, bo):
        for line in ("discipline", "news", "lineup 4"):
            each.do(f"+league/{line}")
        assert "banned" not in each.transcript
    for each in (cy, ref):
        assert "Cy is banned for 1 fixture" in each.do("+league/discipline")
    assert ana.do("+league/lineup 4 = Ana, Cy") == "Cy is banned for 1 more fixture."


def test_nor_does_an_injury_give_a_mask_away(game, masks):
    from sportsgame.mud.sports.knockm import infirmary

    ana, bo, ref = *game.players("Ana Bo"), game.player("Ref", "Builder")
    infirmary.carry(bo.character, 1, 4, get_sport("knockm").options())
    assert "Damage 4" in ana.do("+sport/sheet knockm Bo")
    bo.character.db.mask = MASK
    seen = ["Damage 4" in each.do("+sport/sheet knockm Bo") for each in (ana, bo, ref)]
    assert seen == [False, True, True]
