// The playing client. It shows each `sport_state` that the game sends, on the screen that suits it.
import { Account } from "./account.js";
import { signalTurn } from "./attention.js";
import { pitch, showBoard } from "./board.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { showToolbar } from "./controls.js";
import { closeDialog } from "./dialog.js";
import { $, capitalised, input } from "./dom.js";
import { Game, notify } from "./game.js";
import { refreshOdds, showPrimerOnce } from "./guides.js";
import { Home } from "./home.js";
import { showLobby } from "./lobby.js";
import { guardPresses } from "./presses.js";
import { showResult, showRulings, showStands } from "./sidelines.js";
import { columns, markUndone, showLatest, showText } from "./text.js";
import { Turn } from "./turn.js";

const STATUS = {
  open: "",
  lost: "Reconnecting…",
  elsewhere: "Disconnected: you are logged in elsewhere.",
  closed: "Disconnected by the game.",
  quit: "",
  replaced: "",
};
/** @type {State} */
const NOBODY = { phase: "none", you: null };
/** Each screen's section. The talk is beside them all. */
const SECTIONS = { login: "login", home: "start", lobby: "lobby", match: "match" };

const isWide = () => matchMedia("(min-width: 60rem)").matches;

/** @type {State} */
let state = NOBODY;
/** The match whose result has been put away, and is not to come back by itself. */
let dismissed = 0;
/** The next state is the first since the connection was made. */
let returning = false;
let invitation = new URLSearchParams(location.search).get("match");

const connection = new Connection(onStatus, onFrame);
const game = new Game(connection);
const account = new Account(connection, wipe);
const turn = new Turn(game, pitch, toggleChat);
const chat = new Chat(game);
const home = new Home(game, askForResult, () => Boolean(state.you?.staff));

/** @param {import("./connection.js").Status} status */
function onStatus(status) {
  $("connection").textContent = STATUS[status];
  $("reconnect").hidden = status !== "elsewhere" && status !== "closed";
  if (status === "quit") account.logOut();
  if (status === "replaced") account.startAfresh();
  if (!$("app").dataset.screen && status !== "open") show(state); // so that they can log in or out
  if (status !== "open") return;
  returning = true;
  if (connection.account && !state.you) $("log").replaceChildren(); // the game's login screen
  subscribe();
}

function subscribe() {
  game.ask("subscribe").catch(() => connection.isOpen && subscribe());
}

/**
 * @param {string} name
 * @param {any[]} args
 * @param {any} kwargs
 */
function onFrame(name, args, kwargs) {
  if (name === "sport_state") receive(kwargs);
  if (name === "text") hear(args[0], kwargs);
  if (name === "logged_in" && !connection.account) {
    // They have used the game's own login. Evennia forgets that, unless the website sees it.
    connection.account = true;
    connection.session().catch(() => {});
    show(state);
  }
}

/**
 * @param {string} html
 * @param {AboutText} about
 */
function hear(html, about) {
  const then = state; // a link belongs to the prompt that it came with
  const follow = (/** @type {string} */ command) => {
    const isMove = then.phase === "live" && !/^(\+|help )/.test(command);
    game.press(() => (isMove ? game.move(command, then) : game.type(command)));
  };
  const words = showText(html, about, follow);
  if (about.refused) game.hearRefusal(words);
  const logInSight = isWide() || $("app").dataset.screen === "match";
  if (about.type === "sport" && !(about.refused || about.entries || logInSight)) {
    const [link, another] = $("log").lastElementChild?.querySelectorAll("a") ?? [];
    const invited = link?.textContent?.match(/^\+match\/(join|watch) \d+$/);
    if (invited && !another) notify(words, [capitalised(invited[1]), () => follow(invited[0])]);
    else if (state.phase === "none" || !link) notify(words);
  }
}

/** @param {State} next */
function receive(next) {
  const before = state;
  const cameBack = returning && next.you;
  if (next.you) returning = false;
  if (next.phase === "over" && next.match === dismissed) return;
  if (next.phase === "none" && next.you && (before.phase === "over" || before.phase === "live")) {
    if (cameBack) askForResult(before.match); // it has ended, or been corrected, meanwhile
    if (before.phase === "over") return; // the result stays up
  }
  show(next);
  if (cameBack) welcome();
}

