"""What our own page is sent, and the answers to its questions."""

import re

import pytest

from sportsgame.engine import get_sport
from tests.harness import SPORTS

pytestmark = pytest.mark.usefixtures("north_pitch")
SLOW = "tackleball bot_delay=1m"


def ask(player, what, *words):
    """The answer, or the words of a refusal."""
    player.send("sport_ask", id=7, what=what, words=list(map(str, words)))
    name, reply = player.messages[-1]
    assert (name, reply["id"]) == ("sport_answer", 7)
    return reply["answer"] if "answer" in reply else reply["refused"]


def on_the_page(player):
    ask(player, "subscribe")
    return player


def state_of(player):
    return [fields for name, fields in player.messages if name == "sport_state"][-1]


def typed_by(form, **values):
    """The line that a form of one command types, with each field as it starts or at its first."""
    words = []
    for field in form["fields"]:
        usual = field.get("value") or next(iter(field.get("choices", ())), "")
        if value := values.get(field["label"], "" if field.get("optional") else usual):
            words.append(field.get("types", "{}").format(value))
    return " ".join(filter(None, [form["command"], *words]))


@pytest.mark.parametrize("sport", SPORTS)
def test_the_page_gets_the_story_and_a_menu_but_no_drawing_or_prompt(game, sport):
    ana, bo = on_the_page(game.player("Ana")), game.player("Bo")
    bo.send("sport_subscribe", scene=True)
    told = {each: each.do(f"+match/practice {sport}") + each.do("look") for each in (ana, bo)}
    game.advance(20)
    told = {each: text + each.heard() for each, text in told.items()}
    assert get_sport(sport).primer[0] in told[bo] and "Your call" in told[bo]
    assert "Kick-off!" in told[ana]
    assert not any(
        each in told[ana] for each in ("Your call", " | ", "   ", get_sport(sport).primer[0])
    )
    assert state_of(ana)["you"]["to_move"] and state_of(ana)["you"]["menu"]["buttons"]
    assert state_of(bo)["you"]["moves"] and "menu" not in state_of(bo)["you"]


def test_auto_is_taken_back_without_a_move(game):
    ana = on_the_page(game.player("Ana"))
    game.kick_off(SLOW, [ana], [])
    assert ana.do("+match/auto off") == "No bot is playing for you."
    ana.do("+match/auto")
    assert (state_of(ana)["you"]["auto"], state_of(ana)["you"]["menu"]["buttons"]) == (True, [])
    assert "Ana takes over" in ana.do("+match/auto off")
    assert state_of(ana)["you"]["menu"]["buttons"][0]["command"] == "ruck"


def test_a_resume_that_waited_only_for_someone_who_leaves_is_granted(game):
    ana, bo = game.players("Ana Bo")
    game.kick_off(SLOW, [ana], [bo])
    for player, line in ((ana, "pause"), (bo, "pause"), (ana, "resume"), (bo, "leave now")):
        player.do(f"+match/{line}")
    assert "Ana resumes the match." in ana.heard()
    assert "Ana checks" in ana.do("ruck")


@pytest.mark.parametrize("way_in", ["north", "+match/watch; north"])
def test_someone_who_stops_watching_on_a_pitch_leaves_it(game, way_in):
    ana, fan = game.players("Ana Fan")
    ana.do("north")
    game.kick_off(SLOW, [ana], [])
    for line in way_in.split("; "):
        fan.do(line)
    fan.do("+match/watch off")
    assert (fan.character.location, fan.match) == (game.lobby, None)
    assert ana.do("+match/watch off") == "You are not watching a match."


def test_an_undo_says_what_it_took_back_and_every_log_marks_that(game, client):
    ana, bo, ref = *game.players("Ana Bo"), on_the_page(game.player("Ref", "Builder"))
    number = game.kick_off(SLOW, [ana], [bo], ref).match_id
    ana.do("ruck", dice=[9] * 6)
    bo.do("ruck", dice=[2] * 6)
    bo.do(":groans.")
    ref.do("+ref/undo")
    assert "undoes the last play.\nTaken back: Ana wins the ruck" in ana.heard()
    assert state_of(ref)["undone"] == 2
    for line in ("+match/log", "+match/log/markdown"):
        marked = [each for each in ana.do(line).splitlines() if "undone" in each]
        assert len(marked) == 2 and "Bo" in marked[0] and "ruck" in marked[1]
    log = client.get(f"/sports/match/{number}.json").json()["log"]
    assert [each["entry"] for each in log if each.get("undone")] == [2]


