// The dock under the pitch. It has one size, and Back and the button that ends a turn one place.
import { $, button, make, percent, refill } from "./dom.js";
import { notify } from "./game.js";
import { cueOverflow } from "./overflow.js";
import { settle } from "./presses.js";

const cueMore = cueOverflow($("moves"));

/** @param {Choice} choice The small print of a move. */
export function termsOf({ note, risk, risk_of: riskOf }) {
  return [note, risk ? `${riskOf} ${percent(risk)}` : ""].filter(Boolean).join(" · ");
}

/**
 * @param {Choice} choice
 * @param {() => unknown} action
 */
export function choiceButton(choice, action) {
  const { label, chance, cheat, why_not: whyNot } = choice;
  const terms = whyNot ?? termsOf(choice);
  const odds = chance === undefined ? "" : percent(chance);
  return button(
    whyNot ? () => {} : action,
    {
      class: `move${cheat ? " cheat" : ""}`,
      "aria-disabled": whyNot && "true",
      style: odds && `--chance: ${Math.round(100 * (chance ?? 0))}%`,
    },
    make(
      "strong",
      {},
      ...(cheat && !/^cheat/i.test(label) ? [make("mark", {}, "Cheat"), " "] : []),
      label,
    ),
    odds && make("span", { class: "odds" }, ` ${odds}`),
    terms && make("small", {}, ` ${terms}`),
  );
}

/**
 * @param {object} contents
 * @param {string} contents.title
 * @param {HTMLElement[]} contents.buttons
 * @param {(() => unknown) | null} [contents.back]
 * @param {Control | null} [contents.ends]
 * @param {boolean} [contents.urgent] It is this person's turn.
 */
export function showDock({ title, buttons, back = null, ends = null, urgent = false }) {
  const [label = "", action = null, whyNot = ""] = ends ?? [];
  const inside = $("dock").contains(document.activeElement);
  const endsChanged = $("ends").textContent !== label;
  $("dock-title").textContent = (!back && whyNot) || title;
  $("dock").classList.toggle("urgent", urgent);
  $("back").hidden = !back;
  $("back").onclick = back;
  $("ends").hidden = !ends;
  $("ends").textContent = label;
  $("ends").ariaDisabled = whyNot ? "true" : null;
  $("ends").onclick = whyNot ? () => notify(whyNot) : action;
  if (endsChanged) settle($("ends"));
  if (refill($("moves"), buttons)) {
    $("moves").scrollTop = 0;
    settle($("moves"));
    cueMore();
  }
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (inside && (focused.hidden || focused === document.body)) $("moves").focus();
}
