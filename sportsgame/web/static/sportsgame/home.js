// Between matches: the sports to play, what is on, and the last result.
import { openControls } from "./dialog.js";
import { $, button, make, refill } from "./dom.js";
import { openForm } from "./forms.js";
import { showRules } from "./guides.js";
import { settle } from "./presses.js";

const LIST_EVERY = 3000;

export class Home {
  /** @type {SportCard[]} */
  sports = [];

  /**
   * @param {import("./game.js").Game} game
   * @param {(match: number) => void} showResult
   * @param {() => boolean} isStaff
   */
  constructor(game, showResult, isStaff) {
    this.isStaff = isStaff;
    this.game = game;
    this.showResult = showResult;
    /** @type {NodeListOf<HTMLElement>} */
    const cards = document.querySelectorAll("[data-sport]");
    for (const card of cards) {
      const key = card.dataset.sport ?? "";
      const [practice, fresh, more] = card.querySelectorAll("button");
      practice.onclick = game.typing(`+match/practice ${key}`);
      fresh.onclick = () => openForm(game, ["form", "new"], key);
      more.onclick = () => this.#more(key);
    }
    $("preferences").onclick = () => openForm(game, ["form", "preferences"]);
    setInterval(() => this.list(), LIST_EVERY);
  }

  /** @param {string} key */
  sport(key) {
    return this.sports.find((each) => each.key === key);
  }

  /** @param {string} key */
  #more(key) {
    const sport = this.sport(key);
    if (!sport) return;
    /** @type {(name: string) => Control} */
    const form = (name) => [name, () => openForm(this.game, ["form", name, key])];
    openControls(sport.title, [["Rules", () => showRules(sport)], ...sport.forms.map(form)]);
  }

  /** @type {(card: MatchCard, verb: string, action: () => unknown) => HTMLElement} */
  #card = ({ match, title, summary }, verb, action) =>
    button(
      action,
      { class: "card" },
      make("strong", {}, summary),
      make("small", {}, ` ${title}`),
      make("span", { class: "verb" }, ` ${verb} match ${match}`),
    );

  /** @param {MatchCard} card Staff may have come to referee, so they are asked before they sit. */
  #openCard(card) {
    /** @type {(label: string, command: string) => Control} */
    const way = (label, command) => [label, this.game.typing(`${command} ${card.match}`)];
    const [join, watch] = [way("Join", "+match/join"), way("Watch", "+match/watch")];
    const [verb, action] = card.phase === "forming" ? join : watch;
    if (card.phase !== "forming" || !this.isStaff()) return this.#card(card, verb, action);
    const ways = [way("Referee", "+ref/take"), join, watch];
    return this.#card(card, "Open", () => openControls(`Match ${card.match}`, ways));
  }

  async list() {
    if ($("start").hidden || document.hidden) return;
    /** @type {{open: MatchCard[], last: MatchCard | null} | null} */
    const listed = await this.game.ask("matches").catch(() => null);
    if (!listed) return;
    const cards = listed.open.map((card) => this.#openCard(card));
    const nothing = make(
      "p",
      { class: "dim" },
      "Nothing just now. Open a match, and share its link.",
    );
    if (refill($("open"), cards.length ? cards : [nothing])) settle($("open"));
    const { last } = listed;
    $("last").hidden = !last;
    refill(
      $("last-match"),
      last ? [this.#card(last, "See", () => this.showResult(last.match))] : [],
    );
  }
}
