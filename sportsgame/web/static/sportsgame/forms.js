// Forms that the game describes. Sending one types its commands, and a refusal leaves it as it was.
import { closeDialog, openDialog, whenClosed } from "./dialog.js";
import { $, make } from "./dom.js";
import { laidOut, rowOf } from "./fields.js";
import { causeOf, notify } from "./game.js";

/** @typedef {import("./fields.js").Row} Row */

/** @param {Row} row */
const isEdited = ({ field, read }) => read() !== (field.value ?? "");
/** @param {Field} field It is the same field when its form is fetched afresh. */
const keyOf = ({ command, label }) => `${command} ${label}`;

/**
 * @param {GameForm} form
 * @param {Row[]} rows
 * @returns {string[]} The lines that a form types, as it is filled in.
 */
function commandsOf(form, rows) {
  /** @type {Map<string, string[]>} */
  const commands = new Map();
  for (const row of rows) {
    const { command = form.command, types = "{}", if_empty: ifEmpty } = row.field;
    if (row.field.if_changed && !isEdited(row)) continue;
    const value = row.read() || ifEmpty;
    const words = value && types ? [types.replace("{}", () => value)] : [];
    if (command) commands.set(command, [...(commands.get(command) ?? []), ...words]);
  }
  const lines = [...commands].map(([command, words]) => [command, ...words].join(" "));
  return [...lines, ...(form.afterwards ?? [])];
}

class OpenForm {
  /** @type {Map<string, string>} What has been filled in, which outlasts a fetching afresh. */
  #edits = new Map();
  sent = false;

  /**
   * @param {import("./game.js").Game} game
   * @param {string[]} question
   */
  constructor(game, question) {
    this.game = game;
    this.question = question;
  }

  /** @param {string[]} values Those of its fields that reopen it. */
  async show(values) {
    const [what, ...words] = this.question;
    /** @type {GameForm} */
    const form = await this.game.ask(what, ...words, ...values);
    const rows = form.fields.map((field, i) =>
      rowOf(field, `field-${i}`, this.#edits.get(keyOf(field)) ?? field.value ?? ""),
    );
    const reopening = rows.filter((row) => row.field.reopens);
    reopening.forEach((row, place) => {
      row.element.onchange = () => this.#reopen(rows, reopening.slice(0, place + 1));
    });
    openDialog(form.title, this.#element(form, rows));
  }

  /**
   * @param {Row[]} rows
   * @param {Row[]} deciding
   */
  async #reopen(rows, deciding) {
    const focused = document.activeElement?.id;
    for (const row of rows.filter((each) => !each.field.reopens)) {
      const key = keyOf(row.field);
      if (isEdited(row) || this.#edits.has(key)) this.#edits.set(key, row.read());
    }
    await this.game.press(() => this.show(deciding.map((row) => row.read())));
    if (focused) $(focused)?.focus();
  }

  /**
   * @param {GameForm} form
   * @param {Row[]} rows
   */
  #element(form, rows) {
    const refusal = make("p", { class: "error", role: "alert" });
    const submit = make("button", { class: "primary" }, form.submit ?? "Save");
    const element = make(
      "form",
      {},
      form.about ? make("p", { class: "dim" }, form.about) : "",
      ...laidOut(rows),
      make("div", { class: "submit" }, refusal, submit),
    );
    // The browser can point to a field that is out of range only if it is in sight.
    const unfold = (/** @type {Event} */ { target }) =>
      /** @type {Element} */ (target).closest("details")?.toggleAttribute("open", true);
    element.addEventListener("invalid", unfold, true);
    element.onsubmit = (event) => {
      event.preventDefault();
      this.game.press(async () => {
        this.sent = true;
        try {
          for (const line of commandsOf(form, rows)) await this.game.type(line);
        } catch (error) {
          this.sent = false;
          if (!element.checkVisibility()) throw error;
          refusal.textContent = causeOf(error);
          return;
        }
        if (element.isConnected) closeDialog();
        if (!form.submit) notify("Saved.");
      });
    };
    return element;
  }
}

/**
 * Fetch a form and show it.
 * @param {import("./game.js").Game} game
 * @param {string[]} question What to ask the game for it.
 * @param {string[]} values Those of its fields that reopen it.
 */
export const openForm = (game, question, ...values) =>
  game.press(() => new OpenForm(game, question).show(values));

/**
 * Show a ruling's form with play held, so that it rules on the play that it shows. The ruling lets
 * play go on, and so does closing the form.
 * @param {import("./game.js").Game} game
 * @param {string} name
 * @param {number} match
 */
export function openFormWithPlayHeld(game, name, match) {
  const form = new OpenForm(game, ["ruling", name, String(match)]);
  const release = () => form.sent || game.type(`+ref/go #${match}`).catch(() => {});
  return game.press(async () => {
    await game.type(`+ref/hold #${match}`);
    try {
      await form.show([]);
    } catch (error) {
      release();
      throw error;
    }
    whenClosed(release);
  });
}
