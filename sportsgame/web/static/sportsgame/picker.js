// Picking a figure and then a square, on the pitch or from two lists, to see a path and its chance.
import { $, button, draw, make, percent } from "./dom.js";

const same = (one, other) => one.x === other.x && one.y === other.y;

export class Picker {
  /** `ask` requests a figure's targets, and `play` makes a move. */
  constructor(ask, play) {
    Object.assign(this, { ask, play, pick: "", targets: [], chosen: null });
    $("figure").onchange = () => this.select($("figure").value);
    $("square").onchange = () => this.choose(this.targets[$("square").value]);
    $("pitch").onclick = ({ target }) => {
      const pick = target.closest("[data-pick]")?.dataset.pick;
      if (pick && !$("picker").hidden) this.select(pick === this.pick ? "" : pick);
    };
  }

  /** The pitch has been redrawn. A figure that can still act stays picked. */
  show(view) {
    const figures = view.you?.moves?.length ? (view.scene?.shapes.filter((s) => s.pick) ?? []) : [];
    $("picker").hidden = !figures.length;
    $("lists").hidden = view.you?.moves?.every((move) => move.complete); // the buttons say it all
    $("figure").replaceChildren(
      make("option", { value: "" }, "Pick one"),
      ...figures.map((shape) => make("option", { value: shape.pick }, shape.title ?? shape.label)),
    );
    this.prompt = view.prompt;
    this.select(figures.some((shape) => shape.pick === this.pick) ? this.pick : "");
  }

  select(pick) {
    this.pick = $("figure").value = pick;
    for (const token of $("pitch").querySelectorAll("[data-pick]")) {
      token.classList.toggle("picked", token.dataset.pick === pick);
    }
    this.offer({ pick, prompt: this.prompt, targets: [] });
    if (pick) this.ask(pick);
  }

  offer({ pick, prompt, targets }) {
    if (pick !== this.pick || prompt !== this.prompt) return;
    this.targets = targets.map((target) => ({ chance: 1, path: [], ...target }));
    $("square").replaceChildren(
      make("option", { value: "" }, targets.length ? "Pick one" : ""),
      ...this.targets.map((t, value) =>
        make("option", { value }, t.label.includes("%") ? t.label : `${t.label} (${percent(t.chance)})`)),
    );
    const squares = this.targets.filter((t, i) => this.targets.findIndex((o) => same(t, o)) === i);
    $("pitch").querySelector(".targets")?.remove();
    this.route = draw("g");
    $("pitch").append(draw("g", { class: "targets" }, ...squares.map((t) => this.square(t)), this.route));
    this.choose(null);
  }

  square(target) {
    const { x, y, w, h, chance } = target;
    const risk = chance > 0.99 ? "" : chance >= 0.6 ? "risky" : "rash";
    const rect = draw("rect", { class: `target ${risk}`, x, y, width: w, height: h });
    rect.append(draw("title", {}, target.label));
    rect.onpointerenter = () => this.trace(target);
    rect.onpointerleave = () => this.trace(this.chosen);
    // The first tap shows the path, as a finger cannot hover. The second takes it.
    rect.onclick = () =>
      this.chosen && same(this.chosen, target) ? this.play(this.chosen.command) : this.choose(target);
    return rect;
  }

  choose(target) {
    this.chosen = target;
    $("square").value = target ? this.targets.indexOf(target) : "";
    const here = target ? [target, ...this.targets.filter((t) => t !== target && same(t, target))] : [];
    $("choices").replaceChildren(...here.map((each) => {
      const choice = button(
        () => this.play(each.command),
        make("strong", {}, each.command), make("span", {}, percent(each.chance)),
        make("small", {}, each.label === each.command ? "" : each.label),
      );
      choice.onfocus = choice.onpointerenter = () => this.trace(each);
      return choice;
    }));
    this.trace(target);
  }

  trace(target) {
    this.route.replaceChildren();
    if (!target) return;
    const { x, y, w, h, path, chance } = target;
    const size = $("pitch").viewBox.baseVal.height / 16;
    this.route.append(
      draw("polyline", { points: path.join(" ") }),
      draw("text", { class: "chance", x: x + w / 2, y: y + h / 2, "font-size": size }, percent(chance)),
    );
  }
}
