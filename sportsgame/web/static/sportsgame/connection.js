// Evennia's websocket. Frames are [name, args, kwargs]. It notices silence, and reconnects itself.

const LONGEST_WAIT = 8000;
/** The game is asked something this often, and has this long to send anything at all. */
const HEARTBEAT = 3000;
const PATIENCE = 5000;
const DOWN = "The connection is down.";

/**
 * @typedef {"open" | "lost" | "elsewhere" | "closed" | "quit" | "replaced"} Status
 * @typedef {{key: string, url: string | null, port: number, token: string, account: boolean,
 *   owner: number | null, elsewhere: boolean}} Session
 * @typedef {{resolve: (answer: any) => void, reject: (why: Error) => void}} Waiter
 */

export class Connection {
  /** It tells this page's connection from the same account's others. */
  #page = `sports${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Waiter>} */
  #waiting = new Map();
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();
  /** @type {number | null} The account that this page has been showing. */
  #owner = null;
  /** The game has said that it is closing the socket, and has answered nothing since. */
  #closing = false;
  #attempt = 0;
  #failures = 0;
  #asked = 0;
  #askedAt = 0;
  #unansweredSince = 0;

  /**
   * @param {(status: Status) => void} onStatus
   * @param {(name: string, args: any[], kwargs: any) => void} onFrame
   */
  constructor(onStatus, onFrame) {
    this.onStatus = onStatus;
    this.onFrame = onFrame;
    /** Whether the website knew of a login when this connection was made. */
    this.account = false;
    setInterval(() => this.#listen(), 500);
  }

  /**
   * Requests go one at a time: a login changes the session's key, and another in flight would
   * lose it.
   * @param {string} address
   * @param {RequestInit} options
   */
  #fetch(address, options = {}) {
    const answer = this.#fetching.then(async () => {
      const patience = options.method ? 4 * PATIENCE : PATIENCE;
      const response = await fetch(address, { ...options, signal: AbortSignal.timeout(patience) });
      if (!response.ok) throw new Error(`The site answered ${response.status}.`);
      return response.json();
    });
    this.#fetching = answer.catch(() => {});
    return answer;
  }

  /** @returns {Promise<Session>} */
  async session() {
    const session = await this.#fetch(`session.json?page=${this.#page}`);
    const replaced = this.#owner !== null && session.owner !== this.#owner;
    this.#owner = session.owner;
    if (replaced) this.onStatus("replaced");
    return session;
  }

  /**
   * @param {string} address
   * @param {Record<string, string>} fields
   */
  async post(address, fields = {}) {
    const headers = { "X-CSRFToken": (await this.session()).token };
    return this.#fetch(address, { method: "POST", headers, body: new URLSearchParams(fields) });
  }

  /** @param {boolean} insist Connect even if that throws out the same account's other device. */
  async open(insist) {
    this.close();
    const attempt = this.#attempt;
    const session = await this.session().catch(() => null);
    if (attempt !== this.#attempt) return;
    if (!session) return this.#retry(insist);
    if (session.elsewhere && !insist) return this.onStatus("elsewhere");
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const address = session.url ?? `${scheme}://${location.hostname}:${session.port}`;
    // Evennia 5 echoes no subprotocol, so none is offered.
    const socket = new WebSocket(`${address}?${session.key}&${Date.now()}&${this.#page}`);
    this.#socket = socket;
    this.account = session.account;
    this.#unansweredSince = performance.now();
    socket.onopen = () => this.onStatus("open");
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ reason }) => this.#closed(reason);
  }

  /** Drop the socket, and any plan to open another. */
  close() {
    this.#attempt++;
    this.#closing = false;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(1000);
      this.#socket = null;
    }
    for (const waiter of this.#waiting.values()) waiter.reject(new Error(DOWN));
    this.#waiting.clear();
  }

  /**
   * Only a lost link is made again. Reconnecting would undo a boot or an idle time-out.
   * @param {string} reason
   */
  #closed(reason) {
    const meant = this.#closing;
    this.close();
    if (/elsewhere/i.test(reason)) this.onStatus("elsewhere");
    else if (/^quit/.test(reason)) this.onStatus("quit");
    else if (meant) this.onStatus("closed");
    else this.#retry(false);
  }

  /** @param {boolean} insist */
  #retry(insist) {
    this.onStatus("lost");
    const attempt = this.#attempt;
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++);
    setTimeout(() => attempt === this.#attempt && this.open(insist), wait);
  }

  /** A link can die with no word to either end, as when a phone changes networks. */
  #listen() {
    if (!this.#socket) return;
    const now = performance.now();
    if (!this.#unansweredSince) {
      if (now - this.#askedAt > HEARTBEAT) this.ask("ping").catch(() => {});
    } else if (now - this.#unansweredSince > PATIENCE) {
      this.#closed("silence");
    }
  }

  /** @param {string} data */
  #receive(data) {
    const [name, args, kwargs] = JSON.parse(data);
    this.#unansweredSince = 0;
    if (name === "sport_closing") this.#closing = true;
    if (name !== "sport_answer") return this.onFrame(name, args, kwargs);
    this.#closing = false;
    this.#failures = 0;
    // Answers come in order, so any earlier question was lost, as in a reload of the game.
    for (const [id, waiter] of this.#waiting) {
      if (id > kwargs.id) break;
      this.#waiting.delete(id);
      if (id < kwargs.id) waiter.reject(new Error("The game did not answer. Try again."));
      else if (kwargs.refused) waiter.reject(new Error(kwargs.refused));
      else waiter.resolve(kwargs.answer);
    }
  }

  /** Frames can be sent. */
  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * @param {string} name
   * @param {object} kwargs
   * @param {unknown[]} args
   */
  send(name, kwargs, ...args) {
    if (!this.isOpen) throw new Error(`Not sent. ${DOWN}`);
    this.#socket?.send(JSON.stringify([name, args, kwargs]));
  }

  /**
   * Ask the game a question. It answers once the commands that were sent before it are done.
   * @param {string} what
   * @param {string[]} words
   * @returns {Promise<any>}
   */
  ask(what, ...words) {
    return new Promise((resolve, reject) => {
      const id = ++this.#asked;
      this.send("sport_ask", { id, what, words });
      this.#waiting.set(id, { resolve, reject });
      this.#askedAt = performance.now();
      this.#unansweredSince ||= this.#askedAt;
    });
  }
}