/** Someone has just arrived, or come back. */
async function welcome() {
  const number = invitation;
  invitation = null;
  connection.send("client_options", { screenwidth: columns() });
  home.sports = await game.ask("sports").catch(() => home.sports);
  show(state);
  if (number && /^\d+$/.test(number)) game.press(() => accept(Number(number)));
}

/** @param {number} match Take a seat in it; or if that is too late, watch; or see its result. */
async function accept(match) {
  if (state.phase === "none" || state.match !== match) {
    await game
      .type(`+match/join ${match}`)
      .catch(() => game.type(`+match/watch ${match}`))
      .catch(() => game.ask("result", String(match)))
      .catch(() => {
        throw new Error(`Match ${match} is gone, or is private and you have not been invited.`);
      });
  }
  history.replaceState(null, "", location.pathname);
}

/** @param {number} match */
function askForResult(match) {
  dismissed = 0;
  game.ask("result", String(match)).catch(() => notify(`Match ${match} has no result to show.`));
}

/** @param {number} match */
function dismiss(match) {
  if (state.phase !== "over") return;
  dismissed = match;
  show({ phase: "none", you: state.you });
}

/** @param {State} next */
function screenFor({ phase, you }) {
  if (!you) return connection.account ? "console" : "login";
  return { none: "home", forming: "lobby", live: "match", over: "match" }[phase];
}

/** @param {State} next */
function show(next) {
  if (next.phase === "forming" && next.practice) return; // it kicks off at once
  const before = state;
  const screen = screenFor(next);
  const moved = $("app").dataset.screen !== screen;
  state = next;
  $("app").dataset.screen = screen;
  for (const [name, id] of Object.entries(SECTIONS)) $(id).hidden = name !== screen;
  $("logout").hidden = screen === "login";
  if (moved) arrive(screen);
  else if (before.phase !== next.phase) closeDialog();
  chat.show(next);
  signalTurn(next);
  if (next.phase === "live" || next.phase === "over") {
    showMatch(next, before.phase !== "none" && before.match === next.match && !moved);
  } else {
    turn.clear();
    if (next.phase === "forming") showLobby(next, game);
    else if (next.you) home.list();
  }
}

/** @param {string} screen */
function arrive(screen) {
  closeDialog();
  $("app").classList.remove("talking");
  $("console").toggleAttribute("open", screen === "console");
  scrollTo(0, 0);
  showLatest();
  if (screen !== "match") return;
  $("app").scrollIntoView({ block: "nearest" }); // past any menu of the game's own
  $("moves").focus({ preventScroll: true });
}

/**
 * @param {OwnView} view
 * @param {boolean} continuing The same match was on show before.
 */
function showMatch(view, continuing) {
  const { you, phase } = view;
  const sport = home.sport(view.sport);
  const movedOn = !continuing || pitch.view?.prompt !== view.prompt;
  $("app").classList.toggle("grid", Boolean(view.scene?.grid));
  showToolbar(view, { game, turn, sport, toggleChat, dismiss, logOut: () => account.logOut() });
  showBoard(view, you.side ?? "home");
  if (phase === "live" && you.role === "player") {
    turn.show(view);
    if (sport && view.practice) showPrimerOnce(sport);
  } else {
    turn.clear();
    if (phase === "over") showResult(view, game);
    else if (you.role === "referee") showRulings(view, game);
    else showStands(view);
  }
  if (movedOn) pitch.follow();
  if (movedOn) refreshOdds(game, turn.weighed);
  if (movedOn && !$("app").classList.contains("talking") && !isWide()) showLatest();
  if (view.undone) markUndone(view.undone);
}

/** On a phone, the talk takes the place of the pitch. On a desktop, it is always there. */
function toggleChat() {
  const talking = $("app").classList.toggle("talking");
  showLatest();
  if (talking || isWide()) $("words").focus();
}

/** Take all that was the last person's off the page. */
function wipe() {
  connection.account = false;
  chat.wipe();
  $("log").replaceChildren();
  $("dialog-body").replaceChildren();
  input("name").value = input("password").value = "";
  $("reconnect").hidden = true;
  show(NOBODY);
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !$("dialog").hasAttribute("open")) turn.back();
});
$("reconnect").onclick = () => connection.open(true);
guardPresses();
account.start();
