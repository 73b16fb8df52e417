// Keeps the screen on while a game is being played.

import { element } from "./dom.js";

const PLAYING = ["playing", "confirming", "guiding", "learning"];
const FRAME_MS = 1000;
let wanted = false;
let held = null;

/** Browsers offer their lock only over HTTPS, but they also stay awake for a live video. */
async function liveVideo() {
  const canvas = element("canvas", { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d").clearRect(0, 0, 2, 2);
  paint();
  const video = element("video", { class: "awake", playsinline: true, "aria-hidden": "true" });
  Object.assign(video, { muted: true, srcObject: canvas.captureStream() });
  const frames = setInterval(paint, FRAME_MS);
  const lock = {
    get released() { return video.paused; },
    release() {
      clearInterval(frames);
      video.remove();
    },
  };
  document.body.append(video);
  // A refusal leaves it paused, and the next touch tries again.
  video.play().catch(() => {});
  return lock;
}

const acquire = () => navigator.wakeLock?.request("screen").catch(liveVideo) ?? liveVideo();

let busy = Promise.resolve();

function review() {
  busy = busy.then(async () => {
    const needed = wanted && !document.hidden;
    if (needed && held?.released === false) return;
    await held?.release();
    held = needed ? await acquire() : null;
  }).catch(console.warn);
}

document.addEventListener("visibilitychange", review);
document.addEventListener("click", review);

export function keepAwake(phase) {
  wanted = PLAYING.includes(phase);
  review();
}
