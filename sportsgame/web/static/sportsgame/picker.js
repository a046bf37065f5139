// Pointing at the pitch: by finger, by mouse, or with the arrow keys.
//
// What was hit is worked out from the point alone. If shapes had handlers of their own, a browser
// would move a touch to whichever it thought nearest.
import { $, draw, percent } from "./dom.js";
import { LEAST_SQUARE } from "./pitch.js";

/** @typedef {{area: Area, label: string, targets: Target[], picks: string[]}} Spot */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Area} area */
const keyOf = ({ x, y, w, h }) => `${x} ${y} ${w} ${h}`;
/** @param {Area} area */
const middleOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });
/** @type {(area: Area, point: Point) => boolean} */
const holds = ({ x, y, w, h }, [px, py]) => px >= x && px < x + w && py >= y && py < y + h;
/** @param {Target} target */
const withChance = ({ label, chance = 1 }) => (chance < 1 ? `${label}, ${percent(chance)}` : label);

export class Picker {
  /** @type {Target[]} */
  #targets = [];
  /** @type {Target | null} */
  #chosen = null;
  #picked = "";
  #picking = false;
  /** @type {Point | null} Where the mouse or the arrow keys are. */
  #cursor = null;
  #route = draw("polyline");

  /**
   * @param {import("./pitch.js").Pitch} pitch
   * @param {(pick: string) => void} onPick
   * @param {(targets: Target[]) => void} onTargets They share one place.
   */
  constructor(pitch, onPick, onTargets) {
    this.pitch = pitch;
    this.onPick = onPick;
    this.onTargets = onTargets;
    pitch.onRedraw = () => this.#draw();
    pitch.svg.onclick = (event) => {
      const point = pitch.pointAt(event);
      if (pitch.whole) pitch.zoom(false, point);
      else this.#tap(point);
    };
    pitch.svg.onpointermove = (event) => {
      if (event.pointerType === "mouse") this.#point(pitch.pointAt(event));
    };
    pitch.svg.onpointerleave = () => this.#point(null);
    pitch.frame.onblur = () => this.#point(null);
    pitch.frame.onkeydown = (event) => this.#key(event);
  }

  /**
   * @param {Target[]} targets
   * @param {Target | null} chosen The one that another tap would play.
   * @param {string} picked
   * @param {boolean} picking Tokens can be picked.
   */
  show(targets, chosen, picked, picking) {
    this.#targets = targets;
    this.#chosen = chosen;
    this.#picked = picked;
    this.#picking = picking;
    $("caption").replaceChildren();
    this.#draw();
  }

