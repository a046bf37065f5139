// A scene, drawn to fit its frame. A board stands upright on a phone, and scrolls if it must.
import { $, draw } from "./dom.js";
import { cueOverflow } from "./overflow.js";
import { drawToken } from "./tokens.js";

/** No square of a board is drawn smaller than this, so that a finger can hit it. */
export const LEAST_SQUARE = 26;
/** A frame narrower than this is a phone's. */
const NARROW = 560;

export class Pitch {
  frame = $("pitch-frame");
  svg = $("pitch");
  /** What a player can aim at is drawn under the tokens, and what they have chosen over them. */
  underlay = draw("g");
  overlay = draw("g");
  /** @type {MatchView | null} */
  view = null;
  /** @type {Side | null} The side at the foot of an upright board; null if it lies flat. */
  #foot = null;
  /** @type {Side} */
  #own = "home";
  /** Pixels to a unit of the scene. */
  scale = 1;
  /** A board that would not fit is shown whole, and so is too small to play on. */
  whole = false;
  onRedraw = () => {};
  /** @type {() => {x: number, y: number}[]} What a player needs to keep in sight. */
  subjects = () => [];
  #cueMore = cueOverflow(this.frame);

  constructor() {
    new ResizeObserver(() => requestAnimationFrame(() => this.#refit())).observe(this.frame);
    $("zoom").onclick = () => this.zoom(!this.whole);
  }

  /**
   * @param {MatchView} view
   * @param {Side} own The viewer's side.
   */
  show(view, own) {
    const same = this.view?.match === view.match;
    if (this.view && !same) this.whole = false;
    this.view = view;
    this.#own = own;
    this.frame.hidden = !view.scene;
    this.#draw(same);
  }

  /**
   * Where a point of the scene is drawn. Home defends a scene's left end.
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  place(x, y) {
    const { width = 0, height = 0 } = this.view?.scene ?? {};
    if (!this.#foot) return [x, y];
    return this.#foot === "home" ? [y, width - x] : [height - y, x];
  }

  /** @param {Area} area */
  placeArea({ x, y, w, h }) {
    const [[x1, y1], [x2, y2]] = [this.place(x, y), this.place(x + w, y + h)];
    const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
    return { x: Math.min(x1, x2), y: Math.min(y1, y2), width, height };
  }

  /**
   * The point of the scene that a pointer is on.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    const [x, y] = [(clientX - left) / this.scale, (clientY - top) / this.scale];
    const { width = 0, height = 0 } = this.view?.scene ?? {};
    if (!this.#foot) return [x, y];
    return this.#foot === "home" ? [width - y, x] : [y, height - x];
  }

  /**
   * Scroll to a point, unless it is well in sight already.
   * @param {{x: number, y: number}} point
   * @param {boolean} centred Scroll to it even so.
   */
  reveal({ x, y }, centred = false) {
    const [left, top] = this.place(x, y).map((units) => units * this.scale);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.frame;
    const margin = centred ? Infinity : 2.5 * LEAST_SQUARE;
    const across = left > scrollLeft + margin && left < scrollLeft + clientWidth - margin;
    const down = top > scrollTop + margin && top < scrollTop + clientHeight - margin;
    this.frame.scrollTo({
      left: across ? scrollLeft : left - clientWidth / 2,
      top: down ? scrollTop : top - clientHeight / 2,
    });
  }

  /** Scroll to the subjects: by default whoever is acting, the ball, or those who may act. */
  follow() {
    const tokens = this.view?.scene?.shapes.filter((shape) => shape.form === "token") ?? [];
    const subjects = [
      this.subjects(),
      tokens.filter((each) => each.ring),
      tokens.filter((each) => each.paint === "ball"),
      tokens.filter((each) => each.pick),
    ].find((some) => some.length);
    if (!subjects) return;
    const middle = (/** @type {"x" | "y"} */ axis) => {
      const places = subjects.map((each) => each[axis]);
      return (Math.min(...places) + Math.max(...places)) / 2;
    };
    this.reveal({ x: middle("x"), y: middle("y") }, subjects.length > 1);
  }

  /**
   * Show the whole board, though it is then too small to play on; or go back to playing size.
   * @param {boolean} whole
   * @param {Point} [about] Where to look, at playing size.
   */
  zoom(whole, about) {
    this.whole = whole;
    this.#draw(false);
    if (about) this.reveal({ x: about[0], y: about[1] }, true);
    else this.follow();
  }

  /** The frame has a new size. If the board turns or is rescaled, its old scroll means nothing. */
  #refit() {
    const [foot, scale] = [this.#foot, this.scale];
    this.#draw(false);
    if (foot !== this.#foot || scale !== this.scale) this.follow();
  }

  /** @param {Scene} scene */
  #fit({ width, height, grid }) {
    const room = this.frame.clientWidth;
    this.#foot = grid && width > height && room < NARROW ? this.#own : null;
    const [across, down] = this.#foot ? [height, width] : [width, height];
    const least = grid ? LEAST_SQUARE / grid : 0;
    const wanted = `${Math.ceil(down * Math.max(least, room / across))}px`;
    document.documentElement.style.setProperty("--pitch-height", wanted);
    const fitting = Math.min(room / across, this.frame.clientHeight / down);
    this.whole &&= fitting < least;
    this.scale = this.whole ? fitting : Math.max(least, fitting);
    $("zoom").hidden = fitting >= least;
    $("zoom").textContent = this.whole ? "Zoom in" : "Whole board";
    this.svg.setAttribute("viewBox", `0 0 ${across} ${down}`);
    this.svg.style.width = `${across * this.scale}px`;
    this.svg.style.height = `${down * this.scale}px`;
  }

  /** @param {Shape} shape */
  #element(shape) {
    const { x, y, w = 0, h = 0, label = "" } = shape;
    if (shape.form === "token") return drawToken(shape);
    if (shape.form === "rect") return draw("rect", this.placeArea({ x, y, w, h }));
    if (shape.form === "text") {
      const words = draw("text", { "font-size": 100, transform: `scale(${h / 100})` }, label);
      return draw("g", {}, words);
    }
    const [[x1, y1], [x2, y2]] = [this.place(x, y), this.place(x + w, y + h)];
    return draw("line", { x1, y1, x2, y2 });
  }

  /** @param {boolean} gliding What has an id moves from where it was. */
  #draw(gliding) {
    if (!this.view?.scene || !this.frame.clientWidth) return;
    const { scene, teams, description = [] } = this.view;
    /** @type {NodeListOf<SVGElement>} */
    const named = this.svg.querySelectorAll("[data-id]");
    const was = new Map([...named].map((e) => [e.dataset.id, getComputedStyle(e).transform]));
    /** @type {[SVGElement, string][]} */
    const glides = [];
    this.#fit(scene);
    const elements = scene.shapes.map((shape) => {
      const element = this.#element(shape);
      const paint = shape.paint ?? "chalk";
      const colour = paint === "home" || paint === "away" ? teams[paint].colour : paint;
      element.classList.add(shape.form, `paint-${colour}`);
      element.classList.toggle("faint", Boolean(shape.faint));
      element.classList.toggle("ring", Boolean(shape.ring));
      if (shape.pick) element.dataset.pick = shape.pick;
      if (shape.id) element.dataset.id = shape.id;
      if (shape.form === "token" || shape.form === "text") {
        const [left, top] = this.place(shape.x, shape.y);
        const place = `translate(${left}px, ${top}px)`;
        element.style.transform = (gliding && was.get(shape.id)) || place;
        glides.push([element, place]);
      }
      return element;
    });
    this.svg.setAttribute("aria-label", description.join(" "));
    this.svg.replaceChildren(...elements, this.overlay);
    (this.svg.querySelector(".token") ?? this.overlay).before(this.underlay);
    this.svg.getBoundingClientRect(); // lay the old places out, so that there is a glide from them
    for (const [element, place] of glides) element.style.transform = place;
    this.#cueMore();
    this.onRedraw();
  }
}
