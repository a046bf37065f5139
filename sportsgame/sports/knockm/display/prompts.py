"""What a player is offered: buttons, the prompt, and the table of `+odds`."""

from msgspec.structs import replace

import sportsgame.engine as sg
from sportsgame.engine import Line, Move, Offer, SeatId, Voice, percent, series, show_offer, spans

from .. import moves, odds, sheets
from ..state import Part, Play, in_sets

CHEAT_NAMES = {"line": "over the line", "head": "headshot"}
HONEST, BOTH, _RECALL = "honest", "both cheats", "back next round"
#: With more opponents than this, a button for each cheat at each of them would swamp a phone.
_FEW = 3
YOU_OUT = "you out"


class Prompts(Part):
    """The prompt and `+odds` abridge the usual offers, and give a subclass's own in full."""

    def offer(self, play: Play, seat: SeatId, move: Move) -> Offer:
        """A swing comes with the chance that it puts its target out, and the risk to its beater."""
        if move.verb == "swing":
            return _swing_offer(play, seat, move)
        offer = super().offer(play, seat, move)
        return replace(offer, note=_RECALL) if move.verb == "recall" else offer

    def offers(self, play: Play, seat: SeatId) -> list[Offer]:
        """Every legal move; against a big team, each cheat once, as a pattern."""
        legal = self.moves(play, seat)
        offers = (pattern(play, seat, move) or self.offer(play, seat, move) for move in legal)
        return list(dict.fromkeys(offers))

    def prompt(self, play: Play, seat: SeatId, voice: Voice) -> list[Line]:
        """The honest swings, and each cheat at its likeliest target, with chance and risk."""
        offers, reworded = self.offers(play, seat), _prompt_notes(play)
        calls = [offer for offer in offers if offer.note not in (*CHEAT_NAMES.values(), _RECALL)]
        if not calls:
            return super().prompt(play, seat, voice)
        calls.sort(key=lambda offer: offer.note != BOTH)
        lines = [_your_call([replace(o, note=reworded.get(o.note, o.note)) for o in calls])]
        if cheats := self._best_cheats(play, seat, offers):
            lines.append(spans("Or cheat, with ", series(map(show_offer, cheats), "or"), "."))
        if any(offer.note == _RECALL for offer in offers) and not play.state.opening:
            recalls = (sg.link(offer.command) for offer in offers if offer.note == _RECALL)
            lines.append(spans("To change who returns: ", series(recalls, "or"), "."))
        return lines

    def _best_cheats(self, play: Play, seat: SeatId, offered: list[Offer]) -> list[Offer]:
        cheats = self._swings_offered(play, seat, offered).values()
        kinds = ([o for o in cheats if o.note == name] for name in CHEAT_NAMES.values())
        return [replace(max(kind, key=lambda o: o.chance or 0), note="") for kind in kinds if kind]

    def _swings_offered(self, play: Play, seat: SeatId, offered: list[Offer]) -> dict[Move, Offer]:
        """The swings that `offers` shows, whether in full or as a pattern."""
        swings = {move: self.offer(play, seat, move) for move in moves.swings(play, seat)}
        return {
            m: o for m, o in swings.items() if o in offered or pattern(play, seat, m) in offered
        }

    def odds(self, play: Play, seat: SeatId, text: str, voice: Voice) -> list[Line]:
        """The chances of every swing at the target, or with the cheat, that `text` names."""
        offered = self.offers(play, seat)
        swings = self._swings_offered(play, seat, offered)
        chosen = {move: swings[move] for move in _matching(play, list(swings), text)}
        lines = _table(play, seat, chosen, voice) if chosen else []
        if chosen and any(moves.aim_of(move)[1] for move in swings):
            lines.append(_footnote(play, seat))
        usual = [_swing_offer(play, seat, move) for move in swings]
        others = [o for o in offered if o.complete and text.lower() in o.command.lower()]
        for offer in dict.fromkeys([*chosen.values(), *others]):
            if offer not in usual and offer.note != _RECALL:
                lines.append(spans(show_offer(offer), f": {offer.detail}" if offer.detail else ""))
        if swings and not lines:
            hint = "Try +odds <target>, line or head."
            raise sg.Malformed(f"None of your swings is {sg.quoted(text)}.", hint)
        return lines or [spans("It is not your swing, so there is nothing to roll.")]


