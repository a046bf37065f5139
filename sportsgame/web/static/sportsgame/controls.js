// The toolbar's controls, which keep their places all match, and the rarer ones behind More.
import { confirmFirst, controlButton, openControls } from "./dialog.js";
import { $, refill } from "./dom.js";
import { openForm } from "./forms.js";
import { showOdds, showRules } from "./guides.js";

/**
 * @typedef {object} Table What the controls work on.
 * @property {import("./game.js").Game} game
 * @property {import("./turn.js").Turn} turn
 * @property {SportCard | undefined} sport
 * @property {() => void} toggleChat
 * @property {(match: number) => void} dismiss Take a match's result off the screen.
 * @property {() => void} logOut
 */

/**
 * @param {OwnView} view
 * @param {Table} table
 */
export function showToolbar(view, table) {
  const { game, turn, sport } = table;
  const chat = controlButton(["Chat", table.toggleChat], "chat-toggle");
  refill($("controls"), [
    controlButton(["Odds", () => showOdds(game, turn.weighed)]),
    controlButton(["Rules", () => sport && showRules(sport)]),
    chat,
    controlButton(byRole(view, table)),
    controlButton(["More", () => openControls("More", more(view, table))]),
  ]);
}

/**
 * @param {OwnView} view
 * @param {Table} table
 * @returns {Control}
 */
function byRole({ you, phase, paused, match }, { game, dismiss }) {
  if (phase === "over") return ["Home", () => dismiss(match)];
  if (you.role === "spectator") return ["Stop watching", game.typing("+match/watch off")];
  if (you.role === "referee") {
    if (paused) return ["Resume", game.typing(`+ref/resume #${match}`)];
    return ["Pause", () => openForm(game, ["ruling", "pause", String(match)])];
  }
  if (you.auto) return ["Take over", game.typing("+match/auto off")];
  return ["Auto", game.typing("+match/auto")];
}

/**
 * @param {OwnView} view
 * @param {Table} table
 */
function more(view, table) {
  const { game } = table;
  const { you, phase, match } = view;
  /** @type {Control[]} */
  const controls = phase === "live" && you.role === "player" ? forPlayer(view, table) : [];
  if (phase === "live" && you.role === "spectator" && you.staff && !view.referee) {
    controls.push(["Referee this", game.typing(`+ref/take #${match}`)]);
  }
  if (you.in_scene && !view.private && !(phase === "over" && view.practice)) {
    const [label, off] = you.shared ? ["Stop sharing my words", " off"] : ["Share my words", ""];
    controls.push([label, game.typing(`+match/share ${match}${off}`)]);
  }
  controls.push(
    ["Match page", () => open(`../match/${match}/`, "_blank")],
    ["Preferences", () => openForm(game, ["form", "preferences"])],
  );
  if ($("theme")) controls.push(["Light or dark", () => $("theme").click()]);
  controls.push(["Log out", table.logOut]);
  return controls;
}

/**
 * @param {OwnView} view
 * @param {Table} table
 * @returns {Control[]}
 */
function forPlayer(view, { game, turn, sport, dismiss }) {
  const { you, paused, held, practice, match, votes = [] } = view;
  /** @type {(what: string, label: string, ask: () => unknown) => Control} */
  const vote = (what, label, ask) => {
    if (you.voted?.includes(what)) return [`Take back: ${what}`, game.typing(`+match/${what} off`)];
    return [votes.includes(what) ? `Agree to ${what}` : label, ask];
  };
  const concede = () =>
    confirmFirst(
      "Concede the match?",
      "Your team loses, once half of its people have asked.",
      "Yes, concede",
      game.typing("+match/concede"),
    );
  const leave = () =>
    confirmFirst(
      practice ? "End this practice?" : "Leave the match?",
      practice
        ? "It will have no result."
        : "A bot takes your seat for good, and the result stays yours.",
      "Yes, leave",
      async () => (await game.typing("+match/leave now")()) && dismiss(match),
    );
  const halting = paused ? "resume" : "pause";
  /** @type {Control[]} */
  const controls = [
    vote(halting, paused ? "Resume" : "Pause", game.typing(`+match/${halting}`)),
    vote("concede", "Concede", concede),
    ["Leave", leave],
  ];
  if (held && !paused) {
    controls.push(vote("resume", "Go on without the referee", game.typing("+match/resume")));
  }
  if (sport?.has_orders) controls.unshift(["Standing orders", () => turn.openOrders()]);
  if (you.may_return) controls.unshift(["Back to the pitch", game.typing(`+match/join ${match}`)]);
  return controls;
}
