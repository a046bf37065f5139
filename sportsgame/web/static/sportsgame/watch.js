// A match's public page: it follows a live match, and scrubs through any.
import { showBoard } from "./board.js";
import { drawChart } from "./chart.js";
import { $, extend, make } from "./dom.js";

const POLL = 1000;
const REPLAY_STEP = 700;
const scrubber = $("scrubber");
let latest = JSON.parse($("data").textContent);
let course = latest.log;
let replaying = null;

const atTheEnd = () => scrubber.value === scrubber.max;

async function ask(query) {
  const response = await fetch(`${$("match").dataset.url}?${query}`).catch(() => null);
  if (response?.status === 404) return { ...latest, phase: "gone", log: [] };
  return response?.ok ? response.json() : null;
}

function show(view) {
  showBoard(view);
  $("join").hidden = latest.phase !== "forming";
  $("file").hidden = latest.phase !== "over";
  $("replay").hidden = !course.length;
  if (!course.length) return;
  drawChart($("chart"), course, view.teams, view.entry);
  scrubber.ariaValueText = `Entry ${view.entry}: ${view.score.home} to ${view.score.away}`;
  for (const line of $("log").children) line.hidden = Number(line.dataset.entry) > view.entry;
}

async function scrub() {
  const wanted = scrubber.value;
  const view = atTheEnd() ? latest : await ask(`entry=${wanted}`);
  if (view && wanted === scrubber.value) {
    show(view);
    $("log").scrollTop = $("log").scrollHeight;
  }
}

function replay(on) {
  clearInterval(replaying);
  replaying = on && setInterval(() => {
    scrubber.stepUp();
    scrub();
    if (atTheEnd()) replay(false);
  }, REPLAY_STEP);
  $("run").textContent = on ? "Pause" : "Replay";
}

function take(view) {
  const following = atTheEnd();
  const span = ({ text, style }) => make("span", { class: style }, text);
  const lines = view.log.flatMap(({ entry, lines }) =>
    lines.map((line) => make("p", { "data-entry": entry }, ...line.map(span))));
  [latest, course] = [view, [...course, ...view.log]];
  scrubber.max = view.entry ?? 0;
  for (const line of lines) line.hidden = !following;
  extend($("log"), ...lines);
  if (following) {
    scrubber.value = scrubber.max;
    show(view);
  }
}

async function follow() {
  while (latest.phase !== "over") {
    await new Promise((wake) => setTimeout(wake, POLL));
    let view = document.hidden ? null : await ask(`after=${latest.entry ?? -1}`);
    if (view?.phase === "gone") {
      $("waiting").textContent = "The match was called off.";
      return;
    }
    if (view?.phase === "over") {
      view = await ask("after=-1"); // the whole story again, now with its secrets
      if (view) [course, $("log").textContent] = [[], ""];
    }
    if (view && (view.entry !== latest.entry || view.phase === "forming")) take(view);
  }
}

scrubber.oninput = scrub;
$("run").onclick = () => {
  if (!replaying && atTheEnd()) scrubber.value = 0;
  replay(!replaying);
  scrub();
};
scrubber.max = latest.entry ?? 0;
scrubber.value = scrubber.max;
scrub();
follow();
