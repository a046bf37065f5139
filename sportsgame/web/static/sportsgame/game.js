// Doing things in the game. Every control types a command, and learns whether it was refused.
import { $, button } from "./dom.js";

const NOTICE_MS = 6000;
let noticeTimer = 0;

/**
 * Show some words for a few seconds, over whatever the player is looking at.
 * @param {string} words
 * @param {Control} [control] A button to go with them, which stays for longer.
 */
export function notify(words, control) {
  $("notice").replaceChildren(words, control ? button(control[1], {}, control[0]) : "");
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("notice").replaceChildren(), NOTICE_MS * (control ? 4 : 1));
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

export class Game {
  /** @type {Set<string[]>} */
  #listeners = new Set();
  #busy = false;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.ask = connection.ask.bind(connection);
  }

  /** @param {string} words The game has refused a command. */
  hearRefusal(words) {
    for (const refusals of this.#listeners) refusals.push(words);
  }

  /**
   * Send a frame, and wait until the game has dealt with it. A refusal is thrown.
   * @param {Parameters<import("./connection.js").Connection["send"]>} frame
   */
  async #send(...frame) {
    /** @type {string[]} */
    const refusals = [];
    this.#listeners.add(refusals);
    try {
      this.connection.send(...frame);
      await this.ask("ping");
    } finally {
      this.#listeners.delete(refusals);
    }
    if (refusals.length) throw new Error(refusals[0]);
  }

  /** @param {string} line */
  type(line) {
    return this.#send("text", {}, line);
  }

  /**
   * Talk to the room, by the game's own command. No match's log takes it.
   * @param {string} command
   * @param {string} words
   */
  talk(command, words) {
    return this.#send("sport_talk", { command, words });
  }

  /**
   * Make a move, unless play has changed since the prompt that it was chosen from.
   * @param {string} command
   * @param {{match: number, prompt?: number}} view
   */
  move(command, { match, prompt }) {
    return this.#send("sport_move", { match, prompt, command });
  }

  /**
   * Do what a control was pressed for, and show any refusal. On a slow link, presses that come
   * before its answer are dropped, since they were made without seeing what it changed.
   * @param {() => Promise<unknown>} deed
   * @returns {Promise<boolean>} Whether it was done.
   */
  async press(deed) {
    if (this.#busy) return false;
    this.#busy = true;
    document.body.toggleAttribute("data-busy", true);
    $("notice").replaceChildren();
    try {
      await deed();
      return true;
    } catch (error) {
      notify(causeOf(error));
      return false;
    } finally {
      this.#busy = false;
      document.body.toggleAttribute("data-busy", false);
    }
  }

  /** @param {string} line The action of a control that types it. */
  typing(line) {
    return () => this.press(() => this.type(line));
  }
}
