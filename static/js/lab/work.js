// The progress bar for work that takes a while.
import { one } from "../dom.js";

const box = one(document, "#work", HTMLElement);
const label = one(box, "p", HTMLElement);
const bar = one(box, "progress", HTMLProgressElement);

/**
 * @param {string} text
 * @param {number} [fraction] how much is done, when that is known
 */
export function showWork(text, fraction) {
  box.hidden = false;
  if (label.textContent !== text) label.textContent = text;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}

export function endWork() {
  box.hidden = true;
}

// The back button can restore the page just as it was left.
addEventListener("pageshow", (event) => event.persisted && endWork());
