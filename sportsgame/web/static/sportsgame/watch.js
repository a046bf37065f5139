// A match's public page: it follows a live match, and scrubs through any.
import { showBoard } from "./board.js";
import { drawChart } from "./chart.js";
import { $, extend, make } from "./dom.js";

const POLL = 1000;
const REPLAY_STEP = 700;
const scrubber = $("scrubber");
let latest = JSON.parse($("data").textContent);
let course = latest.log;
const WINDOW = latest.window;
let [first, last] = latest.shown; // the entries whose commentary is on the page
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

function linesOf(view) {
  const span = ({ text, style }) => make("span", { class: style }, text);
  return view.log.flatMap(({ entry, lines }) =>
    lines.map((line) => make("p", { "data-entry": entry }, ...line.map(span))));
}

/** Put the commentary up to an entry on the page, in place of what is there. */
async function turnTo(until) {
  const view = await ask(`after=${Math.max(-1, until - WINDOW)}&until=${until}`);
  if (!view?.log.length) return;
  [first, last] = [view.log[0].entry, view.log.at(-1).entry];
  $("log").replaceChildren(...linesOf(view));
  $("earlier").hidden = !first;
  $("earlier").firstChild.href = `?until=${first - 1}`;
}

async function scrub() {
  const wanted = scrubber.value;
  const view = atTheEnd() ? latest : await ask(`entry=${wanted}`);
  if (!view || wanted !== scrubber.value) return;
  if (view.entry < first || view.entry > last) await turnTo(Math.min(latest.entry, view.entry + WINDOW / 2));
  if (wanted === scrubber.value) {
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

async function take(view) {
  const following = atTheEnd();
  if (last === (latest.entry ?? -1)) {
    const lines = linesOf(view);
    for (const line of lines) line.hidden = !following;
    extend($("log"), ...lines);
    last = view.log.at(-1)?.entry ?? last;
  }
  [latest, course] = [view, [...course, ...view.log]];
  scrubber.max = view.entry ?? 0;
  if (following) scrubber.value = scrubber.max;
  if (view.phase === "over") await turnTo(last); // again, now with its secrets
  if (following && last === (view.entry ?? -1) && view.phase !== "over") show(view);
  else await scrub();
}

async function follow() {
  while (latest.phase !== "over") {
    await new Promise((wake) => setTimeout(wake, POLL));
    const after = latest.entry ?? -1;
    const view = document.hidden ? null : await ask(`after=${after}&until=${after + WINDOW}`);
    if (view?.phase === "gone") {
      $("waiting").textContent = "The match was called off.";
      return;
    }
    if (view && (view.entry !== latest.entry || view.phase === "forming")) await take(view);
  }
}

scrubber.oninput = scrub;
$("run").onclick = () => {
  if (!replaying && atTheEnd()) scrubber.value = 0;
  replay(!replaying);
  scrub();
};
scrubber.max = latest.entry ?? 0;
scrubber.value = Math.max(0, last);
scrub();
follow();
