// The projector view of a lab, figure or exercise, and its keys.
import { one } from "../dom.js";
import { fit } from "../fit.js";
import { plainAddress, showEmbedCode, showQR } from "./share.js";
import { letterKeysOn, setLetterKeys, shortcut } from "./shortcuts.js";
import { step, toggleHidden } from "./step.js";

/** A page whose type would shrink below this share of its full size takes a tighter layout. */
const CROWDED_BELOW = 0.9;

const root = document.documentElement;
const main = one(document, "main", HTMLElement);
const presenting = () => root.classList.contains("present");

/** Gives the page the largest type at which nothing scrolls. */
function refit() {
  root.classList.remove("crowded");
  root.style.fontSize = "";
  if (!presenting() || !matchMedia("(min-width: 900px)").matches) return;
  const roomy = Number.parseFloat(getComputedStyle(root).fontSize);
  if (fit(root) >= CROWDED_BELOW * roomy) return;
  root.classList.add("crowded");
  fit(root);
}

function recordState() {
  const url = plainAddress();
  if (presenting()) url.searchParams.set("present", "1");
  if (root.dataset.hidden) url.searchParams.set("hide", root.dataset.hidden);
  history.replaceState(history.state, "", url);
}

/** @param {boolean} on */
function setFullScreen(on) {
  // A browser may refuse, and the view fills the window all the same.
  if (on) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

function togglePresenting() {
  if (!document.querySelector(".site-header")) {
    location.replace(plainAddress()); // the page came with no site around it
    return;
  }
  setFullScreen(root.classList.toggle("present"));
  root.dataset.hidden = "";
  scrollTo(0, 0);
  recordState();
  refit();
}

/** @param {"answer" | "rank"} what */
function hide(what) {
  toggleHidden(what);
  recordState();
}

/** @type {Record<string, () => void>} by the name in a button's data-hall */
const actions = {
  present: togglePresenting,
  hide: () => hide("answer"),
  qr: showQR,
  embed: showEmbedCode,
  keys: () => one(document, "#keys-dialog", HTMLDialogElement).showModal(),
};

/** @type {Record<string, () => void>} */
const anywhere = { p: actions.present, "?": actions.keys };

/** @type {Record<string, () => void>} A clicker sends Page Down and Page Up, and B or a full stop for "blank". */
const onProjector = {
  ...anywhere,
  pagedown: () => step(1),
  arrowright: () => step(1),
  pageup: () => step(-1),
  arrowleft: () => step(-1),
  h: actions.hide,
  b: actions.hide,
  ".": actions.hide,
  g: () => hide("rank"),
  q: actions.qr,
  f: () => setFullScreen(!document.fullscreenElement),
  escape: togglePresenting,
};

document.addEventListener(
  "keydown",
  (event) => {
    const key = shortcut(event);
    const open = document.querySelector("dialog[open]");
    if (open instanceof HTMLDialogElement) {
      if (open.id === { q: "qr-dialog", "?": "keys-dialog" }[key] && key) open.close();
      return;
    }
    const action = (presenting() ? onProjector : anywhere)[key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  },
  { capture: true },
);

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-hall]") : null;
  actions[button?.getAttribute("data-hall") ?? ""]?.();
});

const letterKeys = one(document, "#letter-keys", HTMLInputElement);
letterKeys.checked = letterKeysOn();
letterKeys.addEventListener("change", () => setLetterKeys(letterKeys.checked));

// Type shrinks when the content grows, but grows back only at a pause in the action, so a moving figure holds still.
new ResizeObserver(() => presenting() && root.scrollHeight > root.clientHeight && requestAnimationFrame(refit)).observe(main);
document.addEventListener("toggle", refit, { capture: true });
addEventListener("resize", refit);
document.fonts.addEventListener("loadingdone", refit);
refit();
