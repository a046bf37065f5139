"""`simulate`, `replay`, `verify` and `export`, without a server."""

import json
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from sportsgame.cli import main
from sportsgame.cli.simulate import wilson
from sportsgame.sports.tackleball import Tackleball
from tests.harness.arena import ROOT, cli


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    run("simulate", "tackleball", "--matches", 1, "--set", "preset=quick", "--save", folder)
    (file,) = folder.glob("*.jsonl")
    return file


def doctored(saved, change):
    records = [json.loads(line) for line in saved.read_text().splitlines()]
    change(records)
    copy = saved.with_name("doctored.txt")
    copy.write_text("".join(json.dumps(record) + "\n" for record in records))
    return copy


def test_one_seed_gives_one_result_whatever_the_jobs():
    def summary(*more):
        found = json.loads(cli("simulate", "tackleball", "--matches", 12, "--json", *more).stdout)
        assert found.pop("seconds") > 0
        return found

    one = summary("--seed", 7)
    assert one == summary("--seed", 7, "--jobs", 2) != summary("--seed", 8)
    assert one["wins"]["home"] + one["wins"]["away"] + one["draws"] == one["matches"] == 12
    assert one["events"]["match_ended"] == 12 < one["moves"]


def test_rates_come_with_confidence_intervals():
    assert [round(bound, 3) for bound in wilson(85, 100)] == [0.767, 0.907]
    assert "95% interval" in run("simulate", "tackle", "--matches", 3, "--away", "random").output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["simulate", "cricket"], "no sport called 'cricket'"),
        (["simulate", "tackleball", "--home", "genius"], "smart, easy or random"),
        (["simulate", "tackleball", "--set", "length=1s"], "It takes 5s to 1d"),
        (["simulate", "tackleball", "--save", __file__], "Cannot write"),
        (["verify", "missing.jsonl"], "Cannot read"),
        (["replay", __file__], "Line 1 should be a match file's header"),
        (["export", "standings", "--game", "nowhere"], "There is no game in"),
    ],
)
def test_bad_input_gets_a_plain_message(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, words in result.stderr) == (1, True), result.output


def test_replay_retells_a_match(saved):
    story = run("replay", saved).output
    assert story.startswith("Kick-off!") and "\nFull time:" in story


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_accepts_a_saved_match_as_any_editor_leaves_it(saved, encoding):
    copy = saved.with_name("edited.txt")
    copy.write_text(saved.read_text() + "\n", encoding, newline="\r\n")
    result = run("verify", copy)
    assert (result.exit_code, result.output[:9]) == (0, "Verified:")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda r: r[3]["dice"].__setitem__(0, r[3]["dice"][0] % 10 + 1),
            "Entry 2 is wrong: die 1",
        ),
        (lambda r: r[3].update(score=[99, 0]), "Entry 2 is wrong: the rules give other score"),
        (lambda r: r.pop(3), "Entry 2 is wrong"),
        (lambda r: r.pop(), "stops before full time"),
        (lambda r: r[0].update(seed="other"), "does not give the hash"),
        (lambda r: r[0].update(format=99), "format is 99"),
        (lambda r: r[0].update(rules=99), "names version 99 of the rules"),
        (lambda r: r[0].update(rules=0), "names version 0 of the rules"),
        (lambda r: r[0].update(teams={}), "has no home team"),
        (lambda r: r[0].update(seats=[]), "has no players for the home team"),
    ],
)
def test_verify_names_the_first_thing_that_is_wrong(saved, change, words):
    result = run("verify", doctored(saved, change))
    assert (result.exit_code, words in result.stderr) == (1, True), result.output


def test_under_older_rules_verify_checks_the_dice_alone_and_says_so(saved, monkeypatch):
    monkeypatch.setattr(Tackleball, "rules_version", 2)
    result = run("verify", saved)
    assert (result.exit_code, "The result was NOT checked" in result.output) == (3, True)
    assert (
        run("verify", doctored(saved, lambda records: records[0].update(teams={}))).exit_code == 1
    )


def _places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _places(node[key])


@settings(max_examples=120)
@given(st.integers(0, 10**6), st.sampled_from([None, -1, 1e300, 10**30, "", "h9", [], {}, True]))
def test_no_damage_to_a_match_file_gives_a_traceback(saved, where, value):
    def damage(records):
        places = list(_places(records[:3] + records[-1:]))[1:]
        node, key = places[where % len(places)]
        node[key] = value

    file = doctored(saved, damage)
    for command in (["verify"], ["replay"], ["export", "match"]):
        assert run(*command, file).exit_code in (0, 1)


def test_a_match_file_exports_to_itself_and_to_csv(saved):
    assert run("export", "match", saved, "--format", "jsonl").stdout_bytes == saved.read_bytes()
    assert run("export", "match", saved, "--format", "csv").output.startswith(
        "\ufeffEntry,Seconds played"
    )


def test_a_clone_is_no_game_even_when_the_package_is_installed_elsewhere(tmp_path, monkeypatch):
    for folder in ("server", "world"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "rosters.csv").write_text("club,name\nOtters,Ana\n")
    monkeypatch.chdir(tmp_path)
    assert '"Otters"' in run("import", "rosters", "rosters.csv", "--check").stdout
    assert f"There is no game in {tmp_path / 'arena-data'}." in run("backup").stderr
