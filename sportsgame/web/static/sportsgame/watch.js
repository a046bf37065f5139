// A match's public page: it follows a live match, and scrubs through any.
import { pitch, showBoard } from "./board.js";
import { drawChart } from "./chart.js";
import { $, followEnd, input, make, SIDES } from "./dom.js";

const POLL = 1000;
/** After full time, only a correction or a closing pose can come. */
const POLL_WHEN_OVER = 5000;
const REPLAY_STEP = 700;
/** So many of the latest lines are repeated under the pitch, where the log is out of sight. */
const MOMENT_LINES = 4;
const scrubber = input("scrubber");
/** @type {PublicView & {window: number, shown: [number, number]}} */
const given = JSON.parse($("data").textContent ?? "");
const WINDOW = given.window;
/** @type {PublicView} */
let latest = given;
/** @type {MatchView} */
let onShow = given;
let course = given.log;
let [first, last] = given.shown; // the entries whose commentary is on the page
let replaying = 0;
let gone = false;

const showLatest = followEnd($("log"), latest.phase !== "over");
const atTheEnd = () => scrubber.value === scrubber.max;

/**
 * @param {string} query
 * @returns {Promise<PublicView | null>}
 */
async function ask(query) {
  const response = await fetch(`${$("replayed").dataset.url}?${query}`).catch(() => null);
  gone = response?.status === 404;
  return response?.ok ? response.json() : null;
}

/**
 * @param {MatchView} view
 * @param {Side} side
 */
function rosterOf({ players, teams }, side) {
  const names = players
    .filter((player) => player.side === side)
    .map((player) => player.name + (player.bot ? " (bot)" : player.ready ? " (ready)" : ""));
  const team = make("strong", { class: teams[side].colour }, teams[side].name);
  return make("li", {}, team, `: ${names.join(", ") || "nobody yet"}`);
}

/** @param {MatchView} view */
function show(view) {
  const { entry = 0, score } = view;
  onShow = view;
  showBoard(view);
  pitch.follow();
  $("roster").replaceChildren(
    ...(latest.phase === "over" ? [] : SIDES.map((s) => rosterOf(view, s))),
  );
  $("report").hidden = view.entry !== latest.entry; // so a replay has its commentary beside it
  $("join").hidden = latest.phase !== "forming";
  $("file").hidden = latest.phase !== "over";
  $("replay").hidden = !course.length;
  if (!course.length) return;
  drawChart(course, view.teams, entry);
  scrubber.ariaValueText = `Entry ${entry}: ${score?.home} to ${score?.away}`;
  for (const line of $("log").children) {
    line.toggleAttribute("hidden", Number(line.getAttribute("data-entry")) > entry);
  }
  const told = [...$("log").querySelectorAll("p:not([hidden])")]
    .filter((line) => !/[0-9a-f]{64}/.test(line.textContent)) // the dice's hash, or their seed
    .slice(-MOMENT_LINES);
  $("moment").replaceChildren(...told.map((line) => line.cloneNode(true)));
}

/** @param {PublicView} view */
function linesOf(view) {
  return view.log.flatMap(({ entry, lines, kind, undone }) =>
    lines.map((line) => {
      const spans = line.map(({ text, style }) => make("span", { class: style }, text));
      const words = undone ? ["(undone) ", make("s", {}, ...spans)] : spans;
      return make("p", { "data-entry": entry, class: undone ? "undone" : kind }, ...words);
    }),
  );
}

/** @param {number} until Put the commentary up to an entry on the page, in place of what is there. */
async function turnTo(until) {
  const view = await ask(`after=${Math.max(-1, until - WINDOW)}&until=${until}`);
  if (!view?.log.length) return;
  [first, last] = [view.log[0].entry, view.log[view.log.length - 1].entry];
  $("log").replaceChildren(...linesOf(view));
  $("earlier").hidden = !first;
  $("earlier")
    .querySelector("a")
    ?.setAttribute("href", `?until=${first - 1}`);
}

async function scrub() {
  const wanted = scrubber.value;
  const view = atTheEnd() ? latest : await ask(`entry=${wanted}`);
  if (!view || wanted !== scrubber.value) return;
  const { entry } = view;
  if (entry !== undefined && (entry < first || entry > last)) {
    await turnTo(Math.min(latest.entry ?? 0, entry + WINDOW / 2));
  }
  if (wanted === scrubber.value) {
    const moved = view.entry !== onShow.entry; // a finished match's story opens at its start
    show(view);
    if (moved || latest.phase !== "over") showLatest();
  }
}

/** @param {boolean} on */
function replay(on) {
  clearInterval(replaying);
  replaying = on ? setInterval(step, REPLAY_STEP) : 0;
  $("run").textContent = on ? "Pause" : "Replay";
}

function step() {
  scrubber.stepUp();
  scrub();
  if (atTheEnd()) replay(false);
}

/** The server writes the report, so it is taken from the page as that now stands. */
async function fetchReport() {
  const response = await fetch(location.pathname).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const report = page.getElementById("report");
  if (report) $("report").replaceChildren(...report.children);
}

/** @param {PublicView} view */
async function take(view) {
  const following = atTheEnd();
  if (last === (latest.entry ?? -1)) {
    const lines = linesOf(view);
    for (const line of lines) line.hidden = !following;
    $("log").append(...lines);
    last = view.log.at(-1)?.entry ?? last;
  }
  [latest, course] = [view, [...course, ...view.log]];
  scrubber.max = String(view.entry ?? 0);
  if (following) scrubber.value = scrubber.max;
  const over = view.phase === "over";
  // Earlier lines have changed: full time tells their secrets, and an undo marks one.
  if (over || view.log.some((each) => each.kind === "undo")) await turnTo(last);
  if (following && last === (view.entry ?? -1) && !over) show(view);
  else await scrub();
  if (over) await fetchReport();
}

async function follow() {
  while (!gone) {
    const wait = latest.phase === "over" ? POLL_WHEN_OVER : POLL;
    await new Promise((wake) => setTimeout(wake, wait));
    if (document.hidden) continue;
    const after = latest.entry ?? -1;
    const view = await ask(`after=${after}&until=${after + WINDOW}`);
    if (view && (view.entry !== latest.entry || view.phase === "forming")) await take(view);
  }
  $("waiting").textContent = "The match was called off.";
}

pitch.whole = true; // there is nothing to tap
scrubber.oninput = scrub;
$("run").onclick = () => {
  if (!replaying && atTheEnd()) scrubber.value = "0";
  replay(!replaying);
  scrub();
};
addEventListener(
  "resize",
  () => course.length && drawChart(course, onShow.teams, onShow.entry ?? 0),
);
scrubber.max = String(latest.entry ?? 0);
scrubber.value = String(Math.max(0, last));
scrub();
follow();
