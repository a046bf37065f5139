"""The live commentary, and what the report is given."""

import re
from fractions import Fraction

import pytest

from sportsgame.engine import Event, Passage, Span, plain, simulate
from sportsgame.engine.display.commentary import voice_at
from sportsgame.engine.model.events import MatchEvent
from sportsgame.engine.model.inputs import Tick
from sportsgame.engine.text import phrases
from sportsgame.files import match_file, reports
from sportsgame.files.blocks import Table
from sportsgame.sports.knockm import SPORT, KnockM, events
from sportsgame.sports.knockm.dice import Pool
from tests.harness.arena import ROOT

from .matches import arrange, hits, knockm, rolls, sheet, text, watch

BARE = "commentary=bare"
BLOCK, DRAW = rolls(1, 2), rolls(1, 1)
PEOPLE = {"home": ["Ana"], "away": []}  # with team_size=3: Bolt and Cog, and Dash, Ember and Flint


def own(entry):
    return [event for event in entry.events if not isinstance(event, MatchEvent)]


def played(match, name, line, dice):
    match.play(name, line, dice)
    return Passage(own(match.entries[-1]), match.match.voice())


def with_bots(*settings, sport=SPORT):
    """Ana and five bots, of whom all but Flint swing before her."""
    return knockm("team_size=3", *settings, **PEOPLE, dice=rolls(2, 6, 5, 4, 3, 1), sport=sport)


def recounted(passage, with_rolls=True, sport=SPORT):
    return text(sport.recount(*passage, with_rolls)).splitlines()


def test_a_roll_is_joined_to_its_outcome():
    move = played(knockm(BARE), "Ana", "swing Di", rolls(3, 1))
    assert recounted(move) == [
        "Ana hits Di (Beater: 3 hits, Broomflying: 1 hit).",
        "Di OUT! Damage 1, and -1 to all rolls.",
    ]
    assert recounted(move, with_rolls=False)[0] == "Ana hits Di."


def test_a_cheat_has_its_own_rolls_and_a_screen_reader_hears_minus():
    match = knockm(BARE)
    told, _ = played(match, "Ana", "swing/head Di", watch(1, 2) + hits(0, of=2) + hits(1))
    assert recounted((told, match.match.voice(spoken=True))) == [
        "Ana tries a headshot on Di.",
        "The referee misses it (Awareness: 1 hit, Stealth: 2 hits).",
        "Di blocks Ana's shot (Beater minus 4: Failure, Broomflying: 1 hit).",
        "A wild bludger tags Ana. Ana OUT!",
    ]


def test_a_round_begins_in_one_line_with_those_who_return():
    match = arrange(knockm(BARE), sidelined=["Flo"], order=["Ana"])
    move = played(match, "Ana", "swing Di", BLOCK + rolls(6, 5, 4, 3, 2, 1))
    assert recounted(move)[-1] == "Flo IN! Round 2: Ana, Bo, Cy, Di, Ed and Flo."
    assert moments(move)[-1] == ("away", "", "Back in play: Flo.", 0.1, "")


def test_a_roll_for_show_is_told_even_to_those_who_prefer_results():
    move = played(knockm(), "Ana", "+roll Stealth", hits(2))
    assert "Ana rolls Stealth: Good Success (2)." in recounted(move, with_rolls=False)[0]


def test_a_run_merges_idle_swings_and_keeps_those_at_a_person():
    match = with_bots(BARE)
    run = [
        played(match, "Bolt", "swing Dash", BLOCK),
        played(match, "Cog", "swing Ember", DRAW),
        played(match, "Dash", "swing Ana", DRAW),
        played(match, "Ember", "swing/line Cog", watch(1, 2) + hits(2, of=11) + hits(1)),
    ]
    assert text(SPORT.sum_up(run)).splitlines() == [
        "Bolt and Cog swing, and put nobody out.",
        "Dash hits Ana's broom.",
        "Ember cheats, unseen. Ember hits Cog. Cog OUT!",
    ]


