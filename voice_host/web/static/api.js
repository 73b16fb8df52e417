// Requests to the referee, and the live connection, which comes back by itself.

const RETRY_MS = 1000;
// The server sends something every five seconds. A phone that has slept is told of no loss.
const SILENCE_MS = 12000;

export class Refusal extends Error {
  constructor(reason, detail = "") {
    super(reason);
    this.reason = reason;
    this.detail = detail;
  }
}

async function request(path, options = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS);
  const response = await fetch(path, { ...options, signal: patience.signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (!response) throw new Refusal("offline");
  if (!response.ok || !body) throw new Refusal(body?.error ?? "failed", body?.detail);
  return body;
}

export const get = (path) => request(path);
export const upload = (path, file) => request(path, { method: "POST", body: file });
export const post = (path, form = {}) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(form),
  });

export const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** Hands each message to `receive`, and resolves when the connection is lost. */
export function follow(receive) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/api/live`);
    const lost = () => {
      clearTimeout(watchdog);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve();
    };
    let watchdog = setTimeout(lost, SILENCE_MS);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(lost, SILENCE_MS);
      receive(JSON.parse(data));
    };
  });
}
