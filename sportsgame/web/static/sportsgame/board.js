// The score, the clocks and the pitch, for players and spectators alike.
import { $, make } from "./dom.js";
import { drawPitch } from "./pitch.js";

const SIDES = ["home", "away"];
let shown = null;
let shownAt = 0;

function stopwatch(seconds) {
  const whole = Math.ceil(Math.max(0, seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function tick() {
  const gone = (performance.now() - shownAt) / 1000;
  const { clock = null, timer = null, clock_running: running, phase } = shown ?? {};
  const left = clock === null || phase === "over" ? "" : stopwatch(clock - (running ? gone : 0));
  $("clock").textContent = left && `${left} left`;
  $("timer").textContent = timer === null ? "" : stopwatch(timer - gone);
}

function rosterOf(view, side) {
  const names = view.players
    .filter((player) => player.side === side)
    .map((player) => player.name + (player.bot ? " (bot)" : player.ready ? " (ready)" : ""));
  return make("li", {}, `${view.teams[side].name}: ${names.join(", ") || "nobody yet"}`);
}

export function showBoard(view) {
  [shown, shownAt] = [view, performance.now()];
  $("board").hidden = !view.teams;
  if (!view.teams) return;
  for (const side of SIDES) {
    $(`${side}-name`).textContent = view.teams[side].name;
    $(`${side}-name`).className = `team ${view.teams[side].colour}`;
  }
  const forming = view.phase === "forming";
  const waiting = forming ? "Waiting for kick-off." : view.waiting;
  $("score").textContent = forming ? "v" : `${view.score.home} – ${view.score.away}`;
  $("headline").textContent = view.phase === "live" ? view.headline : "";
  $("waiting").textContent = waiting.charAt(0).toUpperCase() + waiting.slice(1);
  $("roster").replaceChildren(...(forming ? SIDES.map((side) => rosterOf(view, side)) : []));
  drawPitch($("pitch"), view);
  tick();
}

setInterval(tick, 250);
