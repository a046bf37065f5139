"""Tackleball's commentary."""

from sportsgame.engine import OTHER, Event, Line, Voice, Words, bold, counted, dim, fill, spans

from . import events as ev

_LOOSE = {
    "run": (
        "{who} stumbles, and the ball is loose at {spot}m.",
        "{who} knocks on. Loose ball at {spot}m!",
        "The ball squirts out of {who}'s arms at {spot}m.",
    ),
    "pass": (
        "{who}'s pass goes to ground. Loose ball at {spot}m!",
        "{who} fumbles the pass, and it is anyone's ball at {spot}m.",
    ),
    "spill": (
        "Nobody can hold it, and the ball spills loose at {spot}m.",
        "Fingertips only! The pass bobbles loose at {spot}m.",
    ),
    "time": ("The ball is loose at {spot}m.",),
}
_GOALS = {
    "convert": ("CONVERTED!", "{who} adds the 2 points.", "{who} splits the posts for 2 more."),
    "dropgoal": ("DROP GOAL!", "{who} sends it over for 3.", "{who} strikes it sweetly for 3."),
    "penaltykick": (
        "PENALTY GOAL!",
        "{who} takes the 3 points.",
        "{who} makes them pay: 3 points.",
    ),
}


def roll_line(who: Words, check: str, faces: list[int], successes: int, spoken: bool) -> Line:
    """Such as "Ana checks agility + reflex at 7: 2 successes (9 8 7 4 3 1)."."""
    result = counted(successes, "success", "successes")
    if successes < 0:
        result = f"a botch, {'minus ' if spoken else '-'}{-successes}"
    dice = " ".join(map(str, sorted(faces, reverse=True)))
    shown = f", rolling {dice}" if spoken else dim(f" ({dice})")
    return spans(who, f" checks {check}: ", bold(result), shown, ".")


def narrate(event: Event, voice: Voice) -> list[Line]:
    """An event's lines."""
    if isinstance(event, ev.Checked):
        check = f"{' + '.join(event.attributes)} at {event.difficulty}"
        return [roll_line(voice.who(event.seat), check, event.faces, event.successes, voice.spoken)]
    return [_open_play(event, voice) or _scoring(event, voice) or _refereeing(event, voice)]


def _open_play(event: Event, voice: Voice) -> Line | None:
    say, who = voice.say, voice.who
    match event:
        case ev.RuckWon(seat, spot):
            return say(
                "{who} wins the ruck at {spot}m.",
                "{who} wins the ruck, hooking the ball back at {spot}m.",
                "{who} wins the ruck and comes up with the ball at {spot}m.",
                who=who(seat), spot=spot,
            )  # fmt: skip
        case ev.RuckTied(afresh=True):
            return spans("The ruck is tied again, and the ball rolls free. Anyone may go for it.")
        case ev.RuckTied():
            return say("The ruck is tied. Fresh legs pile in.", "A tied ruck: neither will budge.")
        case ev.Ran(seat, spot, successes):
            steady = (
                "{who} drives on to the {spot}m line.",
                "{who} scrambles to the {spot}m line.",
            )
            clear = (
                "{who} breaks clear to the {spot}m line.",
                "{who} sidesteps and sprints to the {spot}m line.",
                "{who} finds a gap and races to the {spot}m line.",
            )
            return say(*(steady if successes < 2 else clear), who=who(seat), spot=spot)
        case ev.Tackled(seat, runner, spot):
            return say(
                "{who} brings {runner} down at {spot}m.",
                "{who} flattens {runner} at {spot}m!",
                "{who} wraps up {runner}'s legs at {spot}m.",
                who=who(seat), runner=who(runner), spot=spot,
            )  # fmt: skip
        case ev.TackleMissed(seat, runner):
            return say(
                "{runner} shrugs off {who} and keeps the ball.",
                "{who} dives and gets only grass. {runner} still has it.",
                "{runner} spins out of {who}'s tackle.",
                who=who(seat), runner=who(runner),
            )  # fmt: skip
        case ev.Unchallenged(seat):
            return say("Nobody lays a hand on {who}.", "{who} is left untouched.", who=who(seat))
        case ev.LetGo(seat):
            return say("{who} lets it go.", "{who} holds back.", who=who(seat))
        case ev.Passed(seat, receiver, try_on):
            line = say(
                "{who} spins a pass towards {to}", "{who} floats the ball out to {to}",
                who=who(seat), to=who(receiver) if receiver else "the open side",
            )  # fmt: skip
            return spans(line, ", and a catch is a try!" if try_on else ".")
        case ev.Caught(seat, spot):
            return say(
                "{who} takes the catch at {spot}m.", "{who} gathers it in at {spot}m.",
                who=who(seat), spot=spot,
            )  # fmt: skip
        case ev.Intercepted(seat, spot):
            return say(
                "Intercepted! {who} plucks it out of the air at {spot}m.",
                "Intercepted! {who} read that all the way, at {spot}m.",
                who=who(seat), spot=spot,
            )  # fmt: skip
        case ev.BallLoose(seat, spot, cause):
            return say(*_LOOSE[cause], who=who(seat) if seat else "", spot=spot)
        case ev.Kicked():
            return _kick(event, voice)
    return None


