import pytest

from sportsgame.engine import Illegal, Typed
from sportsgame.engine.model.inputs import Act
from sportsgame.sports.knockm import SPORT
from sportsgame.sports.knockm.notation.parsing import referees_roll

from .matches import arrange, fate, hits, knockm, player, refusal, rolls, text, watch


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("swing d", hits(2)),
        ("SWING at DI", hits(2)),
        ("+roll Ana=Beater vs Di=Broomflying", hits(2)),
        ("+roll ana = beater VS. di = broom", hits(2)),
        ("+roll Beater vs Di=Broomflying", hits(2)),
        ("+roll me=Beater + Body vs Di=Broomflying + Reaction", hits(2)),
        ("+roll Ana=Beater+5 vs Di=Broomflying", watch(1, 2) + hits(2, of=11)),
        ("+roll Ana=Beater - 4 vs Di=Broomflying", watch(1, 2) + hits(2, of=2)),
    ],
)
def test_forms_of_a_swing(line, dice):
    match = knockm()
    match.play("Ana", line, dice + hits(1))
    assert fate(match, "Di")[0] != "in"


@pytest.mark.parametrize(
    ("name", "line", "why"),
    [
        ("Ana", "swing", "Which opponent? Choose Dan, Dale or Flo."),
        ("Ana", "swing Zed", "There is no opponent called 'Zed'. Choose Dan, Dale or Flo."),
        ("Ana", "swing Da", "'Da' could be Dan or Dale."),
        ("Ana", "swing Bo", "Bo is on your team."),
        ("Ana", "swing Ana", "Swing at an opponent."),
        ("Ana", "swing/hard Flo", "There is no swing called 'hard'."),
        ("Bo", "swing Flo", "It is not your turn. Waiting for Ana to swing."),
        ("Bo", "+roll Bo=Beater vs Flo=Broomflying", "It is not your turn."),
        ("Bo", "+roll Beater", "It is not your turn."),
        ("Bo", "+roll Ana=Beater vs Flo=Broomflying", "Only Ana can roll for Ana."),
        ("Ana", "+roll Ana=Beater vs Bo=Broomflying", "Bo is on your team."),
        ("Ana", "+roll Ana=Beater+3 vs Flo=Broomflying", "The rules give no such modifier"),
        ("Ana", "+roll Ana=Beater vs Flo=Broomflying-4", "The rules give no such modifier"),
        ("Ana", "+roll Beater+9", "The rules give no such modifier"),
        ("Ana", "+roll Beater-4", "A swing is Beater against a target's Broomflying."),
        ("Ana", "+roll Ana=Charms vs Flo=Broomflying", "A swing is Beater against"),
        ("Ana", "+roll Ana=Beater+Mind vs Flo=Broomflying", "A swing is Beater against"),
        ("Ana", "+roll Ana=Beater vs Flo=Broomflying+Mind", "A target dodges with"),
        ("Ana", "+roll Ref=Awareness vs. Ana=Stealth", "The match rolls Awareness"),
        ("Ana", "+roll Ana=Broom+Reaction vs Flo=Broom+Reaction", "The match rolls initiative"),
        ("Ana", "+roll/force Bo=Broomflying + Reaction", "Only the referee can force a roll."),
        ("Ana", "+roll", "Roll what?"),
        ("Ana", "+roll Juggling", "There is no skill or attribute called 'juggling'."),
        ("Ana", "+roll Beater + Stealth", "A roll adds one skill to one attribute."),
        ("Ana", "+roll 3d6", "'3d6' is not a roll."),
        ("Ana", "+roll Beater vs Beater vs Beater", "A roll has two sides at most."),
        ("Ana", "recall Bo", "Your team has no return to give this round."),
        ("Ana", "pleave", "You are still in the match."),
    ],
)
def test_bad_input_gets_one_line_and_rolls_nothing(name, line, why):
    assert refusal(knockm(away=["Dan", "Dale", "Flo"]), name, line).startswith(why)


def test_a_prefix_means_the_opponent_in_play_but_a_whole_name_means_its_owner():
    match = arrange(knockm(home=["Al", "Bo", "Cy"], away=["Alan", "Bob", "Bobby"]), ["Bob"])
    assert "is on your team" in refusal(match, "Al", "swing Bo")
    assert "Bob is out already" in refusal(match, "Al", "swing bob")
    match.play("Al", "swing a", rolls(2, 1))
    assert fate(match, "Alan")[0] == "sidelined"


def test_a_name_full_of_markup_is_typed_and_told_as_it_is():
    name = "|r{who}$You()"
    match = knockm(away=[name, "Ed", "Flo"])
    assert f"{name} OUT!" in match.play("Ana", f"swing {name}", rolls(2, 1))


def test_a_lone_skill_is_rolled_for_show():
    match = knockm()
    told = match.play("Ana", "+roll Beater", hits(3))
    assert told.startswith("<FS3> Ana rolls Beater: Good Success (3).")
    assert (match.awaited, fate(match, "Ana")) == (["Ana"], ("in", 0, 0))


def test_the_referee_forces_a_roll_out_of_turn_or_a_swing_in_turn():
    match = knockm(referee=True)
    play = match.match.play
    told = match.submit(Act(*referees_roll(play, "Ed=Broomflying + Reaction", "Ref")), hits(1))
    assert "Ed rolls Broomflying + Reaction: Success (1)." in told
    with pytest.raises(Illegal, match="not Ed's turn"):
        referees_roll(play, "Ed=Beater vs Ana=Broomflying", "Ref")
    match.submit(Act(*referees_roll(play, "Ana=Beater vs Ed=Broomflying", "Ref")), rolls(2, 1))
    assert fate(match, "Ed")[0] == "sidelined"


def test_pleave_is_only_a_walk_for_the_eliminated():
    match = arrange(knockm(), eliminated=["Di"])
    assert "stands" in match.play("Di", "pleave")
    assert player(match, "Di").in_stands
    assert not match.match.status.seats[match.seat("Di")].gone
    assert refusal(match, "Di", "pleave") == "You are in the stands already."


@pytest.mark.parametrize("line", ["pmove E1", "penter D1"])
def test_the_match_says_that_it_moves_the_players(line):
    match = knockm().match
    answer = SPORT.answer(match.play, None, Typed.read(line), match.voice())
    assert "moves the players itself" in text(answer)
