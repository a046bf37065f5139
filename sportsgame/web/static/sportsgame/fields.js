// The inputs of a form.
import { make } from "./dom.js";

/** A list longer than this gets a box to search it. */
const LONG_LIST = 12;

/** @typedef {{field: Field, element: HTMLElement, read: () => string}} Row */

/**
 * @param {Field} field
 * @param {string} id
 * @param {string} start
 * @returns {Row}
 */
function severalRow(field, id, start) {
  const labelOf = field.choices ?? {};
  const chosen = start.split(", ").filter((word) => word in labelOf);
  const words = [...new Set([...chosen, ...Object.keys(labelOf)])];
  const boxes = words.map((value) =>
    make("input", { type: "checkbox", value, checked: chosen.includes(value) }),
  );
  const labels = boxes.map((box) => make("label", { class: "tick" }, box, labelOf[box.value]));
  const count = make("small", { id: `${id}-help` });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const help = field.help ? `${field.help}. ` : "";
  const recount = () => count.replaceChildren(`${help}You have ${ticked().length}.`);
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
 * @param {string} id
 * @param {string} start The value that it is to show.
 * @returns {Row}
 */
export function rowOf(field, id, start) {
  if (field.kind === "several") return severalRow(field, id, start);
  const shared = { id, "aria-describedby": field.help && `${id}-help` };
  const required = !(field.optional || field.if_empty);
  const options = Object.entries(field.choices ?? {}).map(([value, label]) =>
    make("option", { value, selected: value === start }, label),
  );
  if (field.optional) options.unshift(make("option", { value: "" }, "(none)"));
  const { kind = "text", least: min, most: max } = field;
  const typed = { type: kind, value: start, min, max, required, autocomplete: "off" };
  const control =
    kind === "choice" ? make("select", shared, ...options) : make("input", { ...shared, ...typed });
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
export function laidOut(rows) {
  const groups = Map.groupBy(rows, (row) => row.field.group ?? "");
  return [...groups].map(([heading, members]) => {
    const fields = make("div", { class: "fields" }, ...members.map((row) => row.element));
    return heading ? make("details", {}, make("summary", {}, heading), fields) : fields;
  });
}