def _your_call(calls: list[Offer]) -> Line:
    """What is the same for every target is given once."""
    first, shown = calls[0], series(map(show_offer, calls), "or")
    alike = all((o.note, o.risk, o.risk_of) == ("", first.risk, first.risk_of) for o in calls)
    if alike and len(calls) > 1 and first.risk and first.chance is not None:
        risk = f"{first.risk_of} {percent(first.risk)}"
        if all(offer.chance == first.chance for offer in calls):
            bare = (show_offer(replace(offer, chance=None, risk=None)) for offer in calls)
            shown = spans(series(bare, "or"), f" (each {percent(first.chance)}; {risk})")
        else:
            safe = (show_offer(replace(offer, risk=None)) for offer in calls)
            shown = spans(series(safe, "or"), f". With each: {risk}")
    return spans("Your call: ", shown, ".")


def _how_long(play: Play) -> str:
    """How long an elimination lasts."""
    return "for the set" if in_sets(play) else "for good"


def _swing_offer(play: Play, seat: SeatId, move: Move) -> Offer:
    ahead, style = odds.forecast(play, seat, move), moves.aim_of(move)[1]
    note = CHEAT_NAMES.get(style, HONEST)
    if opening := play.state.opening:
        note = BOTH if style else f"{CHEAT_NAMES[opening.cheat]} only"
    lasting = _how_long(play)
    detail = (
        f"the target is out {percent(ahead.out)} of the time ({percent(ahead.knocked_off)} "
        f"{lasting}), and you are {percent(ahead.risk)} ({percent(ahead.ruin)} {lasting})"
    )
    return Offer(play.command(move), note, ahead.out, detail, risk=ahead.risk, risk_of=YOU_OUT)


def pattern(play: Play, seat: SeatId, move: Move) -> Offer | None:
    """What stands for a cheat against a big team."""
    cheat = moves.aim_of(move)[1] if move.verb == "swing" else ""
    if cheat in CHEAT_NAMES and len(moves.opponents(play, seat)) > _FEW:
        return Offer(
            f"{play.command(move).split()[0]} <target>", CHEAT_NAMES[cheat], complete=False
        )
    return None


def _prompt_notes(play: Play) -> dict[str, str]:
    """What the prompt says in place of the usual note of a swing."""
    if not (opening := play.state.opening):
        return {HONEST: ""}
    roll = "a second Awareness roll" if opening.watched else "no second roll"
    adding = "add a headshot" if opening.other == "head" else "go over the line too"
    return {BOTH: f"{adding}, with {roll}", f"{CHEAT_NAMES[opening.cheat]} only": "as you are"}


def _table(play: Play, seat: SeatId, swings: dict[Move, Offer], voice: Voice) -> list[Line]:
    lasting = _how_long(play)
    rows: list[list[sg.Words]] = [["Swing", "Target out", lasting, "You out", lasting]]
    if voice.spoken:
        rows = [["Swing", "Target out", "Target eliminated", "You out", "You eliminated"]]
    for move in sorted(swings, key=lambda move: list(play.side).index(moves.aim_of(move)[0])):
        offer, ahead = swings[move], odds.forecast(play, seat, move)
        chances = (offer.chance, ahead.knocked_off, offer.risk, ahead.ruin)
        rows.append([sg.link(offer.command), *("" if p is None else percent(p) for p in chances)])
    return sg.table(rows, voice.spoken)


def _matching(play: Play, swings: list[Move], text: str) -> list[Move]:
    """Each word narrows the swings: by the start of a name if it fits one, else by style."""
    for word in text.lower().replace("/", " ").split():
        aims = {move: moves.aim_of(move) for move in swings}
        names = {move: play.name(target).lower().split() for move, (target, _) in aims.items()}
        styles = {m: ["swing", style, CHEAT_NAMES.get(style, "")] for m, (_, style) in aims.items()}
        swings = _starting(names, word) or _starting(styles, word)
    return swings


def _starting(labels: dict[Move, list[str]], word: str) -> list[Move]:
    return [move for move, words in labels.items() if any(w.startswith(word) for w in words)]


def _footnote(play: Play, seat: SeatId) -> Line:
    if play.state.opening and not play.state.opening.watched:
        return spans("The referee gets no roll against the second cheat.")
    ours = sheets.skill_pool(play, seat, "stealth").dice
    theirs = sheets.referee_pool(play).dice
    return spans(
        f"A cheat goes unseen {percent(odds.unseen(play, seat))} of the time: your Stealth pool is "
        f"{ours}, the referee's Awareness {theirs}. The table allows for being caught."
    )
