// What a player can look up without leaving the match: the primer, the rules and the odds.
import { closeDialog, openDialog } from "./dialog.js";
import { termsOf } from "./dock.js";
import { $, button, capitalised, make, percent } from "./dom.js";
import { causeOf } from "./game.js";

/** @param {string[]} lines */
const listOf = (lines) =>
  make("ul", { class: "rules" }, ...lines.map((line) => make("li", {}, line)));

/** @param {SportCard} sport It is shown before this browser's first practice of the sport. */
export function showPrimerOnce({ key, title, primer }) {
  const seen = `sports-primer-${key}`;
  if (localStorage.getItem(seen) || !primer.length) return;
  localStorage.setItem(seen, "yes");
  const play = button(closeDialog, { class: "primary" }, "Play");
  openDialog(`How to play ${title}`, listOf(primer), make("div", { class: "submit" }, play));
}

/** @param {SportCard} sport */
export function showRules({ title, primer, rulebook, credit }) {
  const rules = rulebook.length ? [make("h3", {}, "The rules"), listOf(rulebook)] : [];
  openDialog(title, listOf(primer), ...rules, make("p", { class: "dim" }, credit));
}

/** @param {Choice[]} moves */
function oddsList(moves) {
  const entries = moves.flatMap((move) => {
    const chance = move.chance === undefined ? "" : percent(move.chance);
    const sentences = [termsOf(move), move.detail ?? ""].filter(Boolean).map(capitalised);
    return [
      make("dt", {}, move.label, make("span", {}, chance)),
      make("dd", {}, sentences.join(". ")),
    ];
  });
  return make("dl", { class: "odds-list" }, ...entries);
}

/** The contents of the odds' dialog, which change while it is open. */
const oddsCard = make("div");

/**
 * The odds of the moves on show; or if they have none, of whoever is awaited.
 * @param {import("./game.js").Game} game
 * @param {Choice[]} choices
 * @returns {Promise<[string, HTMLElement]>} A title, and their list.
 */
async function findOdds(game, choices) {
  const own = choices.filter((choice) => choice.detail || choice.chance !== undefined);
  if (own.length) return ["Your odds", oddsList(own)];
  const { player, moves } = await game.ask("odds");
  return [`Odds for ${player}`, oddsList(moves)];
}

/**
 * @param {import("./game.js").Game} game
 * @param {Choice[]} choices
 */
export function showOdds(game, choices) {
  game.press(async () => {
    const [title, list] = await findOdds(game, choices);
    oddsCard.replaceChildren(list);
    openDialog(title, oddsCard);
  });
}

/**
 * Play has moved on, so any odds that are open are wrong.
 * @param {import("./game.js").Game} game
 * @param {Choice[]} choices
 */
export async function refreshOdds(game, choices) {
  if (!oddsCard.checkVisibility()) return;
  const [title, list] = await findOdds(game, choices).catch((error) => ["Odds", causeOf(error)]);
  if (!oddsCard.checkVisibility()) return;
  $("dialog-title").textContent = title;
  oddsCard.replaceChildren(list);
}
