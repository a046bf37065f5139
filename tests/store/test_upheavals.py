"""A season survives clubs that vanish, players in two places, and two staff at once."""

import pytest

from sportsgame.engine import Illegal
from sportsgame.league.dates import Dated
from sportsgame.mud import receivers
from sportsgame.mud.leagues import organising
from sportsgame.store import clubs
from sportsgame.store.models import League, Member


def test_a_docked_club_is_withdrawn_and_disbanded_before_the_start(game, client, overview):
    ref = game.player("Ref", "Builder")
    for line in (
        "found A", "found B", "found C", "new Cup = tackleball", "enter = all", "warn C = rude",
        "deduct C = 2 = late", "withdraw Cup = C",
    ):  # fmt: skip
        ref.do(f"+league/{line}")
    assert overview("cup")["notes"] == []
    for line in ("disband C", "start", "result 1 = 1-0"):
        ref.do(f"+league/{line}")
    assert "Champions: " in ref.do("+league/table")
    assert client.get("/sports/league/cup/").status_code == 200
    assert "C lose 2 points (ruled by Ref: late)." in ref.do("+league/discipline")
    number = League.objects.get().sanctions.last().id
    assert "undoes the deduction of C." in ref.do(f"+league/undo {number}")


def test_only_a_signing_that_causes_a_clash_is_refused(game, cup, command_line, tmp_path):
    ref, ana, bo, cy = cup()
    di = game.player("Di")
    for number in range(1, 7):
        ref.do(f"+league/result {number} = 1-0")
    bo.do("+league/sign B = Cy")
    assert "Warning: Cy would play for both A and B in Cup." in ref.do("+league/reopen 1")

    assert ana.do("+league/sign A = Di") == "Di is signed for A."
    assert "Di would play for both A and B" in bo.do("+league/sign B = Di")
    assert "Cy would play for both A and C" in ref.do("+league/sign C = Cy")
    (file := tmp_path / "rosters.csv").write_text("club,name\nA,Cy\nB,Cy\nC,Ed\n")
    assert "1 added" in command_line("import", "rosters", file).stdout
    assert "You are in no club" not in game.player("Ed").do("+league/next")
    assert "is founded" in ref.do("+league/found E = Di")

    ana.do("+league/play 1")
    assert "You are in both clubs." in cy.do("+match/join")
    assert "Di joins A." in di.do("+match/join")


@pytest.mark.parametrize("running", [True, False])
def test_staff_hear_that_a_captain_has_been_deleted(game, cup, date, running):
    ref, ana, bo, cy = cup()
    ana.do("+league/lineup 1 = Ana")
    ana.log_out()
    if not running:
        receivers.disconnect()
    ana.character.delete()
    game.advance() if running else game.restart()
    told = "Ana's character has been deleted, so A have no captain now."
    assert told in ref.transcript + ref.do("+league/news") and told in cy.do("+league/news")
    assert "A have no captain to answer." in bo.do(f"+league/propose 1 = {date(8)}")
    assert "Staff are told." in game.player("Di").do("+league/apply A")
    assert "A's line-up for fixture 1: any of its members." in cy.do("+league/lineup 1")
    assert "has been deleted" in ref.do("+league/captain A = Ana")
    game.restart()
    assert ref.do("+league/news").count(told) == 1


def test_staff_hear_of_a_deleted_captain_who_never_used_their_place(game, command_line, tmp_path):
    ref, ana = game.player("Ref", "Builder"), game.player("Ana")
    ana.log_out()
    (file := tmp_path / "rosters.csv").write_text("Team,Player\nOtters,Ana (c)\nHerons,Bo (c)\n")
    command_line("import", "rosters", file)
    ana.character.delete()
    game.advance()
    assert "Ana's character has been deleted, so Otters have no captain" in ref.heard()
    assert ref.do("+league/clubs") == "Herons: Bo (captain).\nOtters: Ana."


def test_a_bots_body_is_nobodys_deleted_captain(game, command_line, tmp_path):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    game.advance(1)
    bot = next(s.name for s in ana.match.match.status.seats.values() if s.person is None)
    (body,) = (each for each in ana.character.location.contents if each.key == bot)
    (file := tmp_path / "rosters.csv").write_text(f"Team,Player\nOtters,{bot} (c)\n")
    command_line("import", "rosters", file)
    ana.do("+match/leave")
    game.advance(60)
    assert body.pk is None and Member.objects.get().captain


def test_a_roster_does_not_make_a_deleted_character_captain_again(
    game, cup, command_line, tmp_path
):
    _, ana, _, _ = cup()
    ana.log_out()
    ana.character.delete()
    game.advance()
    (file := tmp_path / "rosters.csv").write_text("club,name,captain\nA,Ana,yes\n")
    command_line("import", "rosters", file)
    assert not Member.objects.filter(club__name="A", captain=True).exists()


@pytest.mark.parametrize("head_start", range(1, 5))
def test_of_two_starts_at_once_one_wins_whole(game, head_start):
    """Each is given a step in turn, as the Server would."""
    staff = [game.player(name, "Builder") for name in ("Ref", "Boss")]
    for number in range(40):
        clubs.found(f"Club {number}")
    for line in ("new Cup = tackleball legs=2", "enter = all"):
        staff[0].do(f"+league/{line}")
    dates = 4102516800.0, 4102516800.0 + 3600
    starts = {
        when: organising.start(each.character, League.objects.get(), Dated(when, "UTC"))
        for each, when in zip(staff, dates, strict=True)
    }
    for _ in range(head_start):
        next(starts[dates[0]])
    won, refusals = [], []
    while starts:
        for when in list(reversed(starts)):
            try:
                if next(starts[when], "done") == "done":
                    won.append(when)
                    del starts[when]
            except Illegal as refusal:
                refusals.append(str(refusal))
                del starts[when]
    assert refusals == ["Someone else started Cup at the same time, and theirs holds."]
    stored = League.objects.get().fixtures.values_list("round", "when")
    assert len(stored) == 40 * 39
    assert [*{when - (round - 1) * 7 * 86400 for round, when in stored}] == won


def test_a_club_that_is_withdrawn_during_the_draw_can_be_disbanded(game):
    ref = game.player("Ref", "Builder")
    for line in ("found A", "found B", "found C", "new Cup = tackleball", "enter = all"):
        ref.do(f"+league/{line}")
    next(start := organising.start(ref.character, League.objects.get(), None))
    ref.do("+league/withdraw Cup = C")
    with pytest.raises(Illegal, match="was changed while it was being drawn"):
        next(start)
    assert ref.do("+league/disband C") == "C is disbanded."
    assert "with 1 fixture" in ref.do("+league/start Cup")