@pytest.mark.parametrize(
    ("key", "settings"),
    [("swing.block", []), ("verdict.marginal", []), ("bare.swing.block", [BARE])],
)
def test_a_hosts_wording_is_heard_in_every_telling(monkeypatch, key, settings):
    monkeypatch.setitem(phrases.host_wordings, f"knockm.{key}", ("Clang!",))
    match = with_bots(*settings)
    run = [played(match, name, "swing Dash", BLOCK) for name in ("Bolt", "Cog")]
    assert text(SPORT.sum_up(run)).count("Clang!") == 2
    assert "Clang!" in recounted(run[0])[0] and "Beater: 1 hit" in recounted(run[0])[0]


def test_a_subclass_is_heard_on_our_events_and_on_its_own():
    class Cheered(Event, frozen=True):
        pass

    class Loud(KnockM):
        def narrate(self, event, voice):
            if isinstance(event, Cheered | events.BroomHit):
                return [[Span(type(event).__name__)]]
            return super().narrate(event, voice)

    sport = Loud()
    told, voice = played(with_bots(BARE, sport=sport), "Bolt", "swing Dash", DRAW)
    run = [Passage([*told, Cheered()], voice)]
    assert text(sport.sum_up(run)).splitlines() == ["Bolt hits Dash's broom. BroomHit", "Cheered"]


def test_a_person_hears_in_full_what_a_bot_did_to_them():
    match = arrange(with_bots(BARE), order=["Dash", "Ember", "Bolt"])
    run = [
        played(match, bot, f"swing {at}", rolls(5, 1))
        for bot, at in (("Dash", "Ana"), ("Ember", "Cog"))
    ]
    at_ana, at_cog = text(SPORT.sum_up(run)).splitlines()
    assert at_ana == "Dash hits Ana. Ana is knocked off. ELIMINATED, with damage 4."
    assert at_cog.endswith("ELIMINATED!")


def test_every_move_is_told_and_no_out_is_lost_in_a_summary():
    for seed in range(4):
        game = simulate(SPORT, SPORT.options("sets=3"), seed, ("random", "easy"), record=True)
        run = [Passage(own(each), voice_at(SPORT, game.setup, each)) for each in game.entries]
        assert all(SPORT.recount(*each, rolls=False) and SPORT.sum_up([each]) for each in run)
        summary = SPORT.sum_up(run)
        assert text(summary).count("OUT!") == game.events["sidelined"]
        assert max(len(plain(line)) for line in summary) <= 100


def moments(passage):
    return [(m.side, m.who, plain(m.text), m.weight, m.feat) for m in SPORT.moments(*passage)]


def test_hits_saving_blocks_and_blunders_are_moments():
    match = knockm()
    assert moments(played(match, "Ana", "swing Di", BLOCK)) == []
    assert moments(played(match, "Bo", "swing Di", rolls(2, 1))) == [
        ("home", "Bo", "Bo sidelines Di.", 1, "hits")
    ]
    assert moments(played(match, "Cy", "swing Ed", rolls(0, 1))) == [
        ("away", "Ed", "Ed blocks Cy, and earns Di a return.", 0.4, ""),
        ("away", "", "A wild bludger puts Cy out.", 0.7, ""),
    ]


def test_the_winning_hit_weighs_most_and_a_set_is_a_point():
    match = knockm(home=["Ana"], away=["Di"])
    assert moments(played(match, "Ana", "swing Di", rolls(5, 1))) == [
        ("home", "Ana", "Ana knocks Di off the broom, which wins the match.", 2.5, "hits")
    ]
    match = knockm("sets=3", home=["Ana"], away=["Di"])
    (moment,) = SPORT.moments(*played(match, "Ana", "swing Di", rolls(2, 1, 2, 1)))
    assert (plain(moment.text), moment.points) == ("Ana sidelines Di, which wins set 1.", 1)


