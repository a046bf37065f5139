"""Knock'M's commentary."""

from sportsgame.engine import Event, Line, SeatId, Voice, Words, bold, dim, fill, series, spans

from . import events as ev
from .tables import RATTLED

_HITS = {
    "Marginal": (
        "The bludger grazes {target}'s sleeve.",
        "It clips {target} on the elbow, and that is enough.",
        "{target} twists away, but the shot nicks an ankle.",
    ),
    "Solid": (
        "The bludger slams into {target}'s shoulder.",
        "It catches {target} square in the ribs.",
        "{target} takes it full on the knee.",
    ),
    "Crushing": (
        "It comes off the sweet spot, and {target} never sees it.",
        "The crack of the bat carries to the stands. {target} has no chance.",
        "It hits {target} like a cannonball.",
    ),
}
_HEADSHOTS = {
    "Marginal": ("Boop! The bludger glances off {target}'s temple.",),
    "Solid": ("BONK! It rings {target}'s skull like a bell.",),
    "Crushing": ("KERPOW! It takes {target} right between the eyes.",),
}
_FLIGHTS = {
    "block": (
        "{who}'s shot is blocked and beaten away.",
        "That one was read all the way, and blocked.",
        "Bat meets bludger with a crack: blocked.",
        "A roll under the broom, a swat, and {who}'s shot is blocked.",
    ),
    "draw": (
        "The bludger misses {target}, but not the broom.",
        "Twigs fly as {who}'s shot tears through {target}'s tail.",
        "{target} swerves, and the handle takes the blow.",
    ),
    "miss": (
        "{who}'s shot goes anywhere but at {target}, who is in no state to notice.",
        "{who} shanks it, and {target} dodges the wrong way.",
    ),
}
_CHEATS = {
    "line": (
        "{who} drifts over the centre line, closing in on {target}...",
        "{who} steals across the line for a better shot at {target}...",
    ),
    "head": (
        "{who} lines one up at {target}'s head...",
        "{who} raises the bat, eyes fixed on {target}'s head...",
    ),
}
_VERDICTS = {
    "fell": ("{who} is so busy looking innocent that the broom gets away.",),
    "tagged": ("{who} watches the referee instead of the sky. There is no swing.",),
    "exposed": ("Caught! {who} could not have been more obvious. There is no swing.",),
    "blind": (
        "The referee is facing the wrong way entirely, and {who} could get away with anything.",
        "The referee has dropped the whistle, and {who} could get away with anything.",
    ),
    "distracted": (
        "The referee glances away, and {who} might just try something more.",
        "The referee is busy elsewhere, and {who} might just try something more.",
    ),
    "unseen": ("The referee sees nothing.", "{who} gets away with it.", "No whistle comes."),
    "dropped": ("{who} meets the referee's eye, thinks better of it, and swings honestly.",),
    "late": ("Caught! The whistle goes, but {who}'s bludger is already away.",),
    "stopped": ("Caught! The whistle stops {who} in mid-backswing.",),
    "flagrant": ("Caught red-handed! The referee sees it all, as {who} lets fly.",),
}
_WILD = (
    "A wild bludger tags {who}.",
    "A stray bludger comes out of nowhere and finds {who}.",
    "{who} flies straight into a wild bludger.",
)
_OFF = {
    "hit": ("{who} is knocked off the broom!", "{who} is knocked off, and the broom flies on!"),
    "wild": ("{who} ducks too hard, and tumbles off the broom!",),
    "fall": ("{who} overbalances, and falls off the broom!", "{who} and the broom part company!"),
}


def roll_line(rolled: ev.Rolled, spoken: bool, who: Words = "") -> Line:
    """Such as "<FS3> Ana rolls Potions: Good Success (3)." and then the faces."""
    hits = max(rolled.result, 0)
    ability = rolled.ability.replace("-", " minus ") if spoken else rolled.ability
    line = spans(who or rolled.name, f" rolls {ability}: ", bold(rolled.title), f" ({hits}).")
    faces = " ".join(map(str, sorted(rolled.faces, reverse=True)))
    return line if spoken else spans(dim("<FS3> "), line, dim(f" [{faces}]"))


def narrate(event: Event, voice: Voice) -> list[Line]:
    """An event's lines."""
    if isinstance(event, ev.Rolled):
        return [roll_line(event, voice.spoken, voice.who(event.seat) if event.seat else "")]
    return [_swinging(event, voice) or _coming_and_going(event, voice) or _course(event, voice)]