def test_a_correction_reaches_each_board_that_shows_its_match(game):
    ana, fan, gone, ref = *game.players("Ana Fan Gone"), game.player("Ref", "Builder")
    for player in (ana, gone):
        on_the_page(player)
    fan.send("sport_subscribe")
    number = game.kick_off(SLOW, [ana, gone], [], ref).match_id
    fan.do(f"+match/watch {number}")
    ref.do("+ref/end")
    gone.do("+match/practice knockm")
    ref.do(f"+ref/score #{number} 0-3")
    assert [state_of(each)["score"]["away"] for each in (ana, fan)] == [3, 3]
    assert (state_of(ana)["you"]["side"], state_of(gone)["sport"]) == ("home", "knockm")


def test_every_shared_rulings_form_types_a_ruling_that_is_taken(game):
    ana, bo, sub = game.players("Ana Bo Sub")
    ref, heir = game.player("Ref", "Builder"), game.player("Heir", "Builder")
    number = game.kick_off(SLOW, [ana], [bo], ref).match_id
    expected = {
        "as": "moves for Ana",
        "undo": "undoes the last play",
        "score": "corrects the score to Red 0, Blue 0",
        "time": "adds 1m to the match",
        "extend": "adds 1m to the turn",
        "sub": "brings on Sub for Ana",
        "sendoff": "sends Sub off",
        "pause": "pauses the match",
        "give": "hands the whistle to Heir",
        "forfeit": "awards a forfeit against Red",
    }
    for name, words in expected.items():
        who = heir if name == "forfeit" else ref
        who.do(typed_by(ask(who, "ruling", name, number), Reason="a = b", Substitute=sub.name))
        assert f"{words}: a = b" in bo.heard()


@pytest.mark.parametrize("sport", SPORTS)
def test_a_new_matchs_form_has_every_option_as_the_command_takes_it(game, sport):
    ana = game.player("Ana")
    form = ask(ana, "form", "new", sport, "new", "quick")
    named = {field.get("types", "").partition("=")[0] for field in form["fields"]}
    assert named - {""} == set(get_sport(sport).options_type.__struct_fields__) - {"opposition"}
    ana.do(typed_by(form))
    assert ana.match.hosted.lobby.typed_options == get_sport(sport).options(preset="quick")


def test_questions_tell_no_more_than_commands_do(game):
    ana, nosy = game.players("Ana Nosy")
    number = game.kick_off(f"{SLOW} private=on", [ana], []).match_id
    assert ask(ana, "matches")["open"][0]["match"] == number
    assert ask(nosy, "matches") == {"open": [], "last": None}
    assert "may referee" in ask(nosy, "ruling", "undo", number)
    assert ask(nosy, "menu", "") == "You are not playing in a match."
    assert "no odds" in ask(nosy, "odds")
    ana.do("+match/concede")
    assert ask(nosy, "result", number) == ask(nosy, "result", 999).replace("999", str(number))
    assert ask(ana, "matches")["last"]["summary"] == "Red 0, Blue 0 (conceded)"


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (["nonsense"], "no such question"),
        (["menu"], "no such question"),
        (["form", "Sheet", "curling"], "curling"),
        (["form", "Hat", "knockm"], "Hat"),
        (["form", "teams"], "at no match"),
        (["menu", "x" * 3000], "2,000 characters at most"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(game, question, cause):
    ana = game.player("Ana")
    assert cause in ask(ana, *question)
    assert "That message was refused" in ana.send("sport_ask", id="one")


def test_someone_with_two_seats_is_told_once_whose_move_it_is(game):
    ana = on_the_page(game.player("Ana"))
    for line in ("new footbomb", "join home", "join home", "start"):
        ana.do(f"+match/{line}")
    game.advance(20)
    you = state_of(ana)["you"]
    assert you["to_move"]
    assert re.fullmatch(r"Ana( 2)?: In [^:]+", you["menu"]["title"])
