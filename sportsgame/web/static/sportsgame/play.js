// The playing client: it shows each `sport_state` that the game sends, and types for its buttons.
import { showBoard } from "./board.js";
import { Connection } from "./connection.js";
import { matchControls, rulings } from "./controls.js";
import { $, button, make, percent, refill } from "./dom.js";
import { Login } from "./login.js";
import { Picker } from "./picker.js";
import { columns, showNote, showText } from "./text.js";

const LIST_EVERY = 3000;
const STATUS = { open: "", lost: "Reconnecting", left: "", replaced: "Disconnected" };
let view = { phase: "none", you: null };
let loggedIn = false;
let invitation = new URLSearchParams(location.search).get("match");

const connection = new Connection({
  status(state) {
    $("connection").textContent = STATUS[state];
    $("reconnect").hidden = state !== "replaced";
    if (state === "left") $("log").replaceChildren();
    if (state !== "open") return;
    loggedIn = false;
    connection.send("sport_subscribe", { scene: true });
  },
  logged_in() {
    loggedIn = true;
    login.show(false);
    connection.send("client_options", { screenwidth: columns() });
  },
  text(_, html) {
    if (login.hears(html)) return;
    const then = view; // a link belongs to the prompt that it came with
    const follow = (command) => (/^(\+|help )/.test(command) ? type(command) : move(command, then));
    const words = showText(html, follow);
    login.tell(words);
    tickerTape(words);
  },
  sport_state: show,
  sport_targets: (answer) => picker.offer(answer),
});
const login = new Login(connection);
const picker = new Picker((pick) => connection.send("sport_targets", { pick }), (line) => move(line, view));

/** On a phone the log is out of sight, so the lines before the score line go under the pitch. */
function tickerTape(words) {
  const lines = words.split("\n");
  const scoreLine = lines.findIndex((line) => line.includes(" | "));
  const news = scoreLine < 0 ? lines.slice(0, lines.length === 1 ? 1 : 0) : lines.slice(0, scoreLine);
  const kept = words.startsWith("Kick-off!") ? [] : [...$("latest").dataset.lines?.split("\n") ?? [], ...news];
  $("latest").dataset.lines = kept.slice(-3).join("\n");
}

function sent(linked) {
  if (!linked) showNote("Not sent: the connection is down.");
  return linked;
}

function move(command, { match, prompt }) {
  return match ? sent(connection.send("sport_move", { match, prompt, command })) : type(command);
}

function type(command) {
  return sent(connection.type(command));
}

function suggest(start) {
  $("line").value = start;
  $("line").focus();
}

function control([label, command]) {
  return button(() => {
    if (command.endsWith(" ")) return suggest(command);
    const reason = command.startsWith("+ref/") && $("reason").value.trim();
    type(reason ? `${command} = ${reason}` : command);
    if (reason) $("reason").value = "";
  }, label);
}

function moveButton({ command, note, chance, complete, player }, state) {
  const notes = [player === state.you.name ? "" : `as ${player}`, note].filter(Boolean).join(", ");
  return button(
    () => (complete ? move(command, state) : suggest(`${command.split(/ [<[]/)[0]} `)),
    make("strong", {}, command),
    make("span", {}, chance === null ? "" : percent(chance)),
    make("small", {}, notes),
  );
}

function show(state) {
  if (state.phase === "none" && state.you && view.phase === "over") return; // keep the result up
  view = state;
  const { you, phase } = state;
  const refereeing = you?.role === "referee" && phase === "live";
  const starting = $("start").contains(document.activeElement) || $("login").contains(document.activeElement);
  login.show(!you && !loggedIn);
  $("logout").hidden = !you;
  $("title").textContent = state.title ? `${state.title}, match ${state.match}` : "Play";
  showBoard(state);
  $("latest").hidden = phase !== "live";
  picker.show(state);
  refill($("moves"), (you?.moves ?? []).map((each) => moveButton(each, state)));
  refill($("controls"), you ? matchControls(state).map(control) : []);
  $("referee").hidden = !refereeing;
  refill($("rulings"), refereeing ? rulings(state).map(control) : []);
  $("start").hidden = !you || (phase !== "none" && phase !== "over" && you.role !== "spectator");
  if (starting && you && $("start").hidden) ($("moves").firstChild ?? $("moves")).focus({ preventScroll: true });
  if (starting && you) scrollTo(0, 0);
  if (phase === "none") listMatches();
  if (you && /^\d+$/.test(invitation ?? "")) type(`+match/join ${invitation}`);
  if (you) invitation = null;
}

async function listMatches() {
  if ($("start").hidden || document.hidden || $("connection").textContent) return;
  const index = await connection.fetch("../index.json").catch(() => null);
  const buttons = (index?.live ?? []).slice(0, 12).map(({ match, phase, title, summary }) => {
    const verb = phase === "forming" ? "Join" : "Watch";
    return button(
      () => type(`+match/${verb.toLowerCase()} ${match}`),
      make("strong", {}, `${verb} match ${match}`), make("small", {}, `${title}: ${summary}`),
    );
  });
  refill($("open"), buttons.length ? buttons : [make("span", { class: "dim" }, "Nothing just now.")]);
}

const history = [];
let recalled = 0;
$("typing").onsubmit = (event) => {
  event.preventDefault();
  const line = $("line").value;
  if (!line.trim() || !type(line)) return;
  if (view.you) { // before that, it may be a password
    showNote(`> ${line}`);
    recalled = history.push(line);
  }
  $("line").value = "";
};
$("line").onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(history.length, recalled + step));
  $("line").value = history[recalled] ?? "";
};
for (const each of document.querySelectorAll("[data-command]")) {
  each.onclick = () => type(each.dataset.command);
}
$("logout").onclick = () => type("quit");
$("reconnect").onclick = () => connection.open();
setInterval(listMatches, LIST_EVERY);
