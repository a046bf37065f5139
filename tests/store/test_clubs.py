"""Joining a club, its name and colours, and its seasons."""

from sportsgame.store.models import Carried


def test_a_player_applies_and_the_captain_answers(game, cup):
    ref, ana, bo, _ = cup()
    di = game.player("Di")
    ana.heard()
    assert di.do("+league/apply A") == "You apply to A. Its captain is told."
    assert ana.heard() == "Di applies to join A. Type +league/accept Di or +league/decline Di."
    assert "applied to A already" in di.do("+league/apply A")
    di.do("+league/apply B")
    di.do("+league/apply C")
    assert "Di applies to join C. Type +league/accept Di for C" in ref.do("+league")
    assert ana.do("+league/decline") == di.heard() == "A decline Di's application."
    assert bo.do("+league/accept Di") == di.heard() == "Di is signed for B."
    assert "would play for both" in ref.do("+league/sign C = Di")
    assert di.do("+league/accept") == "Nothing is waiting for your answer."


def test_a_signing_can_be_declined(game, cup):
    _, ana, _, _ = cup()
    di = game.player("Di")
    ana.do("+league/sign A = Di")
    assert di.do("+league").startswith("A have signed you. Type +league/accept A or")
    assert di.do("+league/decline") == "You decline your signing for A."
    assert ana.heard() == "Di declines their signing for A."
    assert ana.do("+league/clubs A") == "A: Ana (captain) and Cy."
    assert "Di" not in ana.do("+league/history A")


def test_with_two_things_waiting_an_answer_must_name_one(game, cup, date):
    _, ana, bo, _ = cup()
    game.player("Di").do("+league/apply A")
    bo.do(f"+league/propose 1 = {date(8)}")
    assert ana.do("+league/accept") == "More than one thing waits for you. Add Cup 1 or Di."
    assert "by agreement" in ana.do("+league/accept Cup 1")
    assert ana.do("+league/accept") == "Di is signed for A."


def test_a_club_has_a_name_a_colour_and_a_description(cup, overview, command_line, tmp_path):
    ref, ana, bo, cy = cup()
    ref.do("+league/result 1 = 5-0")
    assert "called B already" in ana.do("+league/rename A = B")
    ana.do("+league/rename A = Otters")
    assert cy.heard().endswith("A are now called Otters.")
    assert overview("cup")["table"][0]["club"] == "Otters"
    assert "Once called A." in cy.do("+league/history")
    (tmp_path / "old.csv").write_text("club,name\nA,Cy")
    assert "1 unchanged" in command_line("import", "rosters", tmp_path / "old.csv").stdout
    ana.do("+league/describe Otters = We |rswim|n, $pad(fast).")
    assert bo.do("+league/clubs Otters").endswith("We |rswim|n, $pad(fast).")
    assert "400" in ana.do(f"+league/describe Otters = {'x' * 401}")
    for club in ("Otters", "D"):
        ref.do(f"+league/colour {club} = green")
    ana.do("+league/play 4")
    assert [team.colour for team in ana.match.hosted.lobby.teams.values()] == ["green", "blue"]


def play_out(ref):
    for number, score in enumerate(("1-0", "0-0", "1-0", "0-1", "0-1", "1-0"), 1):
        ref.do(f"+league/result {number} = {score}")


def ratings(league):
    return {row["club"]: row["rating"] for row in league["table"]}


def test_a_league_is_renewed_once_it_is_over_with_its_options(cup, overview):
    ref, *_ = cup("win=2 sendoff_ban=1")
    assert "Cup is not over yet." in ref.do("+league/renew Cup = Two")
    play_out(ref)
    assert "A league needs a name" in ref.do("+league/renew Cup")
    ref.do("+league/renew Cup = Two")
    assert "renewed already, as Two" in ref.do("+league/renew Cup = Three")
    assert ref.do("+league/options Two") == ref.do("+league/options Cup").replace("Cup", "Two")
    assert ratings(overview("two")) == ratings(overview("cup"))
    ref.do("+league/delete Two")
    assert "Three follows Cup" in ref.do("+league/renew Cup = Three")


def test_a_correction_reaches_the_ratings_of_later_seasons(game, cup, overview):
    ref, *_ = cup()
    play_out(ref)
    for line in ("renew Cup = Two", "start Two"):
        ref.do(f"+league/{line}")
    play_out(ref)
    ref.do("+league/renew Two = Three")
    before = ratings(overview("three"))
    ref.do("+league/result Cup 1 = 0-9")
    after = ratings(overview("three"))
    assert after["A"] < before["A"] and after == ratings(overview("two"))
    assert Carried.objects.all().delete()[0] == 6
    assert ratings(overview("three")) == after


def test_staff_answer_for_a_club_whose_captain_has_left(game, cup):
    ref, ana, _, cy = cup()
    ana.do("+league/release A = Ana")
    assert all("A have no captain now." in each.heard() for each in (ref, cy))
    di = game.player("Di")
    di.do("+league/apply A")
    assert "Di applies to join A." in ref.do("+league")
    assert ref.do("+league/decline Di") == "A decline Di's application."
    assert "applies" not in ref.do("+league")


def test_no_club_takes_anothers_old_name(cup):
    _, ana, bo, _ = cup()
    ana.do("+league/rename A = Ants")
    assert bo.do("+league/rename B = a").startswith("Ants were once called a.")


def test_a_deleted_season_tells_its_clubs(cup):
    ref, _, _, cy = cup()
    assert ref.do("+league/delete Cup") == cy.heard() == "Cup is deleted."
