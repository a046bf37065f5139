"""SPORTSGAME_PHRASES."""

import pytest
from django.core import checks

from sportsgame.engine import get_sport, plain, simulate
from sportsgame.engine.text import phrases
from sportsgame.files import match_file, reports
from tests.harness import SPORTS


def problems():
    found = [each for each in checks.run_checks() if each.id == "sportsgame.E008"]
    return [f"{each.msg} {each.hint or ''}".strip() for each in found]


def story(key, seed=0):
    sport = get_sport(key)
    played = simulate(sport, sport.options(preset="quick"), seed, ("smart", "random"), record=True)
    return list(map(plain, reports.retelling(match_file.MatchLog(played.setup, played.entries))))


def test_a_phrase_is_replaced_on_the_pitch_in_the_log_and_on_the_web(game, settings, client):
    settings.SPORTSGAME_PHRASES = {
        "tackleball.start": "Mêlée au centre |r$You() <b>{{0}}",
        "match": {"and": "et", "kick_off": {"teams": "**Coup d'envoi !** {home_players}."}},
    }
    ana, said = game.player("Ana"), "Mêlée au centre |r$You() <b>{0}"
    opening = ana.do("+match/practice tackleball")
    assert "Coup d'envoi ! Ana, Bolt et Cog.\n" in opening
    assert said in opening
    assert said in ana.do("+match/log")
    page = client.get(f"/sports/match/{ana.match.match_id}/").content.decode()
    assert '<span class="bold">Coup d&#x27;envoi !</span>' in page
    assert "$You() &lt;b&gt;{0}" in page
    assert problems() == []


def test_a_key_with_a_plus_adds_wordings_to_ours(settings):
    settings.SPORTSGAME_PHRASES = {"tackleball.ruck.won+": "{who} wins the ruck by magic."}
    won = [line for seed in range(5) for line in story("tackleball", seed) if "the ruck" in line]
    assert any(line.endswith("by magic.") for line in won)
    assert any("hooking the ball back" in line for line in won)


def test_an_empty_phrase_silences_its_line(settings):
    before = story("tackleball")
    settings.SPORTSGAME_PHRASES = {"tackleball.start": ""}
    assert story("tackleball") == [line for line in before if not line.startswith("Play starts")]
    assert len(story("tackleball")) == len(before) - 1


def test_a_subclass_with_its_own_key_has_its_own_words(settings):
    settings.SPORTSGAME_SPORTS = ["tests.mud.hauling.SPORT"]
    settings.SPORTSGAME_PHRASES = {"hauling.warned": "Tut, {who}."}
    assert "Tut, Bolt." in story("hauling") or "Tut, Cog." in story("hauling")


@pytest.mark.parametrize("key", SPORTS)
def test_all_of_a_sports_commentary_can_be_translated(settings, key):
    """With every phrase cut down to its placeholders, none of our little words is left."""
    known = phrases.flatten({"match": phrases.tables["match"], key: get_sport(key).phrases})
    settings.SPORTSGAME_PHRASES = {
        name: " ".join(f"{{{each}}}" for each in phrases.placeholders(wordings)) or "#"
        for name, wordings in known.items()
    }
    assert problems() == []
    words = {word for seed in range(3) for line in story(key, seed) for word in line.split()}
    assert "Bolt" in words or "Herder" in " ".join(words)
    assert words & {"the", "a", "and", "is", "to", "at", "of", "with", "for", "in", "on"} == set()


@pytest.mark.parametrize(
    ("key", "wording", "named"),
    [
        ("tackleball.try.score", "Yes!", "Did you mean tackleball.try.scored"),
        ("cricket", "Howzat!", "cricket is not the key of a phrase."),
        ("tackleball.start", "{who} starts.", "has no placeholder {who}. It has none."),
        ("tackleball.ruck.won+", ["{name} wins."], "placeholder {name}. It has {spot} and {who}."),
        ("tackleball.ruck.won", "{who.style}", "has no placeholder {who.style}."),
        ("tackleball.ruck.won", "{} wins", "has no placeholder {}."),
        ("tackleball.start", "Go {", "has a stray brace. Write {{ or }} to show one."),
        ("tackleball.start", [], "needs a string, or a list of strings."),
        ("tackleball.start", 7, "needs a string, or a list of strings."),
    ],
)
def test_a_wrong_phrase_is_named_by_a_check_and_ours_is_used(settings, key, wording, named):
    before = story("tackleball")
    settings.SPORTSGAME_PHRASES = {key: wording}
    (problem,) = problems()
    assert problem.startswith("SPORTSGAME_PHRASES: ")
    assert named in problem
    assert story("tackleball") == before
