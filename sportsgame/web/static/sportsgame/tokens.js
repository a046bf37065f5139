// How a token looks. It is drawn one unit wide, about its own centre.
import { draw } from "./dom.js";

/** @param {string[]} marks */
function body(marks) {
  if (marks.includes("oval")) {
    return draw(
      "g",
      { transform: "rotate(-35)" },
      draw("ellipse", { class: "body", rx: 0.62, ry: 0.42 }),
      draw("path", { class: "seam", d: "M-.3 0H.3M-.15-.13V.13M0-.13V.13M.15-.13V.13" }),
    );
  }
  if (marks.includes("bomb")) {
    return draw(
      "g",
      {},
      draw("path", { class: "fuse", d: "M.2-.3Q.3-.58.5-.52" }),
      draw("circle", { class: "body", r: 0.42 }),
      draw("circle", { class: "shine", cx: -0.14, cy: -0.14, r: 0.09 }),
      draw("circle", { class: "spark", cx: 0.52, cy: -0.52, r: 0.13 }),
    );
  }
  if (marks.includes("hazard")) return draw("path", { class: "body", d: "M0-.62L.58.42H-.58Z" });
  const lying = marks.includes("prone") || marks.includes("stunned");
  const [width, height] = lying ? [1.1, 0.66] : [1, 1];
  const rx = marks.includes("big") ? 0.2 : height / 2;
  return draw("rect", { class: "body", x: -width / 2, y: -height / 2, width, height, rx });
}

/** The sign on each mark's badge, which sits at a token's corner. */
const BADGES = {
  out: "M-.1-.1L.1.1M.1-.1L-.1.1",
  stunned: "M0-.14V.14M-.12-.07L.12.07M.12-.07L-.12.07",
  prone: "M-.11-.05L0 .08L.11-.05",
  spent: "M-.11 0L-.03.09L.11-.09",
};

/** @param {string[]} marks */
function badge(marks) {
  const found = Object.entries(BADGES).find(([mark]) => marks.includes(mark));
  if (!found) return "";
  const disc = draw("circle", { r: 0.22 });
  const place = { class: "badge", transform: "translate(.36 -.36)" };
  return draw("g", place, disc, draw("path", { d: found[1] }));
}

/** @param {Shape} shape */
export function drawToken({ w = 1, label = "", marks = [] }) {
  const size = label.length > 1 ? 0.54 : 0.64;
  // Text is set large and scaled down, since browsers have a least size for type.
  const words = draw("text", { "font-size": 100 * size, transform: "scale(.01)" }, label);
  const parts = draw("g", { transform: `scale(${w})` }, body(marks), label && words, badge(marks));
  return draw("g", { class: marks.join(" ") }, parts);
}
