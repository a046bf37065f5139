// The game's text. Evennia sends HTML; only its words, our colours and its links are kept.
import { $, extend, make } from "./dom.js";

const MOST_LINES = 600;
const STYLES = {
  "009": "red", "075": "blue", "010": "green", "011": "gold", "249": "silver", "014": "cyan",
  "013": "purple", "208": "orange", "212": "pink", "015": "bold", "244": "dim",
  "001": "red", "002": "green", "003": "gold", "004": "blue", "005": "purple", "006": "cyan",
  "008": "dim", "012": "blue",
};
// By which of red, green and blue are strong in it, our colour for one of a terminal's 216.
const MIXES = { 100: "red", 110: "gold", "010": "green", "011": "cyan", "001": "blue", 101: "purple" };

function styleOf(code) {
  if (code in STYLES || !(code >= 16 && code < 232)) return STYLES[code];
  const levels = [36, 6, 1].map((place) => Math.floor((code - 16) / place) % 6);
  return MIXES[levels.map((level) => Number(level >= 0.75 * Math.max(...levels))).join("")];
}

function rebuild(node, follow) {
  if (node.nodeType === Node.TEXT_NODE) return [node.data];
  if (node.nodeName === "BR") return ["\n"];
  const children = [...node.childNodes].flatMap((child) => rebuild(child, follow));
  const command = node.getAttribute?.("onclick")?.match(/\["(.*)"\]/)?.[1];
  if (command) {
    // Out of the tab order: whatever a link types, the keyboard can type too.
    const link = make("a", {}, ...children);
    link.onclick = () => follow(command);
    return [link];
  }
  const colour = styleOf(node.className?.match?.(/\bcolor-(\d+)/)?.[1]);
  const style = [colour, node.classList?.contains("underline") && "underline"].filter(Boolean).join(" ");
  return style ? [make("span", { class: style }, ...children)] : children;
}

/** Show a message, and return its words. `follow` is called with a clicked link's command. */
export function showText(html, follow) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  const line = make("p", {}, ...rebuild(body, follow));
  extend($("log"), line);
  if ($("log").children.length > MOST_LINES) $("log").firstElementChild.remove();
  return line.textContent;
}

export function showNote(words) {
  extend($("log"), make("p", { class: "dim" }, words));
}

/** How many characters fit on a line of the log. */
export function columns() {
  const ruler = make("span", { style: "position: absolute; white-space: pre" }, "0".repeat(10));
  $("log").append(ruler);
  const each = ruler.getBoundingClientRect().width / 10;
  ruler.remove();
  return Math.floor(($("log").clientWidth - 20) / each);
}
