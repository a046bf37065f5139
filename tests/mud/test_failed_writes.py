"""A database that will not take a write."""

from contextlib import contextmanager

from django.db import OperationalError, connection

SLOW = "tackleball bot_delay=1m"


@contextmanager
def writes_refused():
    def read_only(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError("attempt to write a readonly database")
        return execute(sql, *arguments)

    with connection.execute_wrapper(read_only):
        yield


def test_after_a_failed_write_the_move_did_not_happen(game):
    ana, di = game.players("Ana Di")
    script = game.kick_off(SLOW, [ana], [di])
    di.heard()
    with writes_refused():
        said = ana.do("ruck")
    assert said == "That could not be saved, so it did not happen. Try again shortly."
    assert di.heard() == ""
    assert (script.match.n, script.match.play.dice.counter) == (0, 0)
    assert game.errors().count("a write failed") == 1
    assert "Ana checks" in ana.do("ruck")


def test_a_bot_whose_move_could_not_be_saved_tries_again(game):
    ana = game.player("Ana")
    game.kick_off(SLOW, [ana], [])
    with writes_refused():
        game.advance(60)
    assert game.errors().count("a write failed") == 1
    assert "checks" not in ana.heard()
    game.advance(5)
    assert "checks endurance" in ana.heard()
