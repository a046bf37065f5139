// The score, the clocks, the dice and the pitch, for players and spectators alike.
import { showDice } from "./dice.js";
import { $, capitalised, SIDES, stopwatch } from "./dom.js";
import { Pitch } from "./pitch.js";

/** A timer with fewer seconds than this is shown as urgent. */
const HURRY = 10;

export const pitch = new Pitch();
/** @type {MatchView | null} */
let shown = null;
let shownAt = 0;

function tick() {
  if (!shown) return;
  const gone = (performance.now() - shownAt) / 1000;
  const { clock = null, clock_running: running, phase } = shown;
  const timer = shown.call_timer ?? shown.pose_timer ?? shown.timer ?? null;
  const timed = clock !== null && phase === "live";
  $("clock").textContent = timed ? `${stopwatch(clock - (running ? gone : 0))} left` : "";
  for (const element of document.querySelectorAll(".timer")) {
    element.textContent = timer === null ? "" : stopwatch(timer - gone);
    element.classList.toggle("urgent", timer !== null && timer - gone < HURRY);
  }
}

/**
 * @param {MatchView} view
 * @param {Side} own The viewer's side, which stands at the foot of an upright board.
 */
export function showBoard(view, own = "home") {
  const scored =
    shown?.match === view.match && SIDES.some((s) => shown?.score?.[s] !== view.score?.[s]);
  showDice(view, shown);
  [shown, shownAt] = [view, performance.now()];
  for (const side of SIDES) {
    $(`${side}-name`).textContent = view.teams[side].name;
    $(`${side}-team`).className = `team paint-${view.teams[side].colour}`;
  }
  $("score").textContent = view.score ? `${view.score.home} – ${view.score.away}` : "v";
  $("score").classList.toggle("changed", scored);
  $("headline").textContent = view.phase === "live" ? capitalised(view.headline ?? "") : "";
  $("waiting").textContent = capitalised(view.waiting ?? "Waiting for kick-off");
  pitch.show(view, own);
  tick();
}

setInterval(tick, 250);
