"""A match outlasts the deletion of its ball, pitch, players and referee."""

import pytest
from evennia.utils.create import create_object
from evennia.utils.search import search_object

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"


@pytest.mark.parametrize(
    ("sport", "ball"), [("tackleball", "tackleball"), ("knockm", "bludger"), ("footbomb", "bomb")]
)
def test_a_deleted_ball_is_replaced(game, sport, ball):
    game.player("Ana").do(f"+match/practice {sport} bot_delay=1m")
    (old,) = search_object(ball)
    old_id = old.id
    old.delete()
    game.advance()
    (new,) = search_object(ball)
    assert new.id > old_id


def test_a_match_moves_off_a_deleted_pitch(game):
    ana, di = game.players("Ana Di")
    doomed = ana.character.location = create_object("sportsgame.mud.typeclasses.Pitch", "Doomed")
    game.kick_off(SLOW, [ana], [di])
    assert doomed.delete()
    game.advance()
    assert "the match moves to a new one" in di.heard()
    assert "Di checks" in di.do("ruck")
    assert "a tackleball" in ana.do("look")


def test_a_deleted_player_leaves_a_bot_and_a_deleted_referee_lets_play_go_on(game):
    ana, gone, ref = *game.players("Ana Gone"), game.player("Goneref", "Builder")
    script = game.kick_off(SLOW, [ana], [gone], ref)
    ref.do("+ref/hold")
    assert gone.character.delete()
    game.advance()
    assert "Gone leaves the match, and a bot takes the seat." in ana.heard()
    assert ref.character.delete()
    game.advance()
    assert "Referee Goneref gives up the whistle" in ana.heard()
    assert "Ana checks" in ana.do("ruck")
    assert script.delete() is False


def test_a_pitch_is_cleared_away_after_the_game_has_deleted_something_with_commands(game):
    ana, bo = game.players("Ana Bo")
    ana.do("+match/new tackleball private=on")
    pitch = ana.character.location
    bo.do("look")
    bo.log_out()
    bo.character.delete()
    for line in ("+match/cancel", "out"):
        ana.do(line)
    game.advance(60)
    assert pitch.pk is None
