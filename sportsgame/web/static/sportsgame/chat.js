// The two inputs: one for talk and poses, and a command line for whatever else the game has.
import { $, input, make, refill } from "./dom.js";
import { causeOf, notify } from "./game.js";
import { showNote } from "./text.js";

/** Evennia drops a line of over 6,000 by default, and the command needs some of that. */
const LONGEST = 5975;
/** A line like this may hold a password, so it is neither shown nor kept. */
const SECRET = /^\W*(conn?|connect|cr|cre|create)\s|passw|^\W*(user)?pas+\w*\s.*=/i;

/** @type {Record<string, string>} The game's own command for each way of talking to a room. */
const TO_ROOM = { Say: "say", Pose: "emote" };

/**
 * The match that talk is addressed to; or 0, for the room.
 * @param {State} state
 */
function addressee(state) {
  if (state.phase === "none") return 0;
  return state.phase === "over" && (state.practice || !state.you.in_scene) ? 0 : state.match;
}

/** @param {State} state */
function waysToTalk(state) {
  if (state.phase === "none" || !addressee(state)) return Object.keys(TO_ROOM);
  const { role, in_scene: inScene, in_earshot: inEarshot } = state.you;
  const going = state.phase !== "over";
  return [
    ...(inScene ? ["Say", "Pose"] : []),
    ...(inScene || role !== "spectator" ? ["OOC"] : []),
    ...(going && role === "player" ? ["Team"] : []),
    ...(going && role !== "player" && (inEarshot || role === "spectator") ? ["Cheer"] : []),
  ];
}

export class Chat {
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  #posing = false;
  #preferred = "Say";
  /** The `addressee` of the screen, and that of the draft, which keeps the one it began with. */
  #shown = 0;
  #match = 0;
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
    $("words").oninput = () => {
      if (!input("words").value) this.#match = this.#shown;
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
    this.#shown = addressee(state);
    if (!drafted) this.#match = this.#shown;
    const shared = this.#shown && state.you?.shared;
    input("words").placeholder = shared ? "Say and Pose go on the website" : "Chat or pose";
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
    const [words, way] = [draft.trim(), input("way").value];
    if (!words) return;
    if (words.length > LONGEST) {
      notify(`That is ${words.length - LONGEST} characters too long.`);
    } else if (
      (await this.game.press(() => this.#send(way, words))) &&
      box.value.startsWith(draft)
    ) {
      box.value = box.value.slice(draft.length);
      if (!box.value) this.#match = this.#shown;
    }
  }

  /** @type {(way: string, words: string) => Promise<void>} */
  #send = (way, words) => {
    if (way === "Team") return this.game.type(`+match/huddle ${words}`);
    if (!this.#match) return this.game.talk(TO_ROOM[way], words);
    return this.game.type(`+match/${way.toLowerCase()} #${this.#match} ${words}`);
  };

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
