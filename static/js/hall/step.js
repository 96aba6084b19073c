// What a clicker's two keys do, and what "hide" hides.
import { all } from "../dom.js";

const root = document.documentElement;

/**
 * An exercise steps through its hints to its solution, showing one at a time.
 * @param {number} by
 */
function stepHelp(by) {
  const folds = all(document, ".help > details", HTMLDetailsElement);
  const next = Math.min(folds.findLastIndex((fold) => fold.open) + by, folds.length - 1);
  for (const [i, fold] of folds.entries()) fold.open = i === next;
}

/** @param {number} by 1 or −1 */
export function step(by) {
  const control = document.querySelector("#rank-slider, .live [data-step]");
  const presets = all(document, ".presets button", HTMLButtonElement);
  if (!control && presets.length > 0) {
    presets[presets.findLastIndex((preset) => preset.ariaPressed === "true") + by]?.click();
  } else if (!control) {
    stepHelp(by);
  } else if (!(control instanceof HTMLInputElement)) {
    const options = all(control, "input", HTMLInputElement);
    options[options.findIndex((option) => option.checked) + by]?.click();
  } else if (control.dataset.step) {
    control.valueAsNumber += by * Number(control.dataset.step);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    // The lab's slider is not linear, and knows its own steps.
    control.dispatchEvent(new KeyboardEvent("keydown", { key: by > 0 ? "ArrowRight" : "ArrowLeft" }));
  }
}

/**
 * Hides something, or reveals whatever is hidden.
 * @param {"answer" | "rank"} what
 */
export function toggleHidden(what) {
  const solution = document.querySelector("details[data-reveal]");
  if (solution instanceof HTMLDetailsElement) {
    const open = !solution.open;
    for (const fold of all(document, ".help > details", HTMLDetailsElement)) fold.open = open && fold === solution;
  } else if (what === "answer" || document.querySelector("#lab")) {
    root.dataset.hidden = root.dataset.hidden ? "" : what;
  }
}
