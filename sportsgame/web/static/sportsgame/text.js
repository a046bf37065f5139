// The game's text. Evennia sends HTML; only its words, our colours and its links are kept.
import { $, followEnd, make } from "./dom.js";

const MOST_LINES = 600;
const HASH = /([0-9a-f]{64})/;
/** @type {Record<string, string>} */
const STYLES = {
  "009": "red",
  "075": "blue",
  "010": "green",
  "011": "gold",
  249: "silver",
  "014": "cyan",
  "013": "purple",
  208: "orange",
  212: "pink",
  "015": "bold",
  244: "dim",
  "001": "red",
  "002": "green",
  "003": "gold",
  "004": "blue",
  "005": "purple",
  "006": "cyan",
  "008": "dim",
  "012": "blue",
};
// By which of red, green and blue are strong in it, our colour for one of a terminal's 216.
/** @type {Record<string, string>} */
const MIXES = {
  100: "red",
  110: "gold",
  "010": "green",
  "011": "cyan",
  "001": "blue",
  101: "purple",
};

export const showLatest = followEnd($("log"));

/** @param {string} text The dice's hash and seed are kept whole, but only their start is shown. */
const withHashesFolded = (text) =>
  text
    .split(HASH)
    .map((part, i) => (i % 2 ? make("span", { class: "hash", title: part }, part) : part));

/** @param {string} code */
function styleOf(code) {
  const number = Number(code);
  if (code in STYLES || !(number >= 16 && number < 232)) return STYLES[code];
  const levels = [36, 6, 1].map((place) => Math.floor((number - 16) / place) % 6);
  return MIXES[levels.map((level) => Number(level >= 0.75 * Math.max(...levels))).join("")];
}

/**
 * @param {Node} node
 * @param {(command: string) => void} follow
 * @returns {(Node | string)[]}
 */
function rebuild(node, follow) {
  if (!(node instanceof Element)) return withHashesFolded(node.textContent ?? "");
  if (node.nodeName === "BR") return ["\n"];
  const children = [...node.childNodes].flatMap((child) => rebuild(child, follow));
  const command = node.getAttribute("onclick")?.match(/\["(.*)"\]/)?.[1];
  if (command) {
    // Out of the tab order: whatever a link types, the keyboard can type too.
    const link = make("a", {}, ...children);
    link.onclick = () => follow(command);
    return [link];
  }
  const colour = styleOf(node.getAttribute("class")?.match(/\bcolor-(\d+)/)?.[1] ?? "");
  const style = [colour, node.classList.contains("underline") && "underline"].filter(Boolean);
  return style.length ? [make("span", { class: style.join(" ") }, ...children)] : children;
}

/**
 * Show a message, and return its words.
 * @param {string} html
 * @param {AboutText} about
 * @param {(command: string) => void} follow It is called with a clicked link's command.
 */
export function showText(html, { type = "", entries, refused }, follow) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  const line = make("p", { "data-type": type, "data-entries": entries?.join(" ") });
  line.append(...rebuild(body, follow));
  line.classList.toggle("error", Boolean(refused));
  // A table or a drawing needs its columns kept.
  line.classList.toggle(
    "typed",
    type !== "pose" && /\S[ \u00a0]{3,}\S|-{5}/.test(line.textContent ?? ""),
  );
  $("log").append(line);
  if ($("log").children.length > MOST_LINES) $("log").firstElementChild?.remove();
  return line.textContent ?? "";
}

/** @param {string} words */
export function showNote(words) {
  $("log").append(make("p", { class: "dim" }, words));
}

/** @param {number} entry Strike out its telling, unless that told other plays too. */
export function markUndone(entry) {
  const told = [...$("log").querySelectorAll(`[data-entries="${entry} ${entry}"]`)].at(-1);
  if (!told || told.classList.contains("undone")) return;
  told.classList.add("undone");
  told.replaceChildren("(undone) ", make("s", {}, ...told.childNodes));
}

/** How many characters of a table fit on a line of the log. */
export function columns() {
  const ruler = make("span", { class: "typed ruler" }, "0".repeat(10));
  $("log").append(ruler);
  const each = ruler.getBoundingClientRect().width / 10;
  ruler.remove();
  return each ? Math.floor(($("log").clientWidth - 20) / each) : 78;
}
