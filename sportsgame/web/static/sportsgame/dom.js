// Making elements. Text only ever goes in as text nodes, so a name can never become markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id An input, a text area or a list. */
export const input = (id) => /** @type {HTMLInputElement} */ ($(id));

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes One that is false or missing is left out.
 * @param {(Node | string)[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const make = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const draw = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {() => unknown} action
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function button(action, attributes, ...children) {
  const made = make("button", { type: "button", ...attributes }, ...children);
  made.onclick = () => action();
  return made;
}

/**
 * Put buttons in a group. The keyboard's place is kept, and so are buttons that have not changed.
 * @param {HTMLElement} group
 * @param {HTMLElement[]} buttons
 * @returns {boolean} Whether any has changed.
 */
export function refill(group, buttons) {
  const old = /** @type {HTMLElement[]} */ ([...group.children]);
  const changed = buttons.map((each, i) => !each.isEqualNode(old[i] ?? null));
  const focused = old.findIndex((each) => each.contains(document.activeElement));
  buttons.forEach((each, i) => {
    if (!old[i]) group.append(each);
    else if (changed[i]) old[i].replaceWith(each);
    else old[i].onclick = each.onclick;
  });
  for (const gone of old.slice(buttons.length)) gone.remove();
  if (focused >= 0 && !old[focused].isConnected) group.focus({ preventScroll: true });
  return changed.includes(true) || old.length !== buttons.length;
}

/**
 * Keep a log at its end as it grows or changes size, unless the reader has scrolled back.
 * @param {HTMLElement} log
 * @param {boolean} atFirst It starts there.
 * @returns {() => void} Goes to the end, and follows it again.
 */
export function followEnd(log, atFirst = true) {
  let following = atFirst;
  let lastTop = 0;
  const keepUp = () => {
    if (!following) return;
    log.scrollTop = log.scrollHeight;
    lastTop = log.scrollTop; // so that this scroll is not taken for the reader's
  };
  log.addEventListener("scroll", () => {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
    following = atEnd || (following && log.scrollTop >= lastTop);
    lastTop = log.scrollTop;
  });
  new MutationObserver(keepUp).observe(log, { childList: true });
  new ResizeObserver(keepUp).observe(log);
  return () => {
    following = true;
    keepUp();
  };
}

/** @param {number} chance It is given in whole percents, never rounded to a false certainty. */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {number} seconds */
export function stopwatch(seconds) {
  const whole = Math.ceil(Math.max(0, seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @type {Side[]} */
export const SIDES = ["home", "away"];
