// Evennia's websocket. Frames are [name, args, kwargs], and it reconnects by itself.

const LONGEST_WAIT = 8000;

export class Connection {
  /** `handlers` are called by a frame's name, and `status` with each change of the link. */
  constructor(handlers) {
    this.handlers = handlers;
    this.failures = 0;
    this.fetching = Promise.resolve();
    this.open();
  }

  /** Requests go one at a time: a login changes the session's key, and another in flight would lose it. */
  fetch(address, options) {
    const answer = this.fetching.then(() => fetch(address, options)).then((got) => got.json());
    this.fetching = answer.catch(() => {});
    return answer;
  }

  async session() {
    const session = await this.fetch("session.json");
    this.token = session.token;
    return session;
  }

  async open() {
    let session;
    try {
      session = await this.session();
    } catch {
      return this.retry();
    }
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const address = session.url ?? `${scheme}://${location.hostname}:${session.port}`;
    // Evennia 5 echoes no subprotocol, so none is offered.
    this.socket = new WebSocket(`${address}?${session.key}&${Date.now()}&sports`);
    this.socket.onopen = () => {
      this.failures = 0;
      this.handlers.status("open");
    };
    this.socket.onmessage = ({ data }) => {
      const [name, args, kwargs] = JSON.parse(data);
      // Evennia forgets a login when its socket closes, unless the website has seen it first.
      if (name === "logged_in") this.session().catch(() => {});
      this.handlers[name]?.(kwargs, ...args);
    };
    this.socket.onclose = ({ reason }) => this.closed(reason);
  }

  async closed(reason) {
    // Coming straight back would throw out the newer login, which would then do the same.
    if (/elsewhere|boot|banned/i.test(reason)) return this.handlers.status("replaced");
    if (/^quit/.test(reason)) {
      await this.fetch("logout", { method: "POST", headers: { "X-CSRFToken": this.token } }).catch(() => {});
      this.handlers.status("left");
    }
    this.retry();
  }

  retry() {
    this.handlers.status("lost");
    setTimeout(() => this.open(), Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++));
  }

  /** False if there is no link just now. */
  send(name, kwargs, ...args) {
    const linked = this.socket?.readyState === WebSocket.OPEN;
    if (linked) this.socket.send(JSON.stringify([name, args, kwargs]));
    return linked;
  }

  type(line) {
    return this.send("text", {}, line);
  }
}
