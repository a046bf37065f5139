"""The verbs, and their help."""

from sportsgame.engine import Verb

VERBS = (
    Verb(
        "swing",
        "swing <target>\nswing/line <target>\nswing/head <target>\nswing/both\n"
        "swing/anyway <target>",
        "Bat a bludger at an opponent: your Beater against their Broomflying. /line cheats over "
        "the line for +5 dice, and /head aims for a knock-off at -4; first your Stealth must get "
        "past the referee's Awareness. If the referee fails that roll, /both adds the other cheat "
        "and swing alone declines it. /anyway swings at someone who is out, which is a foul.",
    ),
    Verb(
        "recall",
        "recall <team-mate>",
        "Choose who your team's return brings back next round, in place of the one out longest. "
        "The captain may, and so may the target whose draw earned it. Play does not wait for you.",
        kind="free",
    ),
    Verb(
        "roll",
        "+roll <you>=Beater vs <target>=Broomflying\n+roll <skill> [+ <attribute>]\n"
        "+roll/force <player>=<skill> [+ <attribute>]",
        "Beater against Broomflying is your swing: Beater+5 goes over the line, and Beater-4 is a "
        "headshot. A lone skill is rolled for show, and a healer's Charms or Potions heals. "
        "The referee can call for any roll. The match rolls initiative and Awareness, and counts "
        "injuries.",
        kind="free",
    ),
    Verb(
        "heal",
        "heal <patient>\nheal/charms <patient>\nheal/potions <patient>",
        "If you are not playing, tend someone who is out of the match, with the better of your "
        "Charms and Potions. The roll is an hour of the story, and removes its hits from their "
        "damage, or at least 1. A patient gets one roll an hour, and needs none for a last point.",
        kind="query",
    ),
    Verb(
        "pleave",
        "pleave",
        "Once you are out for good, leave the pitch. Before that, it is +match/leave.",
        kind="free",
    ),
    Verb("pmove", "pmove", "Not needed: the match moves the players itself.", kind="query"),
    Verb(
        "penter",
        "penter D1\npenter D2",
        "Before kick-off, join Silver (D1) or Gold (D2).",
        kind="query",
    ),
)

#: What is said to the verbs that are kept from playing by hand, and are no part of play.
ANSWERS = {
    "heal": "Healing is no move: someone who is not playing types +heal <patient>.",
    "pmove": "No need: the match moves the players itself. Type +match to see the pitch.",
    "penter": "This match is under way, and it moves the players itself. Type +match to see them.",
}
