"""A real Server and the command line share a database: SQLite, and then PostgreSQL."""

import os
import re
import shlex
import subprocess
import uuid
from datetime import UTC, datetime

import pytest

from sportsgame.cli.arena import make_folder
from tests.harness import inside
from tests.harness.arena import HURRY, Arena, cli, match_number
from tests.harness.docs import code_blocks

pytestmark = pytest.mark.server


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.database)]
)
def either_arena(request, tmp_path_factory):
    """A module's own arena: on SQLite, and again on the server that SPORTSGAME_POSTGRES names."""
    folder = tmp_path_factory.mktemp(request.param) / "arena"
    if request.param == "sqlite":
        with Arena(folder) as arena:
            yield arena
        return
    address = os.environ.get("SPORTSGAME_POSTGRES")
    if not address:
        pytest.skip("SPORTSGAME_POSTGRES is not set, as in: host=127.0.0.1 port=5432 user=me")
    import psycopg

    name = f"sportsgame_{uuid.uuid4().hex}"
    database = {
        key.upper(): value for key, value in psycopg.conninfo.conninfo_to_dict(address).items()
    }
    database.update(ENGINE="django.db.backends.postgresql", NAME=name)
    make_folder(folder)
    (folder / "server/conf/settings.py").write_text(f"{HURRY}DATABASES = {{'default': {database}}}")
    with psycopg.connect(address, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            with Arena(folder, None) as arena:
                assert arena.call(inside.database_vendor) == "postgresql"
                yield arena
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def arena(either_arena):
    seen = len(either_arena.log)
    yield either_arena
    either_arena.call(inside.tidy_up)
    either_arena.hang_up()
    assert "Traceback" not in either_arena.log[seen:], either_arena.log[seen:]


def test_the_league_night_guide_runs_as_written(arena):
    (arena.folder / "rosters.csv").write_text(*code_blocks("docs/leagues.md", "csv"))
    people = {name: arena.player(name) for name in ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")}
    people["Ref"] = arena.player("Ref", "Builder")
    arena.call(inside.set_the_date, datetime(2027, 1, 2, tzinfo=UTC).timestamp())
    lines = "".join(code_blocks("docs/leagues.md")).splitlines()
    assert len(lines) > 40
    for line in lines:
        if line.startswith("$ sportsgame "):
            done = cli(*shlex.split(line)[2:], cwd=arena.folder)
            answer = done.stdout + done.stderr
        elif typed := re.match(r"(\w+)> (.*)", line):
            reader = people[typed[1]]
            answer = reader.do(typed[2])
        elif line.startswith("Winter Cup: ") or line.endswith("trophy!"):  # news may come after
            assert line in answer or reader.expect(re.escape(line))
        else:
            assert line in answer


@pytest.mark.restarts
def test_a_fixture_outlasts_a_kill_and_is_stored_whole(arena, tmp_path):
    ref, gus, hal = arena.player("Ref", "Builder"), *arena.players("Gus Hal")
    for line in (
        "found Gulls = Gus",
        "found Hawks = Hal",
        "new Shield = tackleball bot_delay=1m",
        "enter Shield = Gulls, Hawks",
        "start Shield",
        "play Shield 1",
    ):
        ref.do(f"+league/{line}")
    for each in (gus, hal):
        each.do("+match/join")
    ref.do("+match/start")
    ref.do("+ref/score 5-3")
    number = match_number(gus)
    gus.do(":shouts \u00e9\U0001f3c9 %s ' \\")

    arena.kill()
    arena.start()

    ref, gus = arena.players("Ref Gus")
    assert "Gus checks" in gus.do("ruck")
    ref.send("+ref/end")
    ref.expect("Gulls win the Shield trophy!")
    file = tmp_path / "match.jsonl"
    cli("export", "match", number, "--game", arena.folder, "--format", "jsonl", "-o", file)
    assert cli("verify", file).stdout.startswith("Verified:")
    assert "Gus shouts \u00e9\U0001f3c9 %s ' \\" in cli("replay", file).stdout


def test_a_backup_is_whole_private_and_overwrites_nothing(arena, tmp_path):
    arena.player("Ref", "Builder").do("+league/found Keepers")
    said = cli("backup", "--game", arena.folder).stdout
    (file,) = (arena.folder / "server/backups").iterdir()
    assert f"Saved {file}" in said and file.stat().st_mode & 0o777 == 0o600
    if file.suffix == ".dump":
        contents = subprocess.check_output(["pg_restore", "--file=-", file])
    else:
        contents = file.read_bytes()
    assert b"Keepers" in contents
    for target, cause in ((file, "exists already"), (file / "x", "Cannot write")):
        done = cli("backup", target, "--game", arena.folder)
        assert (done.returncode, cause in done.stderr) == (1, True)
