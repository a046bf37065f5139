// A player's way through the sport's menus: picking, arming, choosing a target, and backing out.
import { choiceButton, showDock } from "./dock.js";
import { capitalised } from "./dom.js";
import { Picker } from "./picker.js";

/** @type {Menu} */
const NO_MENU = { title: "", buttons: [], targets: [] };
const ORDERS = "orders";

/** @typedef {{pick: string, onPitch: boolean, menu: Menu}} Step */

export class Turn {
  /** @type {OwnView | null} */
  #view = null;
  /** @type {Step[]} The menus that have been opened, with the one on show last. */
  #steps = [];
  /** @type {Target[]} The moves to the place that was tapped. */
  #chosen = [];

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./pitch.js").Pitch} pitch
   * @param {() => void} openChat
   */
  constructor(game, pitch, openChat) {
    this.openChat = openChat;
    this.game = game;
    this.pitch = pitch;
    pitch.subjects = () => this.subjects;
    this.picker = new Picker(
      pitch,
      (pick) => this.#select(pick),
      (targets) => this.#aim(targets),
    );
  }

  /** The menu on show. */
  get menu() {
    return this.#steps.at(-1)?.menu ?? this.#view?.you.menu ?? NO_MENU;
  }

  /** The moves whose odds are wanted: the chosen ones, or else the buttons and risky targets. */
  get weighed() {
    if (this.#chosen.length) return this.#chosen;
    const { buttons, targets } = this.menu;
    const unlisted = targets.filter((each) => buttons.every((b) => b.command !== each.command));
    return [...buttons, ...unlisted.filter((each) => (each.chance ?? 1) < 1)];
  }

  /** What the board should keep in sight: the picked figure, or the targets, or those to pick. */
  get subjects() {
    const picked = this.#steps[0]?.onPitch && this.#token(this.#steps[0].pick);
    if (picked) return [picked];
    if (this.menu.targets.length || !this.#view?.you.to_move) return this.menu.targets;
    return this.#view.scene?.shapes.filter((shape) => shape.pick || shape.paint === "ball") ?? [];
  }

  /** Offer nothing. */
  clear() {
    this.#view = null;
    this.#steps = [];
    this.#chosen = [];
    this.picker.show([], null, "", false);
  }

  /** @param {OwnView} view A pose or a warning leaves all as it was. A move closes what was armed. */
  show(view) {
    const before = this.#view;
    this.#view = view;
    const unchanged = (/** @type {OwnView} */ old) =>
      old.match === view.match &&
      old.prompt === view.prompt &&
      old.you.to_move === view.you.to_move;
    if (!(before && unchanged(before))) {
      const [first] = this.#steps;
      const inOrders = first?.pick === ORDERS && before?.match === view.match;
      const stays = first?.onPitch && view.you.to_move && this.#token(first.pick);
      if (!inOrders) this.#steps = stays ? [{ ...first, menu: NO_MENU }] : [];
      this.#chosen = [];
      if (stays) this.#refresh();
    }
    this.#render();
  }

  openOrders() {
    this.#open({ pick: ORDERS, onPitch: false }, []);
  }

  /** Cancel the latest choice. */
  back() {
    if (this.#chosen.length) this.#chosen = [];
    else this.#steps.pop();
    this.#render();
  }

  /** @param {string} pick */
  #token(pick) {
    return this.#view?.scene?.shapes.find((shape) => shape.pick === pick);
  }

  /** @param {string} pick A token has been tapped. */
  #select(pick) {
    if (this.#steps.at(-1)?.pick !== pick) this.#open({ pick, onPitch: true }, []);
    else if (this.#chosen.length) this.back();
  }

  /**
   * @param {Omit<Step, "menu">} step
   * @param {Step[]} under The steps that Back leads to.
   */
  #open(step, under) {
    const view = this.#view;
    return this.game.press(async () => {
      /** @type {Menu} */
      const menu = await this.game.ask("menu", step.pick);
      const stale = menu.prompt !== this.#view?.prompt || view?.prompt !== menu.prompt;
      if (stale && (under[0] ?? step).pick !== ORDERS) return;
      this.#steps = [...under, { ...step, menu }];
      this.#chosen = [];
      this.#render();
    });
  }

  /** Fetch the open menus afresh. */
  async #refresh() {
    for (const step of [...this.#steps]) {
      step.menu = await this.game.ask("menu", step.pick).catch(() => NO_MENU);
    }
    this.#steps = this.#steps.filter(({ menu }) => menu.buttons.length || menu.targets.length);
    this.#render();
  }

  /** @param {Target[]} targets The first tap shows the path, as a finger cannot hover. */
  #aim(targets) {
    if (this.#chosen[0]?.command === targets[0].command) {
      this.#play(targets[0]);
    } else {
      this.#chosen = targets;
      this.#render();
    }
  }

  /** @param {Choice} choice */
  async #play({ command = "", pick, free }) {
    const view = this.#view;
    if (!view) return;
    const token = pick && this.#token(pick);
    if (token) {
      await this.#open({ pick, onPitch: true }, []);
      this.pitch.reveal(token);
    } else if (pick) {
      await this.#open({ pick, onPitch: false }, this.#steps);
    } else if (free) {
      await this.game.press(() => this.game.type(`+play ${command}`).then(() => this.#refresh()));
    } else {
      await this.game.press(() => this.game.move(command, view));
    }
  }

  #render() {
    const view = this.#view;
    if (!view) return;
    const { you } = view;
    const { menu } = this;
    const step = this.#steps.at(-1);
    const awaited = step && menu === NO_MENU; // so that End turn does not blink meanwhile
    const ends = (awaited ? you.menu : menu)?.buttons.find((choice) => choice.ends);
    const buttons = (this.#chosen.length ? this.#chosen : menu.buttons)
      .filter((choice) => !choice.ends)
      .map((choice) => choiceButton(choice, () => this.#play(choice)));
    if (!(step || this.#chosen.length)) buttons.push(...this.#asides(view));
    const title = this.#chosen.length ? "Tap there again to go, or choose below." : menu.title;
    showDock({
      title: title || this.#standing(view),
      buttons,
      back: step || this.#chosen.length ? () => this.back() : null,
      ends: ends ? [ends.label, () => this.#play(ends), ends.why_not] : null,
      urgent: you.to_move || you.to_pose,
    });
    const picked = this.#steps[0]?.onPitch ? this.#steps[0].pick : "";
    const picking = Boolean(you.to_move) && (!step || step.onPitch);
    this.picker.show(menu.targets, this.#chosen[0] ?? null, picked, picking);
  }

  /** @param {OwnView} view What a player can do in place of a move. */
  #asides({ you, paused, votes = [] }) {
    const { game } = this;
    const wanted = (/** @type {string} */ what) =>
      votes.includes(what) && !you.voted?.includes(what);
    const resume = wanted("resume") ? "Agree to resume" : "Resume";
    /** @type {[boolean | undefined, string, () => unknown][]} */
    const asides = [
      [you.may_defer, "Leave it to a bot", game.typing("+match/defer")],
      [you.to_pose, "Write my pose", this.openChat],
      [you.to_pose, "Skip my pose", game.typing("+match/skip")],
      [wanted("pause"), "Agree to pause", game.typing("+match/pause")],
      [paused && !you.voted?.includes("resume"), resume, game.typing("+match/resume")],
    ];
    return asides
      .filter(([applies]) => applies)
      .map(([, label, action]) => choiceButton({ label }, action));
  }

  /** @param {OwnView} view */
  #standing({ you, waiting = "" }) {
    if (you.to_pose) return "It is your turn to pose.";
    if (you.to_move) return "Your move.";
    return you.auto ? "A bot is playing for you." : `${capitalised(waiting)}.`;
  }
}
