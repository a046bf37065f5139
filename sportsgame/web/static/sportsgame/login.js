// The form types Evennia's own `create` and `connect`, so a game's rules for accounts all apply.
import { $ } from "./dom.js";

export class Login {
  constructor(connection) {
    this.connection = connection;
    $("login").onsubmit = (event) => {
      event.preventDefault();
      const [name, password] = [$("name").value.trim(), $("password").value];
      if (`${name}${password}`.includes('"')) {
        $("login-news").textContent = "A name or password cannot hold a double quote.";
        return;
      }
      this.account = `"${name}" "${password}"`;
      this.type(event.submitter.value);
    };
  }

  type(step) {
    this.step = step;
    $("login-news").textContent = "";
    this.connection.type(`${step} ${this.account}`);
  }

  /** Follow the game's answer. True if it was only a step on the way, or echoes the password. */
  hears(html) {
    if (this.step === "create" && html.includes("[Y]/N")) {
      this.connection.type("y");
      return true;
    }
    if (this.step === "create" && html.includes("was created")) {
      this.type("connect");
      return true;
    }
    return false;
  }

  tell(words) {
    if (this.step) $("login-news").textContent = words;
  }

  show(wanted) {
    $("login").hidden = !wanted;
    if (!wanted) this.step = this.account = $("password").value = $("login-news").textContent = "";
  }
}
