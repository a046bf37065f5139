"""Who may play in a league, and who may change it."""

import re

from sportsgame.store.models import Club, Fixture, League, Member, Sanction
from tests.harness.commands import switches

ANYONE = [
    "table KO", "fixtures KO", "players KO", "options KO", "scorers KO", "discipline KO", "clubs",
    "career", "history A", "trophies", "news", "next", "accept", "decline",
]  # fmt: skip
#: These are for one's own part in a club, and have their own tests.
OWN = ["apply", "rsvp"]
CAPTAIN = [
    "sign A = Cy", "lineup KO 1 = Cy", "release A = Cy", "captain A = Ana", "colour A = red",
    "describe A = Good.", "propose KO 1 = 2999-01-01 8pm", "play KO 1", "rename A = Z",
]  # fmt: skip
STAFF = [
    "found E", "new Other = knockm", "set Other = legs=2", "enter Other = C, D, E",
    "withdraw Other = E", "disband E", "start Other", "date Other round 1 = 2027-05-01 8pm",
    "noshow Other 1 = both", "result Other 1 = 2-1", "warn Other C = late",
    "ban Other Di = 1 = late", "deduct Other C = 1 = late", "undo {latest}", "overdue",
    "result Other 2 = 2-1", "renew Other = Next", "delete Next", "reopen Other 1",
]  # fmt: skip


def stored():
    models = League, Club, Member, Fixture, Sanction
    return [list(model.objects.order_by("id").values()) for model in models]


def changes(player, line):
    """Whether a switch of `+league` changed anything, and its answer."""
    latest = Sanction.objects.values_list("id", flat=True).last()
    before, said = stored(), player.do(f"+league/{line}".format(latest=latest))
    return stored() != before, said


def test_a_season_says_who_plays_and_whether_bots_may(game, knockout):
    ref, ana, bo = knockout("bots=off")
    cy, di = game.players("Cy Di")
    ana.do("+league/sign A = Cy")
    ana.do("+league/lineup 1 = Ana")
    ana.do("+league/play 1")
    assert "open already" in bo.do("+league/play 1")
    assert "Only members of A and B may play." in di.do("+match/join")
    assert "The line-up is Ana." in cy.do("+match/join")
    assert "You play for B." in bo.do("+match/join home")
    for each in (ana, bo):
        each.do("+match/join")
        each.do("+match/ready")
    assert "only your own club's team" in ana.do("+match/kick Bo")
    ref.do("+league/sign B = Ref")
    assert "Ref is in B, and so cannot referee it." in ref.do(f"+ref/take {ana.match.match_id}")
    ref.do("+league/release B = Ref")
    assert ana.do("+match/bot") == "KO does not allow bots."
    assert "A need 3 players, not 1." in ana.do("+match/start")
    ref.do("+league/set KO = bots=on")
    assert "only your own club's team" in ana.do("+match/bot away random")
    ana.do("+match/start")
    assert ana.do("+match/auto") == "KO does not allow +match/auto."
    assert f"Match {ana.match.match_id} is being played" in ref.do("+league/noshow 1 = B")


def test_each_league_switch_is_for_those_with_the_right(game, knockout):
    ref, ana, _ = knockout()
    di, _ = game.players("Di Cy")
    assert switches("+league") == {line.split()[0] for line in ANYONE + OWN + CAPTAIN + STAFF}
    for line in ANYONE:
        changed, said = changes(di, line)
        assert not changed and said and "Only" not in said
    for line in CAPTAIN:
        changed, said = changes(di, line)
        assert not changed and re.match(
            r"Only captain Ana.* staff \(perm\(Builder\)\) may", said
        ), said
        changed, said = changes(ana, line)
        assert changed or said == "Ana is the captain of A.", said
    for line in STAFF:
        changed, said = changes(ana, line)
        assert not changed and said.startswith("Only staff (perm(Builder)) may"), said
        changed, said = changes(ref, line)
        assert changed or line == "overdue", said
    ref.do("+league/sign C = Ref")
    assert "own club" in ref.do("+league/result KO 2 = 9-0")
