// The one dialog: a sheet at the foot of a phone, and a card on a desktop.
import { $, button, make } from "./dom.js";
import { settle } from "./presses.js";

const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

export const closeDialog = () => dialog.close();

/** @param {() => unknown} action */
export const whenClosed = (action) => dialog.addEventListener("close", action, { once: true });

/**
 * @param {string} title
 * @param {(Node | string)[]} contents
 */
export function openDialog(title, ...contents) {
  $("dialog-title").textContent = title;
  $("dialog-body").replaceChildren(...contents);
  if (!dialog.open) dialog.showModal();
  $("dialog-body").scrollTop = 0;
  $("dialog-body").focus();
  settle($("dialog-body"));
}

/**
 * A button for a control. One that cannot be used stays in its place, and says why.
 * @param {Control} control
 * @param {string} style
 */
export function controlButton([label, action, whyNot], style = "") {
  const words = make("span", {}, label);
  if (!whyNot) return button(action, { class: style }, words);
  const attributes = { class: style, "aria-disabled": "true" };
  return button(() => {}, attributes, words, make("small", {}, whyNot));
}

/**
 * A list of controls. Pressing one closes it first.
 * @param {string} title
 * @param {Control[]} controls
 */
export function openControls(title, controls) {
  const buttons = controls.map(([label, action, whyNot]) =>
    controlButton([label, () => closeThen(action), whyNot]),
  );
  openDialog(title, make("div", { class: "choices" }, ...buttons));
}

/** @param {() => unknown} action */
function closeThen(action) {
  closeDialog();
  action();
}

/**
 * Ask before doing what cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {() => unknown} action
 */
export function confirmFirst(question, consequence, yes, action) {
  const answers = [
    button(closeDialog, {}, "No, go back"),
    button(() => closeThen(action), { class: "danger" }, yes),
  ];
  openDialog(question, make("p", {}, consequence), make("div", { class: "choices" }, ...answers));
}

$("dialog-close").onclick = closeDialog;
