// The present view as a QR code, or as code for a frame.
import { one } from "../dom.js";
import { PROJECTOR_PARAMETERS } from "./parameters.js";

const LOCAL_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The address of this view, without what belongs to the projector. */
export function plainAddress() {
  const url = new URL(location.href);
  for (const name of PROJECTOR_PARAMETERS) url.searchParams.delete(name);
  return url;
}

export async function showQR() {
  const dialog = one(document, "#qr-dialog", HTMLDialogElement);
  const panel = one(dialog, "div", HTMLElement);
  const { pathname, search } = plainAddress();
  try {
    const response = await fetch(`${dialog.dataset.source}?${new URLSearchParams({ path: pathname + search })}`);
    if (response.ok) panel.innerHTML = await response.text();
    else panel.textContent = (await response.json()).message;
  } catch {
    panel.textContent = "The server cannot be reached.";
  }
  dialog.showModal();
}

export function showEmbedCode() {
  const dialog = one(document, "#embed-dialog", HTMLDialogElement);
  const { pathname, search } = plainAddress();
  const url = new URL(pathname + search, dialog.dataset.origin || location.origin);
  url.searchParams.set("embed", "1");
  const { height } = one(document, "#lab, .figure-page, .exercise-page, main > .wide", HTMLElement).getBoundingClientRect();
  // Built as an element, so that the browser escapes the title.
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: url.href, title: document.title, width: "100%", height: String(20 * Math.ceil(height / 20) + 40) });
  frame.setAttribute("frameborder", "0");
  one(dialog, "textarea", HTMLTextAreaElement).value = frame.outerHTML;
  one(dialog, "[data-local]", HTMLElement).hidden = !LOCAL_HOST.test(url.hostname);
  dialog.showModal();
}
