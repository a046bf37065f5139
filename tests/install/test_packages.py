"""From a fresh clone, a wheel and a git URL, each outside the checkout."""

import os
import re
import signal
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from tests.harness.arena import ROOT, Arena, RealGame, match_number
from tests.harness.docs import code_blocks

pytestmark = pytest.mark.install


def plays_a_practice(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball length=15s bot_delay=0.05")
    assert "Ana checks endurance + courage" in ana.do("ruck")
    ana.send("+match/auto")
    ana.expect("(?m:^)Full time:")
    for page in ("/sports/play/", "/sports/assets/play.js", "/sports/match/1/", "/webclient/"):
        assert urlopen(game.url + page).status == 200
    return ana


def test_make_serve_from_a_fresh_clone(run, tmp_path):
    run("git", "clone", ROOT, tmp_path / "clone")
    game = RealGame(tmp_path / "clone/arena-data")
    env = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "VENV", "PIP_ARGS"))}
    command = ["make", "serve", f"PYTHON={sys.executable}", f"ARGS=--port {game.port}"]
    with subprocess.Popen(
        command,
        cwd=tmp_path / "clone",
        env=env,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as make:
        try:
            printed = ""
            while "\nReady: " not in printed:
                printed += (line := make.stdout.readline())
                assert line, printed
            plays_a_practice(game)
            admin = game.connect("admin")
            admin.expect("connect")
            admin.send(f"connect admin {re.search(r'the password (.+?) ', printed)[1]}")
            admin.expect("You become admin")
        finally:
            game.hang_up()
            os.killpg(make.pid, signal.SIGINT)
            printed = make.stdout.read()
    assert "Stopped." in printed
    assert run("git", "status", "--porcelain", cwd=tmp_path / "clone") == ""


@pytest.fixture(scope="module")
def wheel(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def programs(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


def test_the_wheel_has_one_package_and_no_data(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"sportsgame"}
    assert [name for name in names if re.search(r"db3|sqlite|secret|\.log$|\.pyc$", name)] == []


def test_serve_from_a_git_url(run, programs, tmp_path):
    run(programs / "pip", "install", f"git+file://{ROOT}")
    with Arena(tmp_path / "arena", None, [programs / "sportsgame"]) as arena:
        plays_a_practice(arena)
    run("git", "clone", ROOT, clone := tmp_path / "clone")
    arena.folder.rename(clone / "arena-data")
    for words, said in ((["export", "match", 1], "Full time:"), (["backup"], "Saved ")):
        assert said in run(programs / "sportsgame", *words, cwd=clone)


def test_serve_from_a_wheel_with_the_guides_sport_as_a_package_of_its_own(
    run, programs, wheel, tmp_path
):
    run(programs / "pip", "uninstall", "--yes", "sportsgame")
    run(programs / "pip", "install", wheel, ROOT / "examples/tugofwar")
    run(programs / "python", "-c", code_blocks("docs/new-sport.md", "python")[-1], cwd=tmp_path)
    assert "Tug of war: 200" in run(
        programs / "sportsgame", "simulate", "tugofwar", "--matches", 200
    )
    with Arena(tmp_path / "arena", None, [programs / "sportsgame"]) as arena:
        ana = plays_a_practice(arena)
        assert "pull (1m, 80%) or heave (3m, 40%)" in ana.do(
            "+match/practice tugofwar bot_delay=0.05"
        )
        number = match_number(ana)
        assert "Gain 3m" in ana.do("help heave")
        assert "Ana rolls " in ana.do("pull")
        ana.send("+match/auto")
        ana.expect("(?m:^)Full time:")
        assert b"The flag " in urlopen(f"{arena.url}/sports/match/{number}.json").read()
