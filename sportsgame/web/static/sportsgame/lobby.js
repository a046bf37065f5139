// A match before kick-off: who is in it, a link to share, and what is still wanted.
import { confirmFirst, controlButton } from "./dialog.js";
import { $, capitalised, input, make, refill, SIDES } from "./dom.js";
import { openForm } from "./forms.js";
import { notify } from "./game.js";

/**
 * @param {OwnView} view
 * @param {Side} side
 * @param {import("./game.js").Game} game
 */
function showTeam({ teams, players, you, match, least = 1, most = 1 }, side, game) {
  const own = players.filter((player) => player.side === side);
  const seats = own.map(({ name, bot, ready }) => {
    const state = bot ? "bot" : ready ? "ready" : "not ready";
    return make(
      "li",
      {},
      make("bdi", {}, name),
      make("span", { class: `tag ${ready && !bot ? "good" : ""}` }, state),
    );
  });
  while (seats.length < least) seats.push(make("li", { class: "dim" }, "Open, or a bot"));
  const { name, colour } = teams[side];
  $(`lobby-${side}`).className = `panel side paint-${colour}`;
  $(`lobby-${side}-name`).textContent = name;
  $(`lobby-${side}-seats`).replaceChildren(...seats);
  const second = you.side === side && you.second_seat;
  const refusals = [
    you.role === "referee" && "You referee",
    you.side === side && !second && "Your team",
    own.length >= most && "It is full",
  ];
  const label = second ? "Take a second seat" : `Join ${name}`;
  const join = game.typing(`+match/join ${match} ${side}`);
  refill($(`lobby-${side}-join`), [controlButton([label, join, refusals.find(Boolean) || ""])]);
}

/**
 * @param {OwnView} view
 * @param {import("./game.js").Game} game
 * @returns {Control[]}
 */
function steps({ you, players, match }, game) {
  const seated = you.role === "player";
  const unready = players.filter((each) => !each.ready && !(seated && each.name === you.name));
  const refusals = [
    !players.length && "Nobody has joined",
    !(seated || you.in_charge) && "Join a team first",
    unready.length &&
      you.role !== "referee" &&
      `Waiting for ${unready.map((p) => p.name).join(", ")}`,
  ];
  return [
    [
      "Ready",
      game.typing("+match/ready"),
      you.ready ? "You are ready" : seated ? "" : "Join a team first",
    ],
    ["Kick off", game.typing(`+match/start ${match}`), refusals.find(Boolean) || ""],
  ];
}

/**
 * @param {OwnView} view
 * @param {import("./game.js").Game} game
 * @returns {Control[]}
 */
function arrangements({ you, referee, match }, game) {
  /** @type {(label: string, name: string) => Control} */
  const form = (label, name) => [label, () => openForm(game, ["form", name])];
  const cancel = () =>
    confirmFirst(
      "Cancel this match?",
      "It is called off for everyone in it.",
      "Yes, cancel it",
      game.typing(`+match/cancel ${match}`),
    );
  /** @type {Control[]} */
  const controls = [];
  if (you.in_charge || you.role === "player") controls.push(form("Add a bot…", "bot"));
  if (you.in_charge) {
    controls.push(form("Invite…", "invite"), form("Teams…", "teams"), form("Remove…", "kick"));
    controls.push(["Cancel match", cancel]);
  }
  if (you.role === "player") controls.push(["Leave", game.typing("+match/leave")]);
  if (you.role === "referee") controls.push(["Step down", game.typing(`+ref/drop #${match}`)]);
  if (you.role === "spectator") controls.push(["Leave", game.typing("+match/watch off")]);
  if (you.role === "spectator" && you.staff && !referee) {
    controls.push(["Referee this", game.typing(`+ref/take #${match}`)]);
  }
  return controls;
}

/**
 * @param {OwnView} view
 * @param {import("./game.js").Game} game
 */
export function showLobby(view, game) {
  const facts = [
    view.private && "Private: only those invited can open the link",
    view.referee && `Referee: ${view.referee}`,
    ...(view.settings ?? [])
      .filter((each) => each !== "private=on")
      .map((each) => capitalised(each.replaceAll("_", " ").replace("=", " "))),
  ];
  $("lobby-title").textContent = `${view.title}, match ${view.match}`;
  $("lobby-facts").textContent = facts.filter(Boolean).join(" · ") || "Standard rules";
  input("share").value = new URL(`?match=${view.match}`, location.href).href;
  for (const side of SIDES) showTeam(view, side, game);
  refill(
    $("lobby-steps"),
    steps(view, game).map((control) => controlButton(control, "primary")),
  );
  refill(
    $("lobby-controls"),
    arrangements(view, game).map((control) => controlButton(control)),
  );
}

$("copy").onclick = async () => {
  input("share").select();
  try {
    await navigator.clipboard.writeText(input("share").value);
    notify("The link is copied.");
  } catch {
    notify("The link is selected. Copy it from there."); // plain HTTP has no clipboard
  }
};
