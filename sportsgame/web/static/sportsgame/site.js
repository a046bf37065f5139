// What every page has: the theme switch, and dates on the reader's own clock.
import { $ } from "./dom.js";

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

/** @param {string} theme */
function setTheme(theme) {
  root.dataset.theme = theme;
  $("theme").textContent = theme === "dark" ? "Light" : "Dark";
  $("theme").ariaLabel = `${$("theme").textContent} theme`;
}

// Inside a game's own template, that has the say over the colours.
if ($("theme")) {
  setTheme(localStorage.getItem("sports-theme") ?? system);
  $("theme").onclick = () => {
    const theme = root.dataset.theme === "dark" ? "light" : "dark";
    setTheme(theme);
    localStorage.setItem("sports-theme", theme);
  };
}

// Whatever the browser's language, a date is written as the game writes it, so it can be typed back.
const dates = new Intl.DateTimeFormat("en-US", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
  timeZoneName: "shortOffset",
});
for (const date of document.querySelectorAll("[data-when]")) {
  const parts = dates.formatToParts(Number(date.getAttribute("data-when")) * 1000);
  const { weekday, day, month, year, hour, minute, timeZoneName } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  const zone = timeZoneName.replace(/^GMT(\+0$)?/, "UTC");
  date.textContent = `${weekday} ${day} ${month} ${year} ${hour}:${minute} ${zone}`;
}