def _swinging(event: Event, voice: Voice) -> Line | None:
    say, who = voice.say, voice.who
    match event:
        case ev.Swung(seat, target, flight, victory, headshot):
            ways = _FLIGHTS.get(flight) or (_HEADSHOTS if headshot else _HITS)[str(victory)]
            result: Words = "Both fail." if flight == "miss" else "A draw."
            if victory:
                winner = who(seat if flight == "hit" else target)
                result = spans(f"{victory} Victory for ", winner, ".")
            return spans(result, " ", say(*ways, who=who(seat), target=who(target)))
        case ev.CheatTried(seat, target, cheat):
            return say(*_CHEATS[cheat], who=who(seat), target=who(target))
        case ev.CheatJudged(seat, "dropped", True):
            return spans(who(seat), " meets the referee's eye, and settles for the one cheat.")
        case ev.CheatJudged(seat, "blind" | "distracted" | "unseen", True):
            return spans("The referee misses that too, and ", who(seat), " has both cheats.")
        case ev.CheatJudged(seat, verdict):
            return say(*_VERDICTS[verdict], who=who(seat))
        case ev.BroomHit(seat, total):
            return spans(who(seat), f" stays in, with broom damage {total}.")
        case ev.Rattled(seat):
            dice = f"{-RATTLED} dice fewer"
            return spans(who(seat), f" stays in, but rattled: {dice} on the next swing or dodge.")
        case ev.Fouled(seat, target):
            victim = spans(who(target), ", who is out already") if target else "the sidelines"
            return spans(bold("FOUL!"), " ", who(seat), " bats a bludger at ", victim, ".")
        case ev.ShowRoll(""):
            return spans("That was for show: a swing needs a target.")
        case ev.ShowRoll(referee):
            return spans(f"Referee {referee} called for that roll. It changes nothing in play.")
    return None


def _call(voice: Voice, seat: SeatId, word: str) -> Line:
    return spans(voice.who(seat), " ", bold(word))


def penalty(injuries: int, spoken: bool) -> str:
    """What injuries take from every roll."""
    return f"minus {injuries}" if spoken else f"-{injuries}"


def _coming_and_going(event: Event, voice: Voice) -> Line | None:
    who = voice.who
    match event:
        case ev.Sidelined(seat, cause, damage, injuries):
            how = spans(voice.say(*_WILD, who=who(seat)), " ") if cause == "wild" else ""
            why = " That is for cheating." if cause == "cheat" else ""
            hurt = f" Damage {damage}, and {penalty(injuries, voice.spoken)} to all rolls."
            return spans(how, _call(voice, seat, "OUT!"), why, hurt if damage else "")
        case ev.Eliminated(seat, cause, damage) if cause in _OFF:
            fall = voice.say(*_OFF[cause], who=who(seat))
            return spans(fall, " ", bold("ELIMINATED"), f", with damage {damage}.")
        case ev.Eliminated(seat):
            return spans(who(seat), " is ", bold("DISQUALIFIED"), ", and cannot come back.")
        case ev.ReturnEarned(seat, choosers):
            team = voice.team(voice.side(seat))
            line = spans(team, " earn a return: ", who(seat), " is back next round")
            if choosers:
                line = spans(line, ", unless ", series(map(who, choosers), "or"), " types ")
                line = spans(line, bold("recall"), " with another name")
            return spans(line, ".")
        case ev.Recalled(by, seat, instead_of):
            template = "{by} calls {who} back for next round, in place of {other}."
            if by == seat:
                template = "{by} takes the return for next round, in place of {other}."
            return fill(template, by=who(by), who=who(seat), other=who(instead_of))
        case ev.Returned(seat):
            back = voice.say("Back on the broom.", "Back for more.", "Fresh from the sidelines.")
            return spans(_call(voice, seat, "IN!"), " ", back)
        case ev.WalkedOff(seat):
            return voice.say(
                "{who} trudges off to the stands.", "{who} finds a seat in the stands.",
                who=who(seat),
            )  # fmt: skip
        case ev.Corrected(seat, damage, injuries):
            rolls = f"{penalty(injuries, voice.spoken)} to all rolls" if injuries else "no injury"
            return spans(who(seat), f" has damage {damage}, and {rolls}.")
    return None


def stakes(prize: str, trophy: bool) -> Line:
    """What a match is for, ending a sentence. A prize comes last, so that it stays as typed."""
    cup = bold("the Golden Bludger")
    if not prize:
        return spans(cup, ".")
    return spans(spans(cup, ", and ") if trophy else "", "the prize: ", bold(prize))


def _course(event: Event, voice: Voice) -> Line:
    match event:
        case ev.RoundBegan(number, order, first):
            rolls = (
                spans(voice.who(seat), dim(f" ({', then '.join(map(str, hits))})"))
                for seat, hits in order
            )
            lead = spans(", with ", voice.team(first), " first") if first else ""
            return spans(bold(f"Round {number}."), " Initiative", lead, ": ", series(rolls), ".")
        case ev.FreeSwing(side):
            return spans(voice.team(side), " are outnumbered, so one of them has a free swing.")
        case ev.Staked(prize, trophy):
            return spans("This match is for ", stakes(prize, trophy))
        case ev.Awarded(side, prize, trophy):
            winners = spans(voice.team(side), " take ") if side else "Nobody takes "
            return spans(winners, stakes(prize, trophy))
        case ev.Decided(()):
            return spans("That was the last round. All who are not eliminated count.")
        case ev.Decided(beaten):
            return spans(series(map(voice.team, beaten)), " have nobody left in play.")
    raise TypeError(f"No words for {event!r}")
