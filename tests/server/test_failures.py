"""Things going wrong under a match: the database, deletions, a sport's code, and a game's hooks."""

import pytest

from tests.harness.arena import kick_off, wait_until
from tests.harness.docs import code_blocks

pytestmark = pytest.mark.server
SLOW = "tackleball bot_delay=1m"
REFUSE_WRITES = """
    from django.db import connection
    connection.cursor().execute("PRAGMA query_only = {}")
    None
"""


def test_after_a_failed_write_the_move_did_not_happen(arena):
    arena.expect_errors = True
    ana, di = arena.players("Ana Di")
    number = kick_off(SLOW, [ana], [di])
    di.heard()
    arena.run(REFUSE_WRITES.format("ON"))
    try:
        said = ana.do("ruck")
    finally:
        arena.run(REFUSE_WRITES.format("OFF"))
    assert said == "That could not be saved, so it did not happen. Try again shortly."
    assert di.heard() == ""
    assert arena.run(f"m = script({number}).match; [m.n, m.play.dice.counter]") == [0, 0]
    assert "Ana checks" in ana.do("ruck")


def test_a_bot_whose_move_could_not_be_saved_tries_again(arena):
    arena.expect_errors = True
    ana = arena.player("Ana")
    number = kick_off(SLOW, [ana], [])
    failures = arena.log.count("a write failed")
    arena.run(REFUSE_WRITES.format("ON"))
    try:
        arena.run(f"script({number})._ring()")
    finally:
        arena.run(REFUSE_WRITES.format("OFF"))
    assert arena.log.count("a write failed") == failures + 1
    assert "checks" not in ana.heard()
    arena.run(f"script({number})._timer.reset(0)")
    ana.expect("checks endurance")


@pytest.mark.parametrize(
    ("sport", "ball"), [("tackleball", "tackleball"), ("knockm", "bludger"), ("footbomb", "bomb")]
)
def test_a_deleted_ball_is_replaced(arena, sport, ball):
    arena.player("Ana").do(f"+match/practice {sport} bot_delay=1m")
    old = arena.run(f"ball = search({ball!r}); old = ball.id; ball.delete(); old")
    assert arena.run(f"search({ball!r}).id") > old


def test_a_match_moves_off_a_deleted_pitch(arena):
    ana, di = arena.players("Ana Di")
    arena.run("""
        from evennia import create_object
        search("Ana").location = create_object("sportsgame.mud.typeclasses.Pitch", "Doomed")
    """)
    kick_off(SLOW, [ana], [di])
    assert arena.run("search('Doomed').delete()")
    di.expect("the match moves to a new one")
    assert "Di checks" in di.do("ruck")
    assert "a tackleball" in ana.do("look")


def test_a_deleted_player_leaves_a_bot_and_a_deleted_referee_lets_play_go_on(arena):
    ana, gone, ref = *arena.players("Ana Gone"), arena.player("Goneref", "Builder")
    number = kick_off(SLOW, [ana], [gone], ref)
    ref.do("+ref/hold")
    assert arena.run("search('Gone').delete()")
    ana.expect("Gone leaves the match, and a bot takes the seat.")
    assert arena.run("search('Goneref').delete()")
    ana.expect("Referee Goneref gives up the whistle")
    assert "Ana checks" in ana.do("ruck")
    assert arena.run(f"script({number}).delete()") is False


