"""Piggyback's commentary."""

from sportsgame.engine import (
    AWAY,
    HOME,
    OTHER,
    Event,
    Line,
    Span,
    Voice,
    Words,
    bold,
    counted,
    dim,
    fill,
    listing,
    series,
    spans,
)

from . import events as ev
from .eligibility import TITLES
from .state import FIRST_SHIRT, Who

#: For each test, the ways to tell a success and then a failure.
_ROLLS = {
    "dodge": (
        ("{who} dodges{to}", "{who} slips away{to}", "{who} wriggles free{to}"),
        ("{who} is tripped as he dodges", "{who} fails to dodge clear"),
    ),
    "go for it": (
        ("{who} goes for it{to}", "{who} finds one more stride{to}"),
        ("{who} goes for it and stumbles", "{who} goes for it and overreaches"),
    ),
    "pick up": (
        ("{who} picks up the ball", "{who} scoops up the ball", "{who} gathers the ball"),
        ("{who} cannot pick up the ball", "The ball squirms away from {who}"),
    ),
    "catch": (
        ("{who} catches it", "{who} takes it cleanly", "{who} hauls it in"),
        ("{who} drops it", "It slips through the fingers of {who}"),
    ),
    "intercept": (
        ("INTERCEPTED! {who} plucks it out of the air",),
        ("{who} leaps to intercept, and misses", "It sails past the reach of {who}"),
    ),
    "pass": (
        ("The throw is true", "It is right on target", "A perfect spiral"),
        ("It comes out of the hand badly", "The throw goes wrong"),
    ),
    "stand up": (("{who} heaves himself up",), ("{who} tries to rise, and cannot",)),
    "land": (
        ("{who} lands on his feet", "{who} tucks, rolls and comes up standing"),
        ("{who} lands in a heap", "{who} lands head first"),
    ),
}
_INJURIES = {
    "stunned": ("{who} is stunned", "{who} is stunned, and sees stars"),
    "knocked out": ("{who} is knocked out", "{who} is knocked out cold"),
    "casualty": ("A casualty! {who} is carried off", "A casualty! The match is over for {who}"),
    "reserve": ("The crowd passes {who} back to the reserves",),
}
_BALL = {
    "bounce": ("The ball bounces to {square}.", "The ball bounces out of play."),
    "scatter": ("The pass drifts to {square}.", "The pass drifts into the crowd."),
    "throw-in": ("The crowd throws it back to {square}.", "The throw-in sails out again."),
    "referee": ("The ball is put down at {square}.", ""),
}


def narrate(event: Event, voice: Voice) -> list[Line]:
    """An event's line."""
    for teller in (_movement, _pairs, _ball, _contact, _restarts, _management):
        if line := teller(event, voice):
            return [line]
    raise TypeError(f"No words for {event!r}")


def _name(who: Who, voice: Voice) -> Span:
    role, shirt = who
    return Span(f"{role} {shirt}", voice.colour(HOME if shirt < FIRST_SHIRT[AWAY] else AWAY))


def _aside(text: str, voice: Voice) -> Words:
    """The dice behind a sentence, and its full stop."""
    return f", {text}." if voice.spoken else spans(dim(f" ({text})"), ".")


def _roll(event: ev.Rolled, voice: Voice) -> Line:
    templates = _ROLLS[event.test][event.face < event.target]
    to = f" to {event.square}" if event.square else ""
    told = voice.say(*templates, who=_name(event.who, voice), to=to)
    again = {"": "", "team": "Team re-roll: "}.get(event.reroll, f"{event.reroll} re-roll: ")
    dice = f"rolled {event.face}, needed {event.target}" + "+" * (not voice.spoken)
    return spans(again, told, _aside(dice, voice))


