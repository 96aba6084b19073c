// Moves a slider by itself: through its whole range (data-play), or to one stop (data-glide and data-to).
import { enter, fieldNamed, source } from "./fields.js";

const GLIDE_SECONDS = 0.7;

/** Ends the movement under way, if any. One at a time is enough to watch. */
let stop = () => {};

/**
 * @param {HTMLInputElement} slider
 * @param {number} to
 * @param {number} seconds
 * @param {Element} [button] which shows as pressed meanwhile
 */
function run(slider, to, seconds, button) {
  stop();
  const from = slider.valueAsNumber;
  const start = performance.now();
  let frame = requestAnimationFrame(function tick() {
    const done = Math.min(1, (performance.now() - start + 1) / (1000 * seconds));
    enter(slider, from + done * (to - from));
    if (done < 1) frame = requestAnimationFrame(tick);
    else stop();
  });
  button?.setAttribute("aria-pressed", "true");
  stop = () => {
    cancelAnimationFrame(frame);
    button?.setAttribute("aria-pressed", "false");
  };
}

document.addEventListener("click", (event) => {
  const button = source(event, "[data-play], [data-glide]");
  const slider = button && fieldNamed(button, button.dataset.play ?? button.dataset.glide);
  if (!button || !slider) return;
  if (button.dataset.glide) {
    run(slider, Number(button.dataset.to), matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_SECONDS);
  } else if (button.getAttribute("aria-pressed") === "true") {
    stop();
  } else {
    const [least, most] = [Number(slider.min), Number(slider.max)];
    if (slider.valueAsNumber >= most) enter(slider, least);
    run(slider, most, (Number(button.dataset.seconds) * (most - slider.valueAsNumber)) / (most - least || 1), button);
  }
});

// The reader's own hand on a slider takes over.
document.addEventListener("input", (event) => event.isTrusted && source(event, "[type=range]") && stop());
