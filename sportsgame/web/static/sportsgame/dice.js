// The latest rolls. They stay until others push them out.
import { $, make } from "./dom.js";

const MOST_ROLLS = 4;

/**
 * @param {DiceShown} roll
 * @param {Teams} teams
 */
function drawRoll({ side, label, faces, hits = [] }, teams) {
  const dice = faces.map((face, i) => {
    const worth = hits.length && (hits[i] ? "hit" : "miss");
    return make("span", { class: `die ${worth || ""}` }, String(face));
  });
  const paint = `paint-${side ? teams[side].colour : "white"}`;
  return make("span", { class: `roll ${paint}` }, make("span", { class: "for" }, label), ...dice);
}

/**
 * @param {MatchView} view
 * @param {MatchView | null} before
 */
export function showDice(view, before) {
  const sameMatch = before?.match === view.match;
  if (sameMatch && before.entry === view.entry) return;
  const onward = sameMatch && (view.entry ?? 0) > (before.entry ?? 0) && !view.undone;
  const tray = $("dice");
  if (!onward) tray.replaceChildren();
  // The tray is laid out from its end, so that the latest rolls are those that fit.
  tray.prepend(...(view.dice ?? []).map((roll) => drawRoll(roll, view.teams)).reverse());
  while (tray.children.length > MOST_ROLLS) tray.lastElementChild?.remove();
}