  /** @param {Area} area The same, but a finger's width each way at the least. */
  #grown({ x, y, w, h }) {
    const least = this.pitch.view?.scene?.grid ? 0 : LEAST_SQUARE / this.pitch.scale;
    const [wide, tall] = [Math.max(w, least), Math.max(h, least)];
    return { x: x + (w - wide) / 2, y: y + (h - tall) / 2, w: wide, h: tall };
  }

  /** @param {Shape} token The square that it stands in, or else the ground that it covers. */
  #areaOf({ x, y, w = 0 }) {
    const grid = this.pitch.view?.scene?.grid;
    if (grid) return { x: x - (x % grid), y: y - (y % grid), w: grid, h: grid };
    return this.#grown({ x: x - w / 2, y: y - w / 2, w, h: w });
  }

  #tokens() {
    return this.pitch.view?.scene?.shapes.filter((shape) => shape.form === "token") ?? [];
  }

  /** @returns {Spot[]} All that can be tapped. A token comes before any target under it. */
  #spots() {
    const pickable = this.#picking ? this.#tokens().filter((token) => token.pick) : [];
    const stacks = Map.groupBy(pickable, (token) => keyOf(this.#areaOf(token))).values();
    const places = Map.groupBy(this.#targets, keyOf).values();
    return [
      ...[...stacks].map((tokens) => ({
        area: this.#areaOf(tokens[0]),
        label: tokens.map((token) => token.title ?? token.label).join("; "),
        targets: [],
        picks: tokens.map((token) => token.pick ?? ""),
      })),
      ...[...places].map((targets) => ({
        area: this.#grown(targets[0]),
        label: targets.map(withChance).join("; "),
        targets,
        picks: [],
      })),
    ];
  }

  /** @param {Point} point The nearest token that holds it, or else the topmost target. */
  #spotAt(point) {
    const away = (/** @type {Spot} */ { area }) => {
      const { x, y } = middleOf(area);
      return Math.hypot(x - point[0], y - point[1]);
    };
    const under = this.#spots().filter((spot) => holds(spot.area, point));
    const aimedAt = under.find((spot) => away(spot) < 1e-6); // as the arrow keys do
    if (aimedAt) return aimedAt;
    const tokens = under.filter((spot) => spot.picks.length);
    if (tokens.length) return tokens.sort((a, b) => away(a) - away(b))[0];
    return under.at(-1);
  }

  /** @param {Point} point What is there, in words. */
  #describe(point) {
    const tokens = this.#tokens().filter((token) => holds(this.#areaOf(token), point));
    return this.#spotAt(point)?.label ?? tokens.flatMap((token) => token.title ?? []).join("; ");
  }

  /** @param {Point} point */
  #tap(point) {
    const spot = this.#spotAt(point);
    if (!spot) {
      $("caption").textContent = this.#describe(point);
    } else if (spot.targets.length) {
      this.onTargets(spot.targets);
    } else {
      this.onPick(spot.picks[(spot.picks.indexOf(this.#picked) + 1) % spot.picks.length]);
    }
  }

  /** @param {Point | null} point */
  #point(point) {
    if (!(point || this.#cursor)) return;
    this.#cursor = point;
    const words = point ? this.#describe(point) : "";
    if ($("caption").textContent !== words) $("caption").textContent = words;
    this.pitch.svg.classList.toggle("live", Boolean(point && this.#spotAt(point)));
    this.#trace();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    const spots = this.#spots();
    if (!spots.length) return;
    if (arrow) {
      const next = this.#next(spots, arrow);
      if (next) {
        const { x, y } = middleOf(next.area);
        this.#point([x, y]);
        this.pitch.reveal({ x, y });
      }
    } else if (this.#cursor && (event.key === "Enter" || event.key === " ")) {
      if (!event.repeat) this.#tap(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * The nearest spot in a direction on the screen, keeping to a straight line if it can.
   * @param {Spot[]} spots
   * @param {Point} direction
   */
  #next(spots, [right, down]) {
    if (!this.#cursor) return spots.find((spot) => spot.picks.includes(this.#picked)) ?? spots[0];
    const [fromX, fromY] = this.pitch.place(...this.#cursor);
    const ahead = spots.flatMap((spot) => {
      const { x, y } = middleOf(spot.area);
      const [toX, toY] = this.pitch.place(x, y);
      const along = (toX - fromX) * right + (toY - fromY) * down;
      const aside = Math.abs((toX - fromX) * down + (toY - fromY) * right);
      return along > 0.01 ? [{ spot, cost: along + 3 * aside }] : [];
    });
    return ahead.sort((a, b) => a.cost - b.cost).at(0)?.spot;
  }

  #draw() {
    for (const token of this.pitch.svg.querySelectorAll("[data-pick]")) {
      token.classList.toggle("picked", token.getAttribute("data-pick") === this.#picked);
      token.classList.toggle("pickable", this.#picking);
    }
    const places = this.#spots().filter((spot) => spot.targets.length);
    const tints = places.map(({ area, label, targets: [{ chance = 1, cheat }] }) => {
      const risk = chance > 0.99 ? "safe" : chance >= 0.6 ? "risky" : "rash";
      const look = { class: `target ${cheat ? "cheat" : risk}`, "data-label": label };
      return draw("rect", { ...look, ...this.pitch.placeArea(area), rx: 4 / this.pitch.scale });
    });
    this.pitch.underlay.replaceChildren(...tints, this.#route);
    this.pitch.svg.classList.toggle("squared", Boolean(this.pitch.view?.scene?.grid));
    this.#trace();
  }

  /** Outline what is pointed at or chosen, with its path and its chance. */
  #trace() {
    const pointed = this.#cursor && this.#spotAt(this.#cursor);
    const target = this.#chosen ?? pointed?.targets[0];
    const { pitch } = this;
    const points = (target?.path ?? []).map((point) => pitch.place(...point));
    this.#route.setAttribute("points", points.join(" "));
    pitch.overlay.replaceChildren();
    if (pointed)
      pitch.overlay.append(draw("rect", { class: "cursor", ...pitch.placeArea(pointed.area) }));
    if (!target) return;
    const { x, y } = middleOf(target);
    const transform = `translate(${pitch.place(x, y)}) scale(${1 / pitch.scale})`;
    const chance = target.chance === undefined ? "" : percent(target.chance);
    pitch.overlay.append(
      draw("rect", { class: "chosen", ...pitch.placeArea(this.#grown(target)) }),
      draw("text", { class: "chance", transform }, chance),
    );
  }
}
