"""Figures with names: a coach's, and a player's own."""

import pytest

from sportsgame.engine import Refused, Sheet
from sportsgame.engine.conformance import check_sport
from sportsgame.engine.model.inputs import SendOff, Signal, Substitute
from sportsgame.engine.testing import REFEREE
from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.teams import KeptTeam
from tests.sports.piggyback.positions import E, Game, position

OURS = KeptTeam(names={1: "Daisy", 2: "Little Pip", 3: "Bo"})
THEIRS = KeptTeam("quarrymen", {1: "Daisy"})


def kicked_off(*settings, home=("Ana",), ours=OURS, theirs=THEIRS):
    """Home's first turn, with the ball loose at i6."""
    sheets = {"Ana": ours.on(Sheet()), "Bo": theirs.on(Sheet())}
    settings = ("preset=quick", *settings)
    return Game(SPORT, home, ["Bo"], *settings, dice=[1, 1, E, E], sheets=sheets, referee=True)


def test_names_show_with_their_shirts_and_survive_being_stored():
    game = kicked_off()
    game.arranged()
    assert game.do("climb 2 on 1").startswith("Little Pip 2 climbs")
    assert game.entries[-1].events[0].carrier == ("Daisy", 1)
    assert "Little Pip 2 (Urchin)" in game.ask("team")
    assert "Daisy 21 (Ox)" in game.ask("team blue")
    titles = [shape.title for shape in SPORT.scene(game.match.play, game.match.voice()).shapes]
    assert "Daisy 1 at e7, carrying Little Pip 2" in titles
    assert game.refusal("move 2 to c3").startswith("Little Pip 2 has acted this turn.")


def test_a_figure_cannot_pass_for_a_player():
    assert str(kicked_off().state.figures[3]) == "Slinger 3"


@pytest.mark.parametrize(
    "line", ["climb little pip on Daisy 1", "climb PIP on 1", "climb Little Pip 2 on Ox 1"]
)
def test_a_name_can_be_typed_for_a_number(line):
    game = kicked_off()
    game.do(line)
    assert game[2] == "e7 riding"


def test_a_name_that_both_teams_use_needs_its_number():
    refusal = kicked_off().refusal("climb pip on daisy")
    assert refusal == "'daisy' could be Daisy 1 or Daisy 21. Type the number."


def test_the_words_of_the_game_keep_their_meaning():
    game = kicked_off(ours=KeptTeam(names={2: "Ball Hog", 4: "Red"}))
    game.do("move hog to ball!", 6)
    assert game.ball == 2
    assert game.rule("rerolls red 4").endswith("Red now have 4 re-rolls.")


@pytest.mark.parametrize(
    ("option", "team", "fielded"),
    [("pick", THEIRS, "quarrymen"), ("kept", THEIRS, "quarrymen"), ("kept", OURS, "drovers"),
     ("tumblers", THEIRS, "tumblers")],
)  # fmt: skip
def test_a_kept_roster_is_fielded_unless_the_match_names_one(option, team, fielded):
    assert kicked_off(f"away_roster={option}", theirs=team).state.rosters["away"] == fielded


@pytest.mark.parametrize(
    ("name", "cause"),
    [("R2", "more than letters"), ("|rRed", "more than letters"), ("x" * 21, "20 characters"),
     ("...", "needs a letter"), ("\u3164", "can be seen"), ("the ball", "means something else"),
     ("Urchin", "means something else"), ("DAISY", "1 and 4 cannot both")],
)  # fmt: skip
def test_a_bad_name_is_refused(name, cause):
    with pytest.raises(Refused, match=cause):
        OURS.renamed({4: name})


def test_a_friend_is_a_figure_and_has_its_feats():
    game = position("1 s6", ball=1, home=("Ana", "Cyd"))
    assert game.do("become 1", who="Cyd") == "Cyd takes the field as Man 1."
    game.play("Cyd", "move cyd to goal")
    (moment,) = SPORT.moments(game.entries[-1].events, game.match.voice())
    assert (moment.who, game.entries[-1].events[1].who) == ("Cyd", ("Cyd", 1))
    assert game.match.status.tally == {"Cyd": {"touchdowns": 1}}


def test_a_character_is_not_called_he():
    game = position("1 j6 prone")
    game.do("become 1")
    assert game.do("stand ana") == "Ana 1 stands up."


def test_a_figure_gets_its_old_name_back():
    game = kicked_off(home=("Ana", "Cyd"))
    one, two = game.state.figures[1], game.state.figures[2]
    game.do("assign pip as Cyd")
    assert (str(two), game.state.owners) == ("Cyd 2", {2: "h2"})
    game.do("become 1", who="Cyd")
    assert (str(one), str(two)) == ("Cyd 1", "Little Pip 2")
    assert game.do("become nobody", who="Cyd") == "Cyd leaves Daisy 1 to play on alone."
    game.do("become 1", who="Cyd")
    game.do("assign 1 to Ana")
    assert str(one) == "Daisy 1"
    game.do("become 1", who="Cyd")
    game.submit(SendOff("h2", by=REFEREE))
    assert str(one) == "Daisy 1"


def test_a_character_outlasts_an_undo_and_follows_a_substitution():
    game = kicked_off(home=("Ana", "Cyd"))
    game.do("done 4")
    game.do("become 2", who="Cyd")
    game.submit(Signal("undo", by=REFEREE))
    assert str(game.state.figures[2]) == "Cyd 2"
    game.submit(Substitute("h2", "Dee", 9, Sheet(), by=REFEREE))
    assert str(game.state.figures[2]) == "Dee 2"
    assert game.do("done 2") == "Dee 2 is done for the turn."
    game.submit(Substitute("h2", "Eve", 10, Sheet(), by=REFEREE))
    game.submit(Signal("undo", by=REFEREE))
    assert str(game.state.figures[2]) == "Eve 2"


@pytest.mark.parametrize(
    ("who", "line", "cause"),
    [("Dee", "become 2", "Cyd 2 is Cyd's to play."), ("Dee", "become 5", "is Cyd's to play."),
     ("Dee", "assign 4 as Cyd", "Only your coach"), ("Ana", "assign 4 as Bo", "other team"),
     ("Dee", "become 21", "plays for Blue"), ("Dee", "become 4 6", "one figure"),
     ("Dee", "become nobody", "not one of the figures"), ("Cyd", "become 2", "already")],
)  # fmt: skip
def test_becoming_is_refused(who, line, cause):
    game = kicked_off(home=("Ana", "Cyd", "Dee"))
    game.do("assign 2 as Cyd")
    game.do("assign 5 to Cyd")
    assert cause in game.refusal(line, who)


def test_conforms_with_names_in_practice():
    def sheet_of(entrant, index):
        return THEIRS.on(Sheet())

    check_sport(SPORT, "preset=practice", "turns=2", seeds=[1], sheet_of=sheet_of, scrutiny=0.1)
