// The course of a match: each side's score as steps, over a shadow of who was pressing.
import { draw } from "./dom.js";

export function drawChart(svg, course, teams, now) {
  const last = Math.max(1, course.at(-1).entry);
  const top = course.reduce((most, each) => Math.max(most, ...each.score), 1);
  const height = (points) => 92 - (84 * points) / top;
  const steps = (index) =>
    `M0 ${height(course[0].score[index])}` +
    course.map((each) => `H${each.entry}V${height(each.score[index])}`).join("");
  const pressure = course.map((each) => `L${each.entry} ${50 - 48 * each.edge}`).join("");
  const [home, away] = course.at(-1).score;
  svg.setAttribute("viewBox", `0 0 ${last} 100`);
  svg.setAttribute("preserveAspectRatio", "none");
  const title =
    `The course of the score. ${teams.home.name}, the solid line, reach ${home}; ` +
    `${teams.away.name}, dashed, reach ${away}. The shadow rises when ${teams.home.name} press.`;
  svg.replaceChildren(
    draw("title", {}, title),
    draw("path", { class: "edge", d: `M0 50${pressure}V50Z` }),
    draw("path", { class: `course ${teams.home.colour}`, d: steps(0) }),
    draw("path", { class: `course away ${teams.away.colour}`, d: steps(1) }),
    draw("path", { class: "now", d: `M${now} 0V100` }),
  );
}
