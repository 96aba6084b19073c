const STEP = 0.5;

/**
 * Gives a box the largest type, up to its stylesheet's size, at which nothing in it overflows.
 * Its contents must be sized in em.
 * @param {HTMLElement} box
 * @param {number} [smallest] in pixels
 * @returns {number} the size, in pixels
 */
export function fit(box, smallest = 12) {
  const scrollers = [box, ...box.querySelectorAll(".formula, .scroll:not(details:not([open]) *)")];
  /** @param {number} size */
  const fitsAt = (size) => {
    box.style.fontSize = `${size}px`;
    return box.scrollHeight <= box.clientHeight && scrollers.every((each) => each.scrollWidth <= each.clientWidth + 1);
  };
  box.style.fontSize = "";
  let [low, high] = [smallest, Number.parseFloat(getComputedStyle(box).fontSize)];
  if (fitsAt(high)) return high;
  while (high - low > STEP) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
  return low;
}