def test_a_hit_has_the_odds_of_the_pools_that_were_rolled():
    weak = sheet(beater=0, broomflying=0, body=1, reaction=1)
    match = knockm(home=["Ana"], away=["Di"], sheets={"Ana": weak, "Di": weak}, dice=[8, 3])
    (moment,) = SPORT.moments(*played(match, "Ana", "swing Di", [8, 3]))
    assert moment.chance == Fraction(1, 4) * Fraction(3, 4)


def test_luck_is_each_players_roll_beside_its_odds_and_outs_are_counted():
    move = played(knockm(), "Ana", "swing/line Di", watch(2, 1) + hits(4, of=11) + hits(3))
    odds = {dice: SPORT.roller.odds(Pool(dice, 2, "fs3.2")) for dice in (6, 11)}
    assert list(SPORT.luck(*move)) == [
        ("home", odds[6], 1),
        ("home", odds[11], 4),
        ("away", odds[6], 3),
    ]
    assert list(SPORT.counts(*move)) == [("away", "Di", "outs", 1), ("home", "Ana", "outs", 1)]
    assert list(SPORT.luck(*played(knockm(), "Ana", "+roll Beater", hits(6)))) == []


def test_a_roll_whose_cheat_is_kept_out_of_the_story_is_given_no_false_odds():
    dice = watch(1, 2) + hits(8, of=11) + hits(1)
    told, voice = played(knockm("reveal_cheats=off"), "Ana", "swing/line Di", dice)
    story = SPORT.without_cheats(told)
    assert [roll.side for roll in SPORT.luck(story, voice)] == ["away"]
    assert [moment.chance for moment in SPORT.moments(story, voice)] == [1]


def test_a_match_of_the_first_release_is_reviewed():
    log = match_file.read(ROOT / "tests/fixtures/format-1/knockm.jsonl")
    run = [(own(each), voice_at(SPORT, log.setup, each)) for each in log.entries]
    scorers = [m.who for each in run for m in SPORT.moments(*each) if m.feat]
    tally = log.entries[-1].read_status().tally
    assert sorted(scorers) == sorted(n for n in tally for _ in range(tally[n].get("hits", 0))) != []
    assert any(list(SPORT.luck(*each)) for each in run)


def test_the_last_round_is_told_as_it_will_be_counted():
    match = knockm("length=1m", "turn_time=2m")
    arrange(match, sidelined=["Bo"], order=["Di", "Ana"])
    match.play("Di", "swing Ana", BLOCK)
    match.submit(Tick(), elapsed=60)
    assert "Silver 3, Gold 3. A draw." in match.play("Ana", "swing Di", BLOCK)
    report = reports.report(match_file.MatchLog(match.setup, match.entries))
    (scoring,) = (block for block in report if isinstance(block, Table))
    assert scoring.rows[-1][1:3] == [3, 3]
    assert scoring.rows[-1][3].endswith("Time is up, and those on the sidelines count.")


def test_a_late_lead_that_would_not_count_is_no_drama():
    match = knockm("length=1m", "turn_time=2m")
    match.play("Ana", "swing Di", BLOCK)
    match.play("Bo", "swing Di", BLOCK, elapsed=55)
    match.play("Cy", "swing Di", rolls(2, 1))
    assert (match.match.score, match.entries[-1].remarks) == ((3, 2), ())


@pytest.mark.parametrize("seed", [2, 24])
def test_the_report_accounts_for_everyone_who_is_put_out(seed):
    played = simulate(SPORT, SPORT.options("team_size=3"), seed, ("easy", "easy"), record=True)
    report = reports.report(match_file.MatchLog(played.setup, played.entries))
    (scoring,) = (block for block in report if isinstance(block, Table))
    how = " ".join(row[3] for row in scoring.rows[1:])
    outs = played.events.get("sidelined", 0) + played.events.get("eliminated", 0)
    assert len(re.findall(r"sidelines|off the broom|\bout\b", how)) == outs > 0
