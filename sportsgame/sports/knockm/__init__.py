"""Knock'M: dodgeball on brooms with FS3 dice, from the Witchcraft and Wizardry MUSH."""

from sportsgame.engine import (
    Move,
    Outcome,
    Score,
    SeatId,
    Side,
    Sport,
    Team,
    TeamSize,
    events_in,
    leader,
)

from . import (
    bots,
    display,
    events,
    moves,
    narration,
    picture,
    prompts,
    referee,
    rounds,
    rules,
    verbs,
)
from .sheets import Sheets
from .state import MOST_PLAYERS, Options, Play, State, in_play, survivors

SECONDS_A_SWING = 30
USUAL_TEAM = 3


class KnockM(Sport[State, Options]):
    """The sport, as the engine sees it. The work is done in the modules beside this one."""

    key = "knockm"
    title = "Knock'M"
    rank = 2
    tagline = "dodgeball on brooms, with bludgers and cheats"
    credit = "Knock'M comes from the Witchcraft and Wizardry MUSH. Its dice are FS3, by Faraday."
    primer = (
        "Knock'M: bat bludgers at the other team until none of them is left in play.",
        "On your turn: swing <name>. The score is how many each team has in play.",
        "A hit, a block or a draw brings a sidelined team-mate back next round.",
        "If you dare: swing/line <name> (+5 dice) or swing/head <name> (a hit knocks them off).",
        "A prompt gives your chance of putting each target out. Try look and +odds too.",
    )
    rulebook = (
        "One to ten a side. A team with nobody in play loses. A smaller team gets one free swing, "
        "and goes first in round 1.",
        "A roll is a d8 for each point of skill and attribute. Each 7 or 8 is a hit. No hits is a "
        "Failure, and an Embarrassing one with as many 1s as the attribute.",
        "Each round, everyone in play swings once, in order of initiative: Beater against the "
        "target's Broomflying. Whoever fails is sidelined, or if embarrassingly, eliminated.",
        "Winning by 1 sidelines the target. By 2 or 3 it also deals damage 1 and -1 to all their "
        "rolls. By 4 it knocks them off: eliminated, with damage 4.",
        "A hit earns the beater's team a return, and a block or a draw the target's. It brings "
        "back whoever has been sidelined longest next round, unless the captain recalls another.",
        "Over the line is +5 dice. A headshot is -4, and any hit eliminates. To cheat, your "
        "Stealth must beat the referee's Awareness; if caught, you are sidelined or disqualified.",
        "Damage keeps you out of Knock'M until it heals: a point an hour of the story, or the hits "
        "of a healer's Charms or Potions.",
    )
    state_type = State
    options_type = Options
    presets = {"quick": {"team_size": USUAL_TEAM, "turn_time": 45}, "camp": {"trophy": True}}
    events = events_in(events)
    rulings = referee.RULINGS
    sheet_rules = Sheets()
    teams = (Team("Silver", "silver"), Team("Gold", "gold"))

    start = staticmethod(rounds.start)
    close = staticmethod(rounds.close)
    wait = staticmethod(moves.wait)
    check = staticmethod(moves.check)
    moves = staticmethod(moves.legal)
    apply = staticmethod(rules.apply)
    time_out = staticmethod(rules.time_out)
    parse = staticmethod(verbs.parse)
    command = staticmethod(verbs.command)
    answer = staticmethod(verbs.answer)
    verbs = verbs.VERBS
    parse_ruling = staticmethod(referee.parse)
    rule = staticmethod(referee.rule)
    set_score = staticmethod(referee.set_score)
    send_off = staticmethod(referee.send_off)
    audit = staticmethod(referee.audit)
    narrate = staticmethod(narration.narrate)
    describe = staticmethod(display.describe)
    draw = staticmethod(display.draw)
    headline = staticmethod(display.headline)
    scene = staticmethod(picture.scene)
    offer = staticmethod(prompts.offer)
    offers = staticmethod(prompts.offers)
    prompt = staticmethod(prompts.prompt)
    odds = staticmethod(prompts.odds_table)
    smart_move = staticmethod(bots.smart)

    def team_size(self, options: Options) -> TeamSize:
        size = options.team_size
        return TeamSize(size or 1, size or USUAL_TEAM, size or MOST_PLAYERS)

    def score(self, play: Play) -> Score:
        return play.state.final or in_play(play)

    def replaceable(self, play: Play, seat: SeatId) -> bool:
        return play.state.players[seat].place != "eliminated"

    def outcome(self, play: Play) -> Outcome | None:
        return Outcome(leader(play.state.final)) if play.state.final else None

    def ahead(self, play: Play) -> Side | None:
        return leader(survivors(play))

    def possession(self, play: Play) -> Side | None:
        return next((play.side[seat] for seat in display.awaited(play)), None)

    def seconds_for(self, move: Move) -> float:
        return SECONDS_A_SWING if move.verb == "swing" else 0

    def edge(self, play: Play) -> float:
        if play.state.final:
            home, away = play.state.final
        else:
            home, away = map(sum, zip(in_play(play), survivors(play), strict=True))
        return (home - away) / max(home + away, 1)


SPORT = KnockM()
