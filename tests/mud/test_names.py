"""Names that are invisible, or that would turn a score line around."""

import pytest

from sportsgame.mud.people import finding
from sportsgame.store.models import MatchRow

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
NAMING = ("+match/team home = {}", "+league/found {}", "+league/new {} = tackleball")


@pytest.fixture
def ref(game):
    ref = game.player("Ref", "Builder")
    ref.do("+match/new tackleball bot_delay=1m")
    return ref


@pytest.mark.parametrize("name", ["\u200b", "\u202e", "\u200d\ufe0f", "\u3164", "\u2800"])
def test_a_name_must_show(ref, name):
    assert all("that can be seen" in ref.do(line.format(name)) for line in NAMING)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Reds\u202e", "Reds"),
        ("\u2067Re\u200bds", "Reds"),
        (FAMILY, FAMILY),
        ("\u05d0\u05e8\u05d9\u05d5\u05ea", "\u05d0\u05e8\u05d9\u05d5\u05ea"),
        ("\u0634\u06cc\u0631\u200c\u0647\u0627", "\u0634\u06cc\u0631\u200c\u0647\u0627"),
    ],
)
def test_a_name_keeps_only_what_its_script_needs(ref, typed, kept):
    assert all(
        f"{kept}{then}" in ref.do(line.format(typed))
        for line, then in zip(NAMING, (",", " is", " is"), strict=True)
    )


def test_no_stored_name_or_characters_key_turns_a_score_around(game, ref, client):
    ref.character.key = "Ref\u202e"
    for line in ("join", "start", "concede"):
        ref.do(f"+match/{line}")
    row = MatchRow.objects.get()
    MatchRow.objects.update(
        home="Red\u202e", away="\u05d0", setup=row.setup.replace('"Red"', '"Red\u202e"')
    )
    texts = [ref.do(f"+match/{line}") for line in ("list", "log", "report")]
    texts += [client.get(f"/sports/{page}").content.decode() for page in ("", f"match/{row.id}/")]
    assert all("Red" in text and "\u202e" not in text for text in texts)
    assert "Red 0, \u05d0\u200e 0" in texts[0]


@pytest.mark.usefixtures("north_pitch")
@pytest.mark.parametrize("key", ["Ana\n", " Ana \n"])
def test_a_key_with_the_end_of_its_typed_line_reads_as_a_clean_one(game, key):
    ana, di = game.players("Ana Di")
    ana.character.key = key
    game.kick_off("tackleball bot_delay=1m", [ana], [di])
    ana.do("pose stretches.")
    ana.do("say Mine.")
    assert "Ana checks" in ana.do("ruck")
    assert 'Ana stretches.\nAna says, "Mine."\n' in di.do("+match/log/story")
    ana.do("+match/concede")
    assert "Red: Ana, " in di.do("+match/report")


@pytest.mark.usefixtures("north_pitch")
@pytest.mark.parametrize("key", ["Ana\n", " Ana \n"])
def test_such_a_key_is_found_by_its_name_while_its_player_is_away(game, key):
    ref, ana = game.player("Ref", "Builder"), game.player("Ana")
    ana.character.key = key
    ana.log_out()
    ref.do("+league/found Otters = ana")
    assert ref.do("+league/clubs Otters") == "Otters: Ana (captain)."
    assert finding.all_named(["Ana"]) == {"ana": ana.character.id}
