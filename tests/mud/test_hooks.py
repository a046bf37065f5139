"""A game's own hooks and signal receivers."""

import pytest

from sportsgame.mud import signals
from sportsgame.store.models import Club, MatchRow
from tests.harness.docs import code_blocks

pytestmark = pytest.mark.usefixtures("north_pitch")


def test_hooks_and_signals_fire_and_one_that_raises_is_only_logged(game, settings, connect):
    from tests.mud import careless

    careless.calls.clear()
    settings.SPORTSGAME_SCRIPTS = {"tackleball": "tests.mud.careless.CarelessScript"}
    for name in ("match_started", "match_scored", "match_finished", "result_corrected"):
        connect(getattr(signals, name), lambda name=name, **_: careless.note_and_raise(name))
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball", [ana], [], ref).match_id
    ref.do("+ref/score 0-3")
    assert "Full time:" in ref.do("+ref/end")
    ref.do(f"+ref/score #{number} 5-3")
    assert careless.calls == [
        ("at_kickoff",),
        ("match_started",),
        ("at_score", "away", 3),
        ("match_scored",),
        ("at_full_time",),
        ("match_finished",),
        ("result_corrected",),
    ]
    assert game.errors().count("RuntimeError: a careless hook") == 7
    assert "The pitch is free." in ana.do("look")


def test_a_receiver_whose_write_fails_spoils_neither_the_result_nor_its_correction(game, connect):
    def found_a_club_twice(**arguments):
        Club.objects.create(key="twice")
        Club.objects.create(key="twice")

    connect(signals.match_finished, found_a_club_twice)
    connect(signals.result_corrected, found_a_club_twice)
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball", [ana], [], ref).match_id
    ref.do("+ref/end")
    assert "Corrected result" in ref.do(f"+ref/score #{number} 7-0")
    row = MatchRow.objects.get(id=number)
    assert (row.settled, row.home_score, Club.objects.count()) == (True, 7, 0)
    assert game.errors().count("found_a_club_twice failed.") == 2


def test_the_reward_in_the_docs_is_paid_to_the_winners(game, settings, tmp_path, monkeypatch):
    (tmp_path / "prizes.py").write_text(code_blocks("docs/api.md", "python")[0])
    monkeypatch.syspath_prepend(tmp_path)
    settings.SPORTSGAME_SCRIPTS = {"tackleball": "prizes.PrizeMatch"}
    rich, poor = game.players("Rich Poor")
    assert game.kick_off("tackleball", [rich], [poor]).team_name("away") == "Blue"
    poor.do("+match/concede")
    assert (rich.character.db.coins, poor.character.db.coins) == (10, None)


def test_forgetting_super_loses_no_trophy_or_damage(game, settings):
    from sportsgame.mud.sports.knockm import GoldenBludger, infirmary

    settings.SPORTSGAME_SCRIPTS = {"knockm": "tests.mud.careless.ForgetfulScript"}
    ana, bo, ref = *game.players("Ana Bo"), game.player("Ref", "Builder")
    ana_swings_first = [8] * 6 + [2] * 6
    number = game.kick_off("knockm trophy=on", [ana], [bo], ref, ana_swings_first).match_id
    assert "Full time:" in ana.do("swing Bo", dice=[8] * 6 + [8] + [2] * 5)
    assert infirmary.chart_of(bo.character).damage == 4
    assert "Bo has damage 4" in bo.do("+match/again")
    (trophy,) = GoldenBludger.objects.all()
    assert [each.names for each in trophy.engravings] == [["Ana"]]
    ref.do(f"+ref/score #{number} 0-1")
    assert [each.names for each in trophy.engravings] == [["Bo"]]


def test_an_async_receiver_is_awaited(game, connect):
    heard = []

    async def note(script, **arguments):
        heard.append(script.match_id)

    connect(signals.match_started, note)
    assert heard == []
    assert [game.kick_off("tackleball", [game.player("Ana")], []).match_id] == heard


def test_receivers_connect_and_disconnect_as_they_do_to_any_django_signal(game):
    class Board:
        def note(self, signal, **arguments):
            heard.append(signal)

    heard, kept, dropped, signal = [], Board(), Board(), signals.SafeSignal()
    for receiver in (kept.note, kept.note, dropped.note):
        signal.connect(receiver)
    signal.connect(Board().note, sender=int, weak=False)
    del receiver, dropped
    signal.send(str)
    assert heard == [signal]
    assert signal.disconnect(kept.note) is True
    signal.send(int)
    assert heard == [signal, signal]
