// In a lesson, P presents the figure or exercise that is nearest the middle of the screen.
import { all } from "../dom.js";
import { shortcut } from "./shortcuts.js";

/** @param {Element} block */
function distance(block) {
  const { top, bottom } = block.getBoundingClientRect();
  return Math.max(top - innerHeight / 2, innerHeight / 2 - bottom);
}

document.addEventListener("keydown", (event) => {
  if (shortcut(event) !== "p") return;
  const [nearest] = all(document, "figure.live, .exercise-card", HTMLElement).sort((a, b) => distance(a) - distance(b));
  const link = nearest?.querySelector("[data-state-link], [data-permalink]");
  if (!(link instanceof HTMLAnchorElement)) return;
  const url = new URL(link.href);
  url.searchParams.set("present", "1");
  location.assign(url);
});
