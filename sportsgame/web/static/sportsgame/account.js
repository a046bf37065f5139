// Logging in and out. A password goes to the website alone, and is never typed into the game.
import { $, input } from "./dom.js";
import { causeOf } from "./game.js";

/** Set from the press of Log out until the site has done it, even if the page is closed between. */
const LEAVING = "sports-logging-out";
/** Set for one load of a tab that was someone else's, which must not throw out whoever is here now. */
const HANDED_ON = "sports-handed-on";
const RETRY_MS = 2000;

/** @param {Record<string, string>} errors By field, or under "form". */
function showErrors(errors) {
  for (const field of ["name", "password"]) {
    $(`${field}-error`).textContent = errors[field] ?? "";
    $(field).ariaInvalid = String(field in errors);
  }
  $("login-news").textContent = errors.form ?? "";
  if (errors.name || errors.password) $(errors.name ? "name" : "password").focus();
}

export class Account {
  #sending = false;
  #leaving = false;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {() => void} wipe Takes all that was the last person's off the page.
   */
  constructor(connection, wipe) {
    this.connection = connection;
    this.wipe = wipe;
    $("login").onsubmit = (event) => {
      event.preventDefault();
      this.#submit(event.submitter?.getAttribute("value") ?? "login");
    };
    $("logout").onclick = () => this.logOut();
    addEventListener("storage", ({ key, newValue }) => {
      if (key === LEAVING && newValue) this.logOut();
    });
    // A tab with no socket hears of nothing, and may have slept through a log-out.
    addEventListener("visibilitychange", () => {
      if (!(document.hidden || connection.isOpen)) connection.session().catch(() => {});
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.startAfresh());
  }

  /** The login that this page was showing has ended, so nothing on it may stay. */
  startAfresh() {
    if (this.#leaving) return;
    this.#leaving = true;
    this.connection.close();
    this.wipe();
    sessionStorage.setItem(HANDED_ON, "yes");
    location.replace(location.pathname);
  }

  /** Connect, unless the last person's Log out has yet to be finished. */
  start() {
    if (localStorage.getItem(LEAVING)) this.logOut();
    else this.connection.open(!sessionStorage.getItem(HANDED_ON));
    sessionStorage.removeItem(HANDED_ON);
  }

  /** @param {string} address */
  async #submit(address) {
    if (this.#sending || this.#leaving) return;
    this.#sending = true;
    const fields = { name: input("name").value, password: input("password").value };
    const { errors } = await this.connection
      .post(address, fields)
      .catch((error) => ({ errors: { form: `That did not get through. ${causeOf(error)}` } }));
    this.#sending = false;
    showErrors(errors);
    if (Object.keys(errors).length) return;
    input("password").value = "";
    if (new URLSearchParams(location.search).has("back")) location.assign("../");
    else this.connection.open(true);
  }

  /** It needs no socket. The page is loaded afresh afterwards, so that nothing of theirs stays. */
  async logOut() {
    if (this.#leaving) return;
    this.#leaving = true;
    localStorage.setItem(LEAVING, "yes");
    this.connection.close();
    this.wipe();
    while (localStorage.getItem(LEAVING)) {
      try {
        await this.connection.post("logout");
        localStorage.removeItem(LEAVING);
      } catch (error) {
        $("connection").textContent = `Not logged out yet. ${causeOf(error)} Trying again.`;
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
    location.replace(location.pathname);
  }
}
