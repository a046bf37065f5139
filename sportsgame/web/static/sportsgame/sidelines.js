// The dock for those with no move to make: a referee, a spectator, and everyone at full time.
import { controlButton } from "./dialog.js";
import { showDock } from "./dock.js";
import { capitalised, make } from "./dom.js";
import { openForm, openFormWithPlayHeld } from "./forms.js";

/**
 * @param {import("./game.js").Game} game
 * @param {number} match
 * @returns {(label: string, name: string, whyNot?: string) => Control}
 */
const rulingOn = (game, match) => (label, name, whyNot) => [
  `${label}…`,
  () => openForm(game, ["ruling", name, String(match)]),
  whyNot,
];

/**
 * @param {OwnView} view
 * @param {import("./game.js").Game} game
 */
export function showRulings(view, game) {
  const ruling = rulingOn(game, view.match);
  const signal = (/** @type {string} */ name) => game.typing(`+ref/${name} #${view.match}`);
  const waits = Boolean(view.held || view.posing?.length);
  const holding = view.held && !view.call_timer;
  /** @type {typeof ruling} A ruling on the play itself, which must not move on meanwhile. */
  const onPlay = (label, name, whyNot) =>
    holding || view.paused
      ? ruling(label, name, whyNot)
      : [`${label}…`, () => openFormWithPlayHeld(game, name, view.match), whyNot];
  const own = (view.you.rulings ?? []).map(({ name }) => onPlay(capitalised(name), name));
  /** @type {Control[]} */
  const controls = [
    ["Go", signal("go"), waits ? "" : "Play is not held"],
    ["Hold", signal("hold"), holding ? "Play is held" : ""],
    onPlay("Undo", "undo", view.may_undo ? "" : "No play yet"),
    ...own,
    onPlay("Score", "score"),
    view.clock_stopped ? ["Start clock", signal("start")] : ["Stop clock", signal("stop")],
    ruling("Time", "time", view.clock === null ? "No match clock" : ""),
    ruling("Extend turn", "extend"),
    onPlay("Move for", "as"),
    ruling("Substitute", "sub"),
    ruling("Send off", "sendoff"),
    ruling("Forfeit", "forfeit"),
    ruling("End", "end"),
    ruling("Abandon", "abandon"),
    ruling("Hand over", "give"),
    ruling("Step down", "drop"),
  ];
  const call = view.call_timer ? "Your call, or play goes on." : "Your call.";
  showDock({
    title: view.held ? call : "You hold the whistle.",
    buttons: controls.map((control) => controlButton(control, "ruling")),
    urgent: view.held,
  });
}

/** @param {OwnView} view */
export function showStands({ players, teams, referee }) {
  const lineUps = Object.entries(teams).map(([side, { name, colour }]) => {
    const names = players.filter((each) => each.side === side).map((each) => each.name);
    return make("p", {}, make("strong", { class: colour }, name), make("br"), names.join(", "));
  });
  const title = referee ? `You are watching. ${referee} referees.` : "You are watching.";
  showDock({ title, buttons: lineUps });
}

/**
 * @param {OwnView} view
 * @param {import("./game.js").Game} game
 */
export function showResult({ you, match, result, teams, practice, sport }, game) {
  const winner = result?.winner;
  const neutral = winner ? `${teams[winner].name} win.` : "A draw.";
  const personal = winner && you.side && (winner === you.side ? "You win!" : "You lose.");
  const ruling = rulingOn(game, match);
  const buttons = [];
  if (you.role === "player") {
    buttons.push(controlButton(["Play again", game.typing("+match/again")], "primary"));
  }
  buttons.push(make("a", { class: "button", href: `../match/${match}/` }, "Report and replay"));
  if (practice && you.role === "player") {
    buttons.push(controlButton(["New match…", () => openForm(game, ["form", "new"], sport)]));
  } else if (you.staff && you.role !== "player") {
    const corrections = [ruling("Correct score", "score"), ruling("Award forfeit", "forfeit")];
    buttons.push(...corrections.map((control) => controlButton(control)));
  }
  const abandoned = result?.how === "abandoned";
  showDock({ title: abandoned ? "The match was abandoned." : personal || neutral, buttons });
}