def _movement(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Rolled():
            return _roll(event, voice)
        case ev.Moved(who, path, rider, ball):
            ways: tuple[str, ...] = (
                "{who} runs to {to}",
                "{who} sprints to {to}",
                "{who} dashes to {to}",
            )
            if rider:
                ways = (
                    "{who} carries {rider} to {to}",
                    "{who} gallops to {to} with {rider} aboard",
                )
            elif len(path) < 3:
                ways = ("{who} steps to {to}", "{who} moves to {to}")
            passenger = _name(rider, voice) if rider else ""
            told = voice.say(*ways, who=_name(who, voice), to=path[-1], rider=passenger)
            return spans(told, (", ball and all." if rider else " with the ball.") if ball else ".")
        case ev.StoodUp(who):
            return voice.say("{who} stands up.", "{who} gets to his feet.", who=_name(who, voice))
        case ev.Declared(who, "blitz"):
            return voice.say("{who} blitzes!", "{who} starts a blitz.", who=_name(who, voice))
        case ev.Declared(who, action):
            return spans(_name(who, voice), f" declares a {TITLES.get(action, action)}.")
        case ev.Rested(who):
            return spans(_name(who, voice), " is done for the turn.")
    return None


def _pairs(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Climbed(rider, carrier, square):
            ways = ("{r} climbs onto {c} at {at}.", "{r} climbs up the back of {c} at {at}.")
        case ev.Lifted(rider, carrier, square):
            ways = ("{c} lifts {r} onto his back at {at}.", "{c} lifts {r} aboard at {at}.")
        case ev.Dismounted(rider, carrier):
            ways, square = ("{r} hops down from {c}.", "{r} springs off {c}."), ""
        case ev.ThrownOff(rider, square):
            where = f"towards {square}" if square else "into the crowd"
            ways = ("{r} is thrown off, {where}!", "{r} is thrown off, and sails {where}!")
            return voice.say(*ways, r=_name(rider, voice), where=where)
        case _:
            return None
    return voice.say(*ways, r=_name(rider, voice), c=_name(carrier, voice), at=square)


def _ball(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Thrown(who, reach, square, receiver):
            throw = "a long bomb" if reach == "bomb" else f"a {reach} pass"
            to = spans(_name(receiver, voice), f" at {square}") if receiver else square
            ways = ("{who} throws {throw} to {to}.", "{who} tries {throw} to {to}.")
            return voice.say(*ways, who=_name(who, voice), throw=throw, to=to)
        case ev.Fumbled(who):
            return spans(_name(who, voice), " fumbles!")
        case ev.HandedOff(who, receiver):
            return spans(_name(who, voice), " hands off to ", _name(receiver, voice), ".")
        case ev.BallMoved(how, square):
            return fill(_BALL[how][not square], square=square)
        case ev.BallGiven(who, square):
            return spans(_name(who, voice), f" takes the ball at {square}.")
        case ev.Touchdown(who, carrier, out_of_turn):
            ways = ("{who} is over the line!", "{who} scores!")
            if carrier:
                ways = ("{who} rides {c} over the line!", "{who} scores from the back of {c}!")
            told = voice.say(*ways, who=_name(who, voice), c=_name(carrier or who, voice))
            cost = " Scoring out of turn costs his team its next turn." * out_of_turn
            return spans(bold("TOUCHDOWN!"), " ", told, cost)
    return None


def _contact(event: Event, voice: Voice) -> Line | None:
    say = voice.say
    match event:
        case ev.Blocked(_, _, _, faces, True):
            return spans("Team re-roll: ", bold(listing(faces)), ".")
        case ev.Blocked(who, victim, (attack, defence), faces):
            ways = ("{who} blocks {foe}", "{who} slams into {foe}", "{who} squares up to {foe}")
            told = say(*ways, who=_name(who, voice), foe=_name(victim, voice))
            return spans(told, f", strength {attack} to {defence}: ", bold(", ".join(faces)), ".")
        case ev.DiePicked(side, face):
            return spans(voice.team(side), f" pick {face}.")
        case ev.SkillUsed(who, skill):
            return spans(f"{skill} keeps ", _name(who, voice), " on his feet.")
        case ev.Pushed(who, square, rider):
            where = f"to {square}." if square else "into the crowd!"
            aboard = spans(", with ", _name(rider, voice), " clinging on,") if rider else ""
            ways = ("{who} is pushed {where}", "{who} is driven {where}", "{who} is shoved {where}")
            return say(*ways, who=spans(_name(who, voice), aboard), where=where)
        case ev.FollowedUp(who, square):
            return spans(_name(who, voice), f" follows up to {square}.")
        case ev.Fell(who, square, ball):
            ways = ("{who} goes down at {at}", "{who} hits the turf at {at}", "{who} falls at {at}")
            return spans(
                say(*ways, who=_name(who, voice), at=square), ", losing the ball!" if ball else "."
            )
        case ev.ArmourRolled(who, total, armour):
            verdict = "gives way" if total > armour else "holds"
            dice = _aside(f"{total} against {armour}", voice)
            return spans(_name(who, voice), f"'s armour {verdict}", dice)
        case ev.Injured(who, total, result):
            return spans(
                say(*_INJURIES[result], who=_name(who, voice)), _aside(f"injury {total}", voice)
            )
        case ev.Fouled(who, victim, assists):
            ways = ("{who} fouls {foe}", "{who} puts the boot into {foe}", "{who} stamps on {foe}")
            told = say(*ways, who=_name(who, voice), foe=_name(victim, voice))
            helped = (
                f", with {counted(abs(assists), 'assist')} {'for' if assists > 0 else 'against'}"
            )
            return spans(told, helped * bool(assists), ".")
        case ev.SentOff(who):
            return spans(bold("Sent off!"), " ", _name(who, voice), " takes no further part.")
    return None


def _restarts(event: Event, voice: Voice) -> Line | None:
    team = voice.team
    match event:
        case ev.RosterChosen(side, roster, (first, last)):
            return spans(team(side), f" field the {roster.title()}, in shirts {first} to {last}.")
        case ev.TossWon(side):
            return spans(team(side), " win the toss.")
        case ev.DriveBegan(kickers):
            return spans(team(kickers), " will kick to ", team(OTHER[kickers]), ".")
        case ev.LinedUp(side, formation, ready):
            return spans(team(side), " are set." if ready else f" try the {formation} formation.")
        case ev.Placed(who, where):
            told = f" goes to {where}." if where[-1].isdigit() else f" is now {where}."
            return spans(_name(who, voice), " goes to the bench." if where == "reserve" else told)
        case ev.Kicked(side, aim, square):
            lands = f"comes down at {square}" if square else "flies out of play"
            return spans(team(side), f" kick for {aim}, and the ball {lands}.")
        case ev.Touchback(side):
            return spans("Touchback for ", team(side), ".")
        case ev.TurnBegan(side, turn, of):
            final = " It is their last of the half." * (turn == of)
            return spans(bold(f"Turn {turn} of {of}"), " for ", team(side), ".", final)
        case ev.TurnEnded(side, "turnover"):
            return spans(bold("Turnover!"), " That ends the turn for ", team(side), ".")
        case ev.TurnEnded(side):
            return spans(team(side), " end their turn.")
        case ev.Recovered(who, face, back):
            told = " comes round" if back else " is still out cold"
            return spans(_name(who, voice), told, _aside(f"rolling {face}", voice))
        case ev.HalfTime():
            return spans(bold("Half-time."), " Both teams have their re-rolls back.")
        case ev.Forfeited(side):
            return spans(team(side), " have nobody left to field, and forfeit.")
    return None


def _management(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.OrderGiven(seat, order, value):
            return spans(voice.who(seat), f" gives a standing order: {order} {value}.")
        case ev.Assigned(seat, figures):
            names = series(_name(who, voice) for who in figures)
            return spans(voice.who(seat), " takes charge of ", names, ".")
        case ev.Refreshed(who):
            return spans(_name(who, voice), " may act afresh.")
        case ev.RerollsSet(side, rerolls):
            return spans(voice.team(side), f" now have {counted(rerolls, 're-roll')}.")
    return None