@pytest.mark.parametrize("method", ["apply", "parse", "narrate", "prompt"])
def test_a_fault_in_a_sport_pauses_that_match_alone_and_tells_staff(arena, method):
    arena.expect_errors = True
    ana, bo, di, staff = *arena.players("Ana Bo Di"), arena.player("Ref", "Builder")
    number = kick_off(SLOW, [ana], [di])
    bo.do(f"+match/practice {SLOW}")
    arena.run(f"""
        import copy
        s = script({number})
        s.sport = s.match.sport = copy.copy(s.sport)
        s.sport.{method} = lambda *given: 1 / 0
    """)
    said = ana.do("ruck")
    assert "Staff have been told" in said and "Traceback" not in said
    assert f"Match {number} is paused by a fault in Tackleball." in staff.heard()
    assert "ZeroDivisionError" in arena.log
    assert "Bo checks" in bo.do("ruck")
    arena.run(f"del script({number}).sport.{method}")
    assert "The match is paused." in di.do("ruck")
    staff.do(f"+ref/take #{number}")
    staff.do("+ref/resume")
    assert "Di checks" in di.do("ruck")


def test_hooks_and_signals_fire_and_one_that_raises_is_only_logged(arena):
    arena.expect_errors = True
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    arena.run("""
        from django.conf import settings
        from sportsgame.mud import signals, sports

        def noting(name):
            def note(*given, **named):
                live.noted.append([name, *(g for g in given[1:] if isinstance(g, str | int))])
                raise RuntimeError("a careless hook")
            return note

        live.noted, live.receivers = [], {}
        for name in ("match_started", "match_scored", "match_finished", "result_corrected"):
            live.receivers[name] = noting(name)
            getattr(signals, name).connect(live.receivers[name])
        hooks = {name: noting(name) for name in ("at_kickoff", "at_score", "at_full_time")}
        base = sports.script_class("tackleball")
        live.Careless = type(base)("Careless", (base,), {**hooks, "__module__": live.__name__})
        settings.SPORTSGAME_SCRIPTS = {"tackleball": "sportsgame.mud.live.Careless"}
    """)
    try:
        number = kick_off(SLOW, [ana], [], ref)
        ref.do("+ref/score 0-3")
        assert "Full time:" in ref.do("+ref/end")
        ref.do(f"+ref/score #{number} 5-3")
        noted = arena.run("live.noted")
    finally:
        arena.run(
            "from django.conf import settings; settings.SPORTSGAME_SCRIPTS = live.receivers = {}"
        )
    assert noted == [
        ["at_kickoff"], ["match_started"], ["at_score", "away", 3], ["match_scored"],
        ["at_full_time"], ["match_finished"], ["result_corrected"],
    ]  # fmt: skip
    wait_until(lambda: arena.log.count("a careless hook") >= 7, "the log")
    assert "The pitch is free." in ana.do("look")


def test_the_reward_in_the_docs_is_paid_to_the_winners(arena):
    rich, poor = arena.players("Rich Poor")
    arena.run(f"""
        from django.conf import settings
        exec({code_blocks("docs/api.md", "python")[0]!r}, vars(live))
        settings.SPORTSGAME_SCRIPTS = {{"tackleball": "sportsgame.mud.live.PrizeMatch"}}
    """)
    try:
        number = kick_off(SLOW, [rich], [poor])
        assert arena.run(f"script({number}).team_name('away')") == "Blue"
        poor.do("+match/concede")
    finally:
        arena.run("from django.conf import settings; settings.SPORTSGAME_SCRIPTS = {}")
    assert arena.run("[search(name).db.coins for name in ('Rich', 'Poor')]") == [10, None]


def test_past_a_rate_or_the_most_matches_comes_a_clear_refusal(arena):
    hasty, bo = arena.players("Hasty Bo")
    limits = """
        from django.conf import settings
        settings.SPORTSGAME_RATE_LIMITS, settings.SPORTSGAME_MAX_MATCHES = {}
    """
    arena.run(limits.format((True, 1)))
    try:
        hasty.do(f"+match/practice {SLOW}")
        assert "matches at once is reached" in bo.do("+match/new tackleball")
        answers = [hasty.do("+match/report") for _ in range(41)]
    finally:
        arena.run(limits.format((False, 1000)))
    assert [
        a.startswith("The limit is 40 logs and reports a minute. Wait") for a in answers[-2:]
    ] == [False, True]
