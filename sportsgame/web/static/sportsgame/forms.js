// Forms that the game describes. Sending one types its commands, and a refusal leaves it as it was.
import { closeDialog, openDialog } from "./dialog.js";
import { $, make } from "./dom.js";
import { causeOf, notify } from "./game.js";

/** A list longer than this gets a box to search it. */
const LONG_LIST = 12;

/** @typedef {{field: Field, element: HTMLElement, read: () => string}} Row */

/**
 * @param {Field} field
 * @param {string} id
 * @returns {Row}
 */
function severalRow(field, id) {
  const chosen = (field.value ?? "").split(", ");
  const rank = (/** @type {string} */ word) =>
    chosen.includes(word) ? chosen.indexOf(word) : Infinity;
  const choices = Object.entries(field.choices ?? {}).sort(([a], [b]) => rank(a) - rank(b) || 0);
  const boxes = choices.map(([value]) =>
    make("input", { type: "checkbox", value, checked: chosen.includes(value) }),
  );
  const labels = boxes.map((box, i) => make("label", { class: "tick" }, box, choices[i][1]));
  const count = make("small", { id: `${id}-help` });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const recount = () => count.replaceChildren(`${field.help}. You have ${ticked().length}.`);
  const element = make("fieldset", { "aria-label": field.label }, count);
  if (labels.length > LONG_LIST) {
    const search = make("input", { type: "search", "aria-label": `Search for ${field.label}` });
    search.placeholder = "Search";
    search.oninput = () => {
      const wanted = search.value.toLowerCase();
      for (const each of labels) each.hidden = !each.textContent?.toLowerCase().includes(wanted);
    };
    element.append(search);
  }
  element.append(make("div", { class: "ticks" }, ...labels));
  element.onchange = recount;
  recount();
  return { field, element, read: () => ticked().join(", ") };
}

/**
 * @param {Field} field
 * @param {number} index
 * @returns {Row}
 */
function rowOf(field, index) {
  const id = `field-${index}`;
  if (field.kind === "several") return severalRow(field, id);
  const shared = { id, "aria-describedby": field.help && `${id}-help` };
  const required = !(field.optional || field.if_empty);
  const options = Object.entries(field.choices ?? {}).map(([value, label]) =>
    make("option", { value, selected: value === field.value }, label),
  );
  if (field.optional) options.unshift(make("option", { value: "" }, "(none)"));
  const { kind = "text", value, least: min, most: max } = field;
  const control =
    kind === "choice"
      ? make("select", shared, ...options)
      : make("input", { ...shared, type: kind, value, min, max, required, autocomplete: "off" });
  const element = make(
    "div",
    { class: `field ${kind}` },
    make("label", { for: id }, field.label),
    control,
    field.help ? make("small", { id: `${id}-help` }, field.help) : "",
  );
  return { field, element, read: () => control.value.trim() };
}

/** @param {Row[]} rows Those of a group are folded under its heading. */
function laidOut(rows) {
  const groups = Map.groupBy(rows, (row) => row.field.group ?? "");
  return [...groups].map(([heading, members]) => {
    const fields = make("div", { class: "fields" }, ...members.map((row) => row.element));
    return heading ? make("details", {}, make("summary", {}, heading), fields) : fields;
  });
}

/**
 * @param {GameForm} form
 * @param {Row[]} rows
 * @returns {string[]} The lines that a form types, as it is filled in.
 */
function commandsOf(form, rows) {
  /** @type {Map<string, string[]>} */
  const commands = new Map();
  if (form.command && !rows.every((row) => row.field.if_changed)) commands.set(form.command, []);
  for (const { field, read } of rows) {
    const value = read() || field.if_empty;
    if (!value || field.types === "" || (field.if_changed && read() === (field.value ?? "")))
      continue;
    const command = field.command ?? form.command;
    const words = (field.types ?? "{}").replace("{}", () => value);
    commands.set(command, [...(commands.get(command) ?? []), words]);
  }
  return [...commands].map(([command, words]) => [command, ...words].join(" "));
}

/**
 * Fetch a form and show it.
 * @param {import("./game.js").Game} game
 * @param {string[]} question What to ask the game for it.
 * @param {string[]} values Those of its fields that reopen it.
 */
export function openForm(game, [what, ...words], ...values) {
  return game.press(async () => {
    /** @type {GameForm} */
    const form = await game.ask(what, ...words, ...values);
    const rows = form.fields.map(rowOf);
    const reopening = rows.filter((row) => row.field.reopens);
    reopening.forEach((row, place) => {
      row.element.onchange = async () => {
        const focused = document.activeElement?.id;
        const given = reopening.slice(0, place + 1).map((each) => each.read());
        await openForm(game, [what, ...words], ...given);
        if (focused) $(focused)?.focus();
      };
    });
    openDialog(form.title, formElement(game, form, rows));
  });
}

/**
 * @param {import("./game.js").Game} game
 * @param {GameForm} form
 * @param {Row[]} rows
 */
function formElement(game, form, rows) {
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
  element.addEventListener(
    "invalid",
    ({ target }) =>
      /** @type {Element} */ (target).closest("details")?.toggleAttribute("open", true),
    true,
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    game.press(async () => {
      try {
        for (const line of commandsOf(form, rows)) await game.type(line);
      } catch (error) {
        refusal.textContent = causeOf(error);
        return;
      }
      if (element.isConnected) closeDialog();
      if (!form.submit) notify("Saved.");
    });
  };
  return element;
}
