// The tab says when it is your turn, by its title and its icon.

const title = document.title;
const icon = document.querySelector("link[rel=icon]");
const usual = icon?.getAttribute("href") ?? "";
const alert = new URL("icon-turn.svg", import.meta.url).href;

/** @param {State} state */
function wanted(state) {
  if (state.phase !== "live") return "";
  if (state.you.to_move) return "Your move";
  if (state.you.to_pose) return "Your pose";
  return state.you.role === "referee" && state.held ? "Your call" : "";
}

/** @param {State} state */
export function signalTurn(state) {
  const words = wanted(state);
  document.title = words ? `● ${words} · ${title}` : title;
  const picture = words ? alert : usual;
  if (icon?.getAttribute("href") !== picture) icon?.setAttribute("href", picture);
}
