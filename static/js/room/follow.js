// Keeps a room's page in step with the server. An event only says where the room stands; when that
// differs from the page, the page is fetched again. So a sleep or a restart needs no special care.
import { one } from "../dom.js";
import { Refused, request, requestHTML } from "../exercise/request.js";

/** @typedef {{number: number, phase: string, answered: number, connected: number}} Status */

const SILENCE_MS = 40_000; // the server repeats itself every 15 s
const RETRY_MS = 1000;

export const stage = () => one(document, "[data-stage]", HTMLElement);

/** @param {string} text */
export function notify(text) {
  one(document, "[data-notice]", HTMLElement).textContent = text;
}

/** @param {unknown} error */
function leaveIfGone(error) {
  if (error instanceof Refused && error.status === 404) location.reload();
}

/**
 * @param {object} handlers
 * @param {() => void} handlers.onStage called when a new stage is in the page
 * @param {(status: Status) => void} [handlers.onStatus] called when the page agrees with the status
 */
export function follow({ onStage, onStatus }) {
  const root = one(document, "[data-events]", HTMLElement);
  /** @type {EventSource | undefined} */
  let source;
  /** @type {Status} */
  let latest;
  let timer = 0;
  let fetching = false;

  function disconnect() {
    source?.close();
    clearTimeout(timer);
    delete root.dataset.live;
  }

  function connect() {
    disconnect();
    // A hidden page lets go: browsers allow six connections to a server, over all their tabs.
    if (document.hidden || stage().dataset.phase === "ended") return;
    source = new EventSource(root.dataset.events ?? "");
    source.onerror = () => {
      // A stream that was refused, and not merely cut, may belong to a room that has been deleted.
      if (source?.readyState === EventSource.CLOSED) request(location.href).catch(leaveIfGone);
      retry();
    };
    source.onmessage = ({ data }) => {
      latest = JSON.parse(data);
      clearTimeout(timer);
      timer = setTimeout(connect, SILENCE_MS);
      if (latest.phase === "ended") disconnect();
      if (!("live" in root.dataset)) notify("");
      root.dataset.live = "";
      catchUp();
    };
  }

  // EventSource gives up for good on a proxy's error page, so we retry ourselves, and not all at once.
  function retry() {
    disconnect();
    notify("Reconnecting…");
    timer = setTimeout(connect, RETRY_MS * (1 + Math.random()));
  }

  async function catchUp() {
    if (fetching) return;
    const { number, phase } = stage().dataset;
    if (number === String(latest.number) && phase === latest.phase) return onStatus?.(latest);
    const wanted = latest;
    fetching = true;
    try {
      stage().replaceWith(one(await requestHTML(location.href), "[data-stage]", HTMLElement));
      onStage();
    } catch (error) {
      leaveIfGone(error);
      return retry();
    } finally {
      fetching = false;
    }
    if (latest !== wanted) catchUp();
    else onStatus?.(latest);
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}
