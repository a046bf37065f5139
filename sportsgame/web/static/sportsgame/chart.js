// The course of a match: each side's score as steps, over a shadow of who was pressing.
import { $, draw, make, SIDES, stopwatch } from "./dom.js";

const HEIGHT = 190;
/** Room for the axes; and on the right, for a score in the last moment to be seen. */
const MARGIN = { left: 44, right: 44, top: 12, bottom: 42 };
const POINTS_STEPS = [1, 2, 5, 10, 20, 50, 100, 500, 1000, 5000];
const SECONDS_STEPS = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 21600];

/**
 * Round values from 0 up to an end, no more than so many.
 * @param {number} end
 * @param {number[]} steps
 * @param {number} most
 */
function ticks(end, steps, most) {
  const step = steps.find((each) => end / each < most) ?? end;
  return Array.from({ length: Math.floor(end / step) + 1 }, (_, i) => i * step);
}

/**
 * When each entry was. An undo winds the match clock back, and the chart must still run forward.
 * @param {LogEntry[]} course
 */
function momentsOf(course) {
  let latest = 0;
  const played = course.map((each) => {
    latest = Math.max(latest, each.played);
    return latest;
  });
  const timed = latest >= 1;
  return { timed, moments: timed ? played : course.map((each) => each.entry) };
}

/** @param {Teams} teams */
function showLegend(teams) {
  const keys = SIDES.map((side) =>
    make("span", {}, make("i", { class: `key ${side} ${teams[side].colour}` }), teams[side].name),
  );
  const shadow = `${teams.home.name} pressing above the middle, ${teams.away.name} below`;
  $("legend").replaceChildren(...keys, make("span", {}, make("i", { class: "key edge" }), shadow));
}

/**
 * @param {LogEntry[]} course
 * @param {Teams} teams
 * @param {number} now The entry on show.
 */
export function drawChart(course, teams, now) {
  const svg = $("chart");
  const width = svg.clientWidth;
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const { timed, moments } = momentsOf(course);
  const end = Math.max(1, ...moments.slice(-1));
  const top = course.reduce((most, each) => Math.max(most, ...each.score), 1);
  const x = (/** @type {number} */ at) => MARGIN.left + ((right - MARGIN.left) * at) / end;
  const y = (/** @type {number} */ points) => bottom - ((bottom - MARGIN.top) * points) / top;
  const final = course[course.length - 1].score;

  const pressure = course.map((each, i) => `L${x(moments[i])} ${y((top * (1 + each.edge)) / 2)}`);
  const shadow = `M${x(0)} ${y(top / 2)}${pressure.join("")}V${y(top / 2)}Z`;
  const rules = ticks(top, POINTS_STEPS, 5).flatMap((points) => [
    draw("path", { class: "rule", d: `M${MARGIN.left} ${y(points)}H${right}` }),
    draw("text", { class: "up", x: MARGIN.left - 8, y: y(points) }, String(points)),
  ]);
  const times = ticks(end, timed ? SECONDS_STEPS : POINTS_STEPS, width / 90).map((at) =>
    draw("text", { x: x(at), y: bottom + 14 }, timed ? stopwatch(at) : String(at)),
  );
  const lines = SIDES.flatMap((side, index) => {
    const steps = course.map((each, i) => `H${x(moments[i])}V${y(each.score[index])}`).join("");
    const d = `M${x(0)} ${y(course[0].score[index])}${steps}h14`;
    const { colour } = teams[side];
    const label = { class: `final ${colour}`, x: right + 28, y: y(final[index]) };
    return [
      draw("path", { class: `course ${side} ${colour}`, d }),
      draw("text", label, String(final[index])),
    ];
  });
  const shown =
    moments[
      Math.max(
        0,
        course.findLastIndex((each) => each.entry <= now),
      )
    ];
  const words = `${teams.home.name} reach ${final[0]}, and ${teams.away.name} ${final[1]}.`;
  svg.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
  svg.setAttribute("aria-label", `How the score went. ${words}`);
  svg.replaceChildren(
    draw("path", { class: "edge", d: shadow }),
    ...rules,
    ...times,
    draw("path", { class: "axis", d: `M${MARGIN.left} ${MARGIN.top}V${bottom}H${right}` }),
    draw("text", { x: x(end / 2), y: HEIGHT - 8 }, timed ? "Time played" : "Entries of the log"),
    draw("text", { transform: `translate(8 ${y(top / 2)}) rotate(-90)` }, "Score"),
    draw("path", { class: "now", d: `M${x(shown)} ${MARGIN.top}V${bottom}` }),
    ...lines,
  );
  showLegend(teams);
}
