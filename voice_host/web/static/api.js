// Requests to the referee, and the live connection, which comes back by itself.

const RETRY_MS = 1000;
// The server sends something every five seconds.
const SILENCE_MS = 12000;
const BYTES_A_MS = 300;

export class Refusal extends Error {
  constructor(reason, { detail = "", line, key } = {}) {
    super(reason);
    Object.assign(this, { reason, detail, line, key });
  }
}

async function request(path, options = {}, extraMs = 0) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS + extraMs);
  const response = await fetch(path, { ...options, signal: patience.signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (!response) throw new Refusal("offline");
  if (!response.ok || !body) throw new Refusal(body?.error ?? "failed", body ?? {});
  return body;
}

export const get = (path) => request(path);
export const upload = (path, file) => request(path, { method: "POST", body: file }, file.size / BYTES_A_MS);
export const post = (path, form = {}) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(form),
  });

/** Calls `act` whenever the device may just have woken, until the returned function is called. */
function onWaking(act) {
  const watch = new AbortController();
  const woken = () => !document.hidden && act();
  document.addEventListener("visibilitychange", woken, { signal: watch.signal });
  addEventListener("online", woken, { signal: watch.signal });
  return () => watch.abort();
}

export const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

/** Hands each message to `receive`. Resolves when the connection is lost, to true after a sleep. */
export function follow(receive) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/api/live`);
    const end = (slept) => {
      clearTimeout(watchdog);
      stopWatching();
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(slept);
    };
    const lost = () => end(false);
    // A device that has slept is told of no loss, so its connection is never trusted.
    const stopWatching = onWaking(() => end(true));
    let watchdog = setTimeout(lost, SILENCE_MS);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(lost, SILENCE_MS);
      receive(JSON.parse(data));
    };
  });
}
