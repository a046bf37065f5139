"""A name is found however its punctuation and accents are typed, and what we print is read back."""

import re

import pytest
from django.db import transaction
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st

from sportsgame.engine import Refused, choose, name_key, search_key
from sportsgame.mud.commands.league import typed
from sportsgame.mud.news import wording
from sportsgame.steps import finish
from sportsgame.store import clubs, draws, leagues
from sportsgame.store.models import League

CURLY = "\u2019"


def test_keys():
    assert name_key(f" King{CURLY}s  MEN\u2013\uff21") == name_key("king's men-a")
    assert name_key("Zoe\u0308") == name_key("ZOË") != name_key("Zoe")
    assert search_key("Atlético Brøndby Łódź") == "atletico brondby lodz"
    assert search_key("ガ") != search_key("カ")


def test_an_accent_tells_two_names_apart_only_where_there_are_two():
    both = {"Zoe": 1, "Zoë": 2}
    assert [choose(word, both, "player") for word in ("zoe", "zoë")] == [1, 2]
    assert choose("zoe", {"Zoë": 2, "Zoey": 3}, "player") == 2


def test_a_phones_apostrophe_founds_no_second_club_or_league(game):
    ref = game.player("Ref", "Builder")
    ref.do("+league/found King's Men")
    assert ref.do(f"+league/found King{CURLY}s Men") == "There is a club called King's Men already."
    ref.do(f"+league/new Queen{CURLY}s Cup = tackleball")
    assert "already" in ref.do("+league/new Queen's Cup = tackleball")
    assert "has King's Men." in ref.do(f"+league/enter queen's cup = king{CURLY}s men")


@pytest.mark.parametrize(
    ("listed", "own"), [(f"O{CURLY}Neil", "O'Neil"), ("O'Neil", f"O{CURLY}Neil")]
)
def test_a_roster_finds_its_player_and_its_club(game, command_line, tmp_path, listed, own):
    ref, player = game.player("Ref", "Builder"), game.player("Neil")
    player.character.key = own
    for club in ("King's Men", "Atlético"):
        ref.do(f"+league/found {club}")
    file = tmp_path / "rosters.csv"
    file.write_text(f"club,name,captain\nKing{CURLY}s Men,{listed},yes\nAtletico,Bo,\n", "utf-8")
    command_line("import", "rosters", file)
    assert player.do("+league/colour King's Men = red") == "King's Men play in red."
    assert ref.do("+league/clubs") == f"Atlético: Bo.\nKing's Men: {listed} (captain)."
    player.log_out()
    assert ref.do(f"+league/career {listed}").startswith(f"{own}'s career")


def test_a_name_is_found_without_its_accents(game, client):
    ref, zoe = game.player("Ref", "Builder"), game.player("Zed")
    zoe.character.key = "Zoë"
    zoe.log_out()
    assert "with Zoë as captain" in ref.do("+league/found Atlético Norte = zoe")
    ref.do("+league/new Copa América = tackleball")
    assert "has Atlético Norte." in ref.do("+league/enter Copa America = Atletico")
    assert "Copa América has not started" in ref.do("+league/fixtures Atletico Norte")
    for kind, word, name in (
        ("clubs", "atletico", "Atlético Norte"), ("leagues", "america", "Copa América"),
        ("players", "zoe", "Zoë"),
    ):  # fmt: skip
        found = client.get(f"/sports/index.json?q={word}").json()[kind]
        assert [each["name"] for each in found] == [name]


@pytest.mark.parametrize("name", ["E=MC2 Cup", '"E=MC2"', "Cup, 2027", "Cup round"])
def test_a_leagues_own_links_work(game, date, name):
    ref, (ana, bo) = game.player("Ref", "Builder"), game.players("Ana Bo")
    for line in ("found X=Y, Z = Ana", "found B = Bo", "new Other = tackleball"):
        ref.do(f"+league/{line}")

    def follow(player, said, switch, rest=""):
        line = re.search(rf"\+league/{switch} .*?(?=, or no| or \+|\.$| = <)", said, re.M)[0]
        return player.do(line + rest)

    said = ref.do(f"+league/new {name} = tackleball length=1h")
    said = follow(ref, said, "enter", " = X=Y, Z, B")
    assert "has X=Y, Z and B." in said
    said = follow(ref, said, "start")
    assert "Fixture 1: " in follow(ref, said, "fixtures")
    assert "You propose" in follow(ana, ana.do("+league"), "propose", f" = {date(2)}")
    assert "by agreement" in follow(bo, bo.heard(), "accept")
    assert "can come" in follow(ana, ana.do("+league/next"), "rsvp")
    bare = name.strip('"')
    assert "Fixture 1 is on" in ref.do(f"+league/date {bare} 1 = {date(0.001)}")
    assert "X=Y, Z are warned (ruled by Ref: a=b)" in ref.do(f"+league/warn {bare} X=Y, Z = a=b")
    follow(ana, ana.do("+league"), "play")
    assert ana.match
    assert "no-show by X=Y, Z: late" in ref.do(f"+league/noshow {bare} 1 = X=Y, Z = late")


def test_a_lone_equals_sign_is_refused_in_a_new_name_and_read_in_a_stored_one(game, cup):
    ref, *_ = cup()
    assert "cannot have = as a word" in ref.do("+league/rename A = X = Y")
    assert "cannot have = as a word" in ref.do('+league/new "X = Y" = tackleball')
    League.objects.update(name="X = Y Cup")
    assert "records the result 1-0: late" in ref.do("+league/result X = Y Cup 1 = 1-0 = late")


def test_a_page_of_one_league_is_not_taken_for_another_league(db):
    cup, _ = (leagues.create(name, "tackleball", []) for name in ("Cup", "Cup 2"))
    assert typed.fixture_list(typed.with_page("Cup", 2)) == (cup, None, "2")


WORDS = [
    "Cup",
    "E=MC2",
    "x=",
    "=1",
    ",",
    "A,B",
    '"',
    '"Best"',
    "2",
    "#1",
    "round",
    "é",
    "e",
    "東京",
    "'s",
]
names = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(names, names, names)
@example("E=MC2 Cup", "Cup", "A,B")
def test_every_name_that_we_print_is_read_back_as_itself(db, league_name, one, other):
    with transaction.atomic():
        try:
            league = leagues.create(league_name, "tackleball", [])
            both = [clubs.found(one), clubs.found(other)]
        except Refused:
            transaction.set_rollback(True)
            assume(False)
        try:
            leagues.enter(league, both)
            finish(draws.start(league, None, "UTC", 0))
            fixture = league.fixtures.get()
            which, answer = typed.fields(f"{wording.reference(fixture)} = yes", 2)
            assert (typed.fixture(which), answer) == (fixture, "yes")
            assert typed.league(league_name) == league
            for club in both:
                name, whose, why = typed.fields(f"{league_name} = {club.name}", 3)
                assert (typed.league(name), typed.club(whose), why) == (league, club, "")
            page = typed.with_page(league_name, 2)
            assert typed.fixture_list(page) == (league, None, "2")
        finally:
            transaction.set_rollback(True)
