// Draws any sport's scene as SVG. A token that keeps its id glides to its new place.
import { draw } from "./dom.js";

const PARTS = {
  rect: ({ x, y, w, h }) => draw("rect", { x, y, width: w, height: h }),
  line: ({ x, y, w, h }) => draw("line", { x1: x, y1: y, x2: x + w, y2: y + h }),
  text: ({ x, y, h, label }) => draw("text", { x, y, "font-size": h }, label),
  token: ({ w, label }) => {
    const size = w * (label.length > 1 ? 0.5 : 0.62);
    return draw("g", {}, draw("circle", { r: w / 2 }), draw("text", { "font-size": size }, label));
  },
};

export function drawPitch(svg, { scene, teams, description }) {
  svg.toggleAttribute("hidden", !scene);
  if (!scene) return;
  const was = new Map([...svg.querySelectorAll("[data-id]")].map((e) => [e.dataset.id, e.style.transform]));
  const glides = [];
  svg.setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
  svg.setAttribute("aria-label", description.join(" "));
  svg.replaceChildren(...scene.shapes.map((given) => {
    const shape = { w: 0, h: 0, paint: "chalk", label: "", ...given };
    const element = PARTS[shape.form](shape);
    element.classList.add(shape.form, `paint-${teams[shape.paint]?.colour ?? shape.paint}`);
    element.classList.toggle("faint", Boolean(shape.faint));
    element.classList.toggle("ring", Boolean(shape.ring));
    if (shape.title) element.append(draw("title", {}, shape.title));
    if (shape.pick) element.dataset.pick = shape.pick;
    if (shape.form === "token") {
      const place = `translate(${shape.x}px, ${shape.y}px)`;
      if (shape.id) element.dataset.id = shape.id;
      element.style.transform = was.get(shape.id) ?? place;
      glides.push(() => (element.style.transform = place));
    }
    return element;
  }));
  svg.getBoundingClientRect(); // lay the old places out, so that there is something to glide from
  for (const glide of glides) glide();
}
