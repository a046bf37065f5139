// What every page has: the theme switch, and dates on the reader's own clock.
import { $ } from "./dom.js";

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

function setTheme(theme) {
  root.dataset.theme = theme;
  $("theme").textContent = theme === "dark" ? "Light" : "Dark";
  $("theme").ariaLabel = `${$("theme").textContent} theme`;
}

setTheme(localStorage.getItem("sports-theme") ?? system);
$("theme").onclick = () => {
  setTheme(root.dataset.theme === "dark" ? "light" : "dark");
  localStorage.setItem("sports-theme", root.dataset.theme);
};

const dates = new Intl.DateTimeFormat([], {
  weekday: "short", day: "numeric", month: "short", year: "numeric",
  hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});
for (const date of document.querySelectorAll("[data-when]")) {
  date.textContent = dates.format(date.dataset.when * 1000);
}
