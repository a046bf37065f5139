"""What a learner meets: the first swing, the prompt, hints and the easy bot."""

from random import Random

import pytest

from sportsgame.sports.knockm import SPORT

from .matches import EMBARRASSED, arrange, knockm, names, player, rolls, text, watch

#: Initiative in which Ana rolls worst.
ANA_LAST = rolls(1, 6, 5, 4, 3, 2)


def learning(*settings):
    return knockm("preset=practice", *settings, home=["Ana"], away=[], dice=ANA_LAST, practice=True)


def hints(match):
    return [key.removeprefix("hint.") for key in SPORT.hints(match.match.play, "h1")]


@pytest.mark.parametrize("typed", [[], ["turn_time=45s"], ["preset=quick"], ["preset=evening"]])
def test_people_go_first_in_any_practice(typed):
    assert SPORT.practice_options(*typed).people_first
    assert not SPORT.practice_options(*typed, "people_first=off").people_first


def test_a_person_opens_each_set_and_later_rounds_go_by_initiative():
    match = learning()
    assert names(match, match.state.order) == ["Ana", "Bolt", "Cog", "Dash", "Ember", "Flint"]
    arrange(match, order=["Ana"]).play("Ana", "swing Dash", rolls(1, 2) + ANA_LAST)
    assert match.awaited == ["Bolt"]
    arrange(match, sidelined=["Ember", "Flint"])
    told = match.play("Bolt", "swing Dash", rolls(2, 1) + ANA_LAST)
    assert "Initiative, with people before bots: Ana (1), Bolt (6)" in told
    assert match.awaited == ["Ana"]


def test_the_prompt_has_risk_beside_gain_and_each_cheat_at_its_likeliest_target():
    match = arrange(knockm(), sidelined=["Flo"])
    assert text(SPORT.prompt(match.match.play, "h1", match.match.voice())).splitlines() == [
        "Your call: swing Di or swing Ed (each 40%; you out 18%).",
        "Or cheat, with swing/line Di (40%; you out 56%) or swing/head Di (18%; you out 70%).",
    ]
    player(match, "Ed").injuries = 2
    calls, cheats = text(SPORT.prompt(match.match.play, "h1", match.match.voice())).splitlines()
    assert calls == "Your call: swing Di (40%) or swing Ed (55%). With each: you out 18%."
    assert "swing/line Ed (" in cheats


def test_against_a_big_team_a_cheat_still_has_its_odds():
    match = knockm(home=["Ana"], away=["Di", "Ed", "Flo", "Gus"]).match
    calls, cheats = text(SPORT.prompt(match.play, "h1", match.voice())).splitlines()
    assert calls.endswith("swing Flo or swing Gus (each 40%; you out 18%).")
    assert "swing/line Di (40%; you out 56%)" in cheats


def test_each_hint_waits_until_it_matters():
    assert hints(knockm()) == ["odds", "cheat"]
    match = arrange(knockm(), sidelined=["Bo", "Cy"], order=["Di", "Ana"])
    match.play("Di", "swing Ana", rolls(1, 2))
    player(match, "Ed").injuries = 1
    assert hints(match) == ["odds", "recall", "last_one", "return", "injured", "cheat"]
    match.play("Ana", "swing/line Di", watch(EMBARRASSED, 1))
    assert hints(match) == ["second_cheat"]


def test_a_hint_fits_one_line():
    assert max(len(f"Hint: {words}") for k, words in SPORT.phrases.items() if "hint." in k) <= 78


def test_the_easy_bot_is_mostly_honest_and_lets_a_person_have_their_turn():
    match, rng = learning(), Random(0)
    arrange(match, order=["Dash", "Ana"])
    swings = [SPORT.bots["easy"](match.match.play, "a1", rng).args for _ in range(200)]
    assert {target for target, *_ in swings} == {"h2", "h3"}
    assert 30 < sum(len(args) > 1 for args in swings) < 70
    arrange(match, order=["Dash"])
    assert "h1" in {SPORT.bots["easy"](match.match.play, "a1", rng).args[0] for _ in range(30)}
