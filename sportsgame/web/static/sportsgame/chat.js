// The two inputs: one for talk and poses, and a command line for whatever else the game has.
import { $, input, make, refill } from "./dom.js";
import { causeOf, notify } from "./game.js";
import { showNote } from "./text.js";

/** Evennia drops a longer line, by default. */
const LONGEST = 6000;
/** A line like this may hold a password, so it is neither shown nor kept. */
const SECRET = /^\W*(conn?|connect|cr|cre|create)\s|passw|^\W*(user)?pas+\w*\s.*=/i;

/** @type {Record<string, string>} What each way of talking types. */
const COMMANDS = {
  Say: "say",
  Pose: "pose",
  OOC: "ooc",
  Team: "+match/huddle",
  Cheer: "+match/cheer",
};

/** @param {State} state */
function waysToTalk(state) {
  if (state.phase === "none" || state.phase === "over") return ["Say", "Pose"];
  const { role, on_pitch: onPitch } = state.you;
  return [...(onPitch ? ["Say", "Pose", "OOC"] : []), role === "player" ? "Team" : "Cheer"];
}

export class Chat {
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  #posing = false;
  #preferred = "Say";
  /** Before someone has a character, any line may be a password. */
  #trusted = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    $("chat").onsubmit = (event) => {
      event.preventDefault();
      this.#talk();
    };
    $("words").onkeydown = (event) => {
      const hasKeyboard = matchMedia("(hover: hover)").matches;
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !hasKeyboard) return;
      event.preventDefault();
      this.#talk();
    };
    $("way").onchange = () => {
      this.#preferred = input("way").value;
    };
    $("typing").onsubmit = (event) => {
      event.preventDefault();
      this.#command();
    };
    $("line").onkeydown = (event) => this.#recall(event);
  }

  /** @param {State} state */
  show(state) {
    const way = input("way");
    const ways = waysToTalk(state);
    const posing = Boolean(state.you?.to_pose);
    // A draft keeps its way, or what was begun for the team alone could be said aloud.
    const drafted = input("words").value && way.value;
    if (drafted && !ways.includes(drafted)) ways.push(drafted);
    if (posing && !this.#posing && !drafted) this.#preferred = "Pose";
    refill(
      way,
      ways.map((each) => make("option", {}, each)),
    );
    way.value = drafted || (ways.includes(this.#preferred) ? this.#preferred : ways[0]);
    this.#posing = posing;
    this.#trusted = Boolean(state.you);
    $("chat").hidden = !state.you;
  }

  /** Forget all that has been typed. */
  wipe() {
    this.#history = [];
    this.#recalled = 0;
    input("line").value = input("words").value = "";
  }

  /** The words stay in their box until the game has taken them. */
  async #talk() {
    const box = input("words");
    const draft = box.value;
    const line = `${COMMANDS[input("way").value]} ${draft.trim()}`;
    if (!draft.trim()) return;
    if (line.length > LONGEST) {
      notify(`That is ${line.length - LONGEST} characters too long.`);
    } else if ((await this.game.typing(line)()) && box.value.startsWith(draft)) {
      box.value = box.value.slice(draft.length);
    }
  }

  #command() {
    const line = input("line").value;
    if (!line.trim()) return;
    try {
      this.game.connection.send("text", {}, line);
    } catch (error) {
      return notify(causeOf(error));
    }
    if (this.#trusted && !SECRET.test(line)) {
      showNote(`> ${line}`);
      this.#recalled = this.#history.push(line);
    }
    input("line").value = "";
  }

  /** @param {KeyboardEvent} event */
  #recall(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + step));
    input("line").value = this.#history[this.#recalled] ?? "";
  }
}
