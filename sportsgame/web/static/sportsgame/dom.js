// Making elements. Text only ever goes in as text nodes, so a name can never become markup.

export const $ = (id) => document.getElementById(id);

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const make = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

export const draw = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function button(action, ...children) {
  return Object.assign(make("button", { type: "button" }, ...children), { onclick: action });
}

/** Put buttons in a group. The keyboard's place is kept, and so are buttons that have not changed. */
export function refill(group, buttons) {
  const old = [...group.children];
  if (old.length === buttons.length && old.every((each, i) => each.isEqualNode(buttons[i]))) {
    old.forEach((each, i) => (each.onclick = buttons[i].onclick));
    return;
  }
  const focused = group.contains(document.activeElement) && document.activeElement;
  group.replaceChildren(...buttons);
  if (focused) {
    const same = buttons.find((each) => each.textContent === focused.textContent);
    (same ?? buttons[0] ?? group).focus({ preventScroll: true });
  }
}

/** Add to a log, and follow it unless the reader has scrolled back. */
export function extend(log, ...lines) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  log.append(...lines);
  if (following) log.scrollTop = log.scrollHeight;
}

/** A chance in whole percents, never rounded to a false certainty. */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "under 1%";
  return rounded === 100 && chance < 1 ? "over 99%" : `${rounded}%`;
}
