// The lab page. A new upload or another reading opens in place, since a fresh page would start its workers cold.
import { announce, one } from "../dom.js";
import { PROJECTOR_PARAMETERS } from "../hall/parameters.js";
import { watchReadingSwitches } from "./reading.js";
import { LabView } from "./view.js";
import { endWork } from "./work.js";

/** These belong to scripts that outlast a dataset. */
const LASTING = ["#upload", "#matrix-dialog", "#work", "#announcer"];
/** The rest of the query says how the dataset is read. */
const VIEW_PARAMETERS = ["rank", "show", "scale", ...PROJECTOR_PARAMETERS];

const main = one(document, "main", HTMLElement);
/** @type {LabView} */
let view;
let openedAt = "";
let openedReading = "";
let requests = 0;

function readingInAddress() {
  const query = new URLSearchParams(location.search);
  for (const name of VIEW_PARAMETERS) query.delete(name);
  return String(query);
}

function start() {
  view = new LabView();
  openedAt = location.pathname;
  openedReading = readingInAddress();
  watchReadingSwitches(() => view.address(), reserve);
}

/** Takes a turn to open a lab. The latest turn wins, in whatever order the answers come. */
function reserve() {
  const request = ++requests;
  return (/** @type {URL} */ url) => open(url, request);
}

/**
 * Shows the lab at another address.
 * @param {URL} url
 * @param {number} request
 */
async function open(url, request) {
  const source = new URL(url);
  if (document.querySelector(".site-header")) source.searchParams.delete("present"); // so that presenting can still end in place
  const text = await fetch(source)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (request !== requests) return;
  if (!text) {
    location.assign(url); // which shows what went wrong
    return;
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  await view.close();
  const focused = document.activeElement;
  const sameDataset = url.pathname === view.lab.dataset.address;
  for (const selector of LASTING) page.querySelector(selector)?.replaceWith(one(document, selector, HTMLElement));
  main.replaceChildren(...one(page, "main", HTMLElement).childNodes);
  document.title = page.title;
  history[sameDataset ? "replaceState" : "pushState"](null, "", url);
  start();
  endWork();
  const typing = main.querySelector("dialog[open]");
  if (typing instanceof HTMLDialogElement) {
    typing.close(); // being moved has left it open but no longer modal
    typing.showModal();
  }
  const successor = focused?.id ? document.getElementById(focused.id) : document.getElementsByName(focused?.getAttribute("name") ?? "")[0];
  successor?.focus({ preventScroll: true });
  if (sameDataset) return;
  scrollTo(0, 0);
  announce(`Opened ${one(main, "h1", HTMLElement).textContent}.`);
}

document.addEventListener("lab:uploaded", (event) => {
  event.preventDefault();
  reserve()(/** @type {CustomEvent<URL>} */ (event).detail);
});
addEventListener("popstate", () => {
  const sameDataset = [openedAt, view.lab.dataset.address].includes(location.pathname);
  if (!sameDataset || readingInAddress() !== openedReading) location.reload();
});
start();
