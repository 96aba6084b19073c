// Sends a chosen, dropped or pasted file, or a typed matrix, and opens its lab.
import { one } from "../dom.js";
import { PROJECTOR_PARAMETERS } from "../hall/parameters.js";
import { endWork, showWork } from "./work.js";

const POLL_MS = 400;
const STAGES = { reading: "Reading…", decomposing: "Decomposing…" };

const root = one(document, "#upload", HTMLElement);
const fileInput = one(root, "input[type=file]", HTMLInputElement);
const fileError = one(root, ".error", HTMLElement);
const dialog = one(document, "#matrix-dialog", HTMLDialogElement);
const textInput = one(dialog, "textarea", HTMLTextAreaElement);
const textError = one(dialog, ".error", HTMLElement);
const { action, progress, limit } = root.dataset;

/** @type {AbortController | undefined} the upload under way; a new one replaces it */
let underWay;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Shows the upload's place in the queue and its stage, until the request ends.
 * @param {string} ticket
 * @param {XMLHttpRequest} request
 */
async function follow(ticket, request) {
  const waiting = () => request.readyState === XMLHttpRequest.OPENED;
  showWork(STAGES.reading);
  for (await sleep(POLL_MS); waiting(); await sleep(POLL_MS)) {
    const response = await fetch(progress + ticket).catch(() => undefined);
    if (response?.status !== 200) continue;
    /** @type {{stage: "queued" | keyof typeof STAGES, ahead: number}} */
    const { stage, ahead } = await response.json();
    if (waiting()) showWork(stage === "queued" ? `In the queue: ${ahead} ahead of you…` : STAGES[stage]);
  }
}

/**
 * fetch cannot report the progress of an upload, so this uses XMLHttpRequest.
 * @param {Blob} file
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<XMLHttpRequest>}
 */
function post(file, name, signal) {
  const ticket = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const request = new XMLHttpRequest();
  request.open("POST", `${action}?${new URLSearchParams({ name, ticket })}`);
  request.responseType = "json";
  request.upload.onprogress = (event) => showWork("Uploading…", event.loaded / event.total);
  request.upload.onload = () => follow(ticket, request);
  signal.addEventListener("abort", () => request.abort());
  showWork("Uploading…", 0);
  return new Promise((resolve) => {
    request.onloadend = () => resolve(request);
    request.send(file.slice(0, file.size, "application/octet-stream"));
  });
}

/**
 * A lab page takes the event and opens the upload in place. Any other page leaves for it.
 * @param {string} path
 */
function openLab(path) {
  const url = new URL(path, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (PROJECTOR_PARAMETERS.includes(name)) url.searchParams.set(name, value);
  }
  if (document.dispatchEvent(new CustomEvent("lab:uploaded", { detail: url, cancelable: true }))) location.assign(url);
}

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<string>} why it was refused, or ""
 */
async function send(file, name) {
  dialog.close();
  fileError.textContent = "";
  underWay?.abort();
  underWay = new AbortController();
  const { signal } = underWay;
  let refusal = file.size > Number(limit) ? `The file is larger than the limit of ${Number(limit) / 2 ** 20} MB.` : "";
  while (!refusal && !signal.aborted) {
    const request = await post(file, name, signal);
    if (signal.aborted) break;
    if (request.status === 201) {
      openLab(request.response.url);
      break;
    }
    if (request.status === 503) {
      showWork("The queue is full. Trying again shortly…");
      // The spread keeps a whole class from coming back at the same moment.
      await sleep(1000 * (Number(request.getResponseHeader("Retry-After")) || 5) * (1 + Math.random()));
    } else {
      refusal = request.response?.message ?? "The upload did not reach the server. Check your connection and try again.";
    }
  }
  if (refusal) endWork();
  return refusal;
}

/** @param {File} file */
async function sendFile(file) {
  const refusal = await send(file, file.name);
  fileInput.value = ""; // so that the mended file can be chosen again
  if (!refusal) return;
  fileError.textContent = `${file.name}: ${refusal}`;
  root.scrollIntoView({ block: "nearest" });
}

async function sendText() {
  const refusal = await send(new Blob([textInput.value]), "Typed matrix");
  textError.textContent = refusal;
  textInput.ariaInvalid = String(refusal !== "");
  if (refusal) dialog.showModal();
}

fileInput.addEventListener("change", () => fileInput.files?.[0] && sendFile(fileInput.files[0]));
fileError.addEventListener("click", () => getSelection()?.isCollapsed && fileError.replaceChildren());
document.addEventListener("keydown", (event) => event.key === "Escape" && fileError.replaceChildren());
one(root, "#type-matrix", HTMLButtonElement).addEventListener("click", () => dialog.showModal());
dialog.addEventListener("submit", (event) => {
  if (event.submitter?.getAttribute("value") !== "decompose") return;
  event.preventDefault();
  sendText();
});
textInput.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) sendText();
});

// The last typed matrix comes back, so that one entry can be changed without typing the rest again.
textInput.value ||= sessionStorage.getItem("typed-matrix") ?? "";
addEventListener("pagehide", () => textInput.value.length < 1e5 && sessionStorage.setItem("typed-matrix", textInput.value));

document.addEventListener("paste", ({ target, clipboardData }) => {
  if (target instanceof Element && target.matches("textarea, input:read-write")) return;
  const text = clipboardData?.getData("text/plain") ?? "";
  const file = clipboardData?.files[0];
  // Spreadsheets copy a picture of the cells along with their text; a copied file may come with its name.
  if (file && !/\t|\n./.test(text)) {
    sendFile(file);
  } else if (text.trim()) {
    textInput.value = text;
    sendText();
  }
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  root.classList.add("dropping");
});
document.addEventListener("dragleave", (event) => event.relatedTarget || root.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  root.classList.remove("dropping");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  sendFile(file);
});
