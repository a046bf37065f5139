"""Programs that were written against the first release."""

import sys
import tarfile
from importlib import import_module
from pkgutil import resolve_name

import pytest

from sportsgame import engine, moved
from sportsgame.engine import Refused, Voice, Wait, get_sport, plain, register, simulate
from sportsgame.engine.conformance import Nonconforming, check_sport
from sportsgame.engine.testing import Scrimmage
from tests.harness import SPORTS

pytestmark = pytest.mark.filterwarnings("ignore:sportsgame.* has moved:DeprecationWarning")

IN_THE_DOCS = """
    settings.install web.urls.urlpatterns engine.simulation.simulate engine.testing.Scrimmage
    engine.conformance.check_sport mud.cmdsets.SportsCmdSet mud.poses.log_pose
    mud.protocols.AMP mud.protocols.Telnet mud.protocols.WebSocket
    mud.typeclasses.Pitch.match_script mud.typeclasses.Pitch.literal_poses
    mud.signals.match_started mud.signals.match_scored mud.signals.match_finished
    mud.signals.result_corrected mud.signals.season_won
    mud.sports.tackleball.TackleballScript.ball_position
    mud.sports.knockm.KnockMScript.bludger_typeclass mud.sports.knockm.Bludger
    mud.sports.knockm.GoldenBludger.engravings mud.sports.knockm.furnish
    mud.sports.knockm.infirmary.chart_of
    mud.sports.footbomb.FootbombScript.goalie_hp mud.sports.footbomb.FootbombScript.bomb_typeclass
    mud.sports.footbomb.Bomb mud.sports.footbomb.CmdNavi mud.sports.footbomb.CmdChips
    mud.sports.piggyback.PiggybackScript.ball_position mud.sports.piggyback.PiggybackScript.turn
    sports.footbomb.SPORT sports.footbomb.navis.Navi.sheet
"""


@pytest.fixture(scope="module")
def copied(release, tmp_path_factory):
    """Imports a released sport from an outside package, changed in nothing but its key."""
    folder = tmp_path_factory.mktemp("outside")
    with tarfile.open(release / "sports.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    (folder / "sportsgame/sports").rename(folder / "outside")
    (folder / "examples/tugofwar/tugofwar.py").rename(folder / "outside/tugofwar.py")
    (folder / "sportsgame").rmdir()
    for key in SPORTS:
        file = folder / "outside" / key / "__init__.py"
        file.write_text(file.read_text().replace(f'key = "{key}"', f'key = "old{key}"'))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda key: import_module(f"outside.{key}").SPORT


@pytest.mark.parametrize("key", ["tackleball", "knockm", "footbomb", "tugofwar"])
def test_a_copy_of_a_released_sport_conforms(copied, key):
    check_sport(copied(key), "preset=quick")


def test_so_does_tackleball_with_its_other_rules(copied):
    assert copied("tackleball").key == "oldtackleball"
    check_sport(copied("tackleball"), "penalties=on", "dice=firan")


@pytest.mark.parametrize("key", SPORTS)
def test_a_copy_plays_the_same_matches_as_ours(copied, key):
    theirs, ours = (
        simulate(sport, sport.options(preset="quick"), 7) for sport in (copied(key), get_sport(key))
    )
    assert (theirs.result, theirs.moves, theirs.events) == (ours.result, ours.moves, ours.events)


def test_a_copy_is_played_in_a_game(copied, game):
    register(copied("tackleball"))
    ana = game.player("Ana")
    assert "Kick-off!" in ana.do("+match/practice oldtackleball")
    assert "Ana checks endurance + courage at 7: 6 successes" in ana.do("ruck", dice=[9] * 6)


def test_conformance_catches_a_copy_that_hides_a_move_but_still_plays_it(copied):
    class NoKicking(type(copied("tackleball"))):
        def moves(self, play, seat):
            return [move for move in super().moves(play, seat) if move.verb != "kick"]

    with pytest.raises(Nonconforming, match="'kick' is refused while moves does not list it"):
        check_sport(NoKicking())


def test_every_released_module_and_documented_name_is_found(release, evennia_started):
    for module in (release / "modules.txt").read_text().split():
        assert import_module(module)
    for name in IN_THE_DOCS.split():
        assert resolve_name(f"sportsgame.{name}") is not None
    assert set((release / "engine-names.txt").read_text().split()) <= set(engine.__all__)


def test_the_table_of_old_paths_has_only_released_modules(release):
    released = (release / "modules.txt").read_text().split()
    assert {f"sportsgame.{old}" for old in moved.MOVED} <= set(released)


def test_an_old_path_warns_at_the_line_that_uses_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "sportsgame.engine.reading", raising=False)
    with pytest.warns(DeprecationWarning, match="moved to sportsgame.engine.text.reading") as seen:
        from sportsgame.engine.reading import choose
    with pytest.warns(DeprecationWarning, match="text.spans has moved") as seen_too:
        from sportsgame.engine.text import spans
    assert (choose, spans) == (engine.choose, engine.spans)
    assert [each.filename for each in (*seen, *seen_too)] == [__file__] * len([*seen, *seen_too])
    with pytest.raises(ImportError):
        from sportsgame.engine.text import no_such_name  # noqa: F401


def test_the_released_arguments_still_work():
    assert Wait((), "choose", aside=20).question_time == Wait((), "choose", 20).aside == 20
    match = Scrimmage(get_sport("tackleball"), ["Ana"], ["Bo"]).match
    (line,) = match.sport.narrate(match.last.events[1], Voice(match.setup, match.status))
    assert plain(line) == "Play starts with a ruck at 50m."
    assert str(Refused("No.", "")) == "No."