def _kick(kick: ev.Kicked, voice: Voice) -> Line:
    ways: tuple[str, ...] = ("{who} boots it upfield into touch.", "{who} finds touch.")
    if kick.dead:
        ways = ("{who}'s kick sails past the line.", "Too long! {who} kicks it dead.")
    elif kick.successes == 0:
        ways = ("{who} scuffs the kick straight into touch.",)
    elif kick.successes < 0:
        ways = ("{who} slices the kick, and it flies backwards!",)
    rivals = voice.team(OTHER[voice.side(kick.seat)])
    return spans(voice.say(*ways, who=voice.who(kick.seat)), _handover(rivals, kick.spot))


def _handover(team: Words, spot: int) -> Line:
    return spans(" ", team, f" have the ball at {spot}m.")


def _scoring(event: Event, voice: Voice) -> Line | None:
    match event:
        case ev.Try(seat):
            line = voice.say(
                "{who} dives over the line: 5 points to {team}.",
                "{who} crashes over: 5 points to {team}.",
                "{who} touches down under the posts: 5 points to {team}.",
                who=voice.who(seat), team=voice.team(voice.side(seat)),
            )  # fmt: skip
            return spans(bold("TRY!"), " ", line)
        case ev.Goal(seat, verb):
            cry, *ways = _GOALS[verb]
            return spans(bold(cry), " ", voice.say(*ways, who=voice.who(seat)))
        case ev.GoalMissed(None):
            return spans("The conversion is forfeited.")
        case ev.GoalMissed(str(seat), verb, spot):
            misses = (
                "{who}'s kick drifts wide.",
                "{who} hits the post!",
                "{who}'s kick falls short.",
            )
            rivals = voice.team(OTHER[voice.side(seat)])
            after = "" if verb == "convert" else _handover(rivals, spot)
            return spans(voice.say(*misses, who=voice.who(seat)), after)
        case ev.Restart(kick_off):
            return spans(f"Play {'starts' if kick_off else 'restarts'} with a ruck at 50m.")
    return None


def _refereeing(event: Event, voice: Voice) -> Line:
    match event:
        case ev.Penalty(side, spot, cause, seat, points):
            offence: Words = f"That is for {'dissent' if cause == 'dissent' else 'wasting time'}."
            if seat:
                lost = f", and so are its {points} points" if points else ""
                offence = spans(
                    "The referee calls ", voice.who(seat), f"'s check. It is void{lost}."
                )
            return spans(bold("PENALTY!"), " ", offence, _handover(voice.team(side), spot))
        case ev.DissentNoted(side):
            return spans(voice.team(side), " will be penalised for dissent after the conversion.")
        case ev.Placed(spot, None):
            return spans(f"The ball is loose at {spot}m.")
        case ev.Placed(spot, side, seat) if side:
            holder = spans(voice.who(seat), " has") if seat else spans(voice.team(side), " have")
            return spans(holder, f" the ball at {spot}m.")
        case ev.Cheated(seat, made, proper):
            template = "Cheat: {who} checked {made}, where the rules ask {proper}."
            return fill(template, who=voice.who(seat), made=made, proper=proper)
    raise TypeError(f"No words for {event!r}")
