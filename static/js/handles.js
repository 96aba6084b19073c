// Draggable points. A handle moves at once and types its place into two fields; the figure follows.
import { all } from "./dom.js";
import { enter, fieldNamed, source } from "./fields.js";
import { dataAt, plotFrame } from "./plot.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

/**
 * Puts a handle on the nearest point of its grid inside the plot.
 * @param {SVGSVGElement} svg
 * @param {SVGGElement} handle
 * @param {{x: number, y: number}} to
 */
function place(svg, handle, to) {
  const frame = plotFrame(svg);
  const snap = Number(handle.dataset.snap);
  /** @type {(value: number, low: number, high: number) => number} */
  const onGrid = (value, low, high) =>
    snap * Math.max(Math.ceil(low / snap - 1e-6), Math.min(Math.floor(high / snap + 1e-6), Math.round(value / snap)));
  let x = onGrid(to.x, frame.x.toValue(frame.left), frame.x.toValue(frame.right));
  let y = onGrid(to.y, frame.y.toValue(frame.bottom), frame.y.toValue(frame.top));
  let values = [x, y];
  const rail = railOf(handle);
  if (rail) {
    const multiple = snap * Math.round((x * rail.x + y * rail.y) / (rail.x ** 2 + rail.y ** 2 || 1) / snap);
    [x, y, values] = [multiple * rail.x, multiple * rail.y, [multiple]];
  }
  handle.setAttribute("transform", `translate(${frame.x.toPixel(x)} ${frame.y.toPixel(y)})`);
  [handle.dataset.xField, handle.dataset.yField].forEach((name, i) => {
    const field = fieldNamed(handle, name);
    if (field) enter(field, values[i]);
  });
}

/**
 * The vector whose multiples a handle is kept to, if any.
 * @param {SVGGElement} handle
 */
function railOf(handle) {
  if (!handle.dataset.along) return null;
  const [x, y] = handle.dataset.along.split(" ").map(Number);
  return { x, y };
}

/** @param {SVGGElement} handle */
function centreOf(handle) {
  const { x, y, width, height } = handle.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

document.addEventListener("pointerdown", (down) => {
  const touched = source(down, ".handle");
  const svg = touched instanceof SVGGElement && touched.ownerSVGElement;
  if (!svg || down.button !== 0) return;
  // Targets are larger than their dots and may overlap, so the nearest dot wins.
  const distance = (/** @type {SVGGElement} */ h) => Math.hypot(centreOf(h).clientX - down.clientX, centreOf(h).clientY - down.clientY);
  const handle = all(svg, ".handle", SVGGElement).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const start = centreOf(handle);
  const drag = new AbortController();
  down.preventDefault();
  handle.focus({ preventScroll: true });
  handle.setPointerCapture(down.pointerId);
  handle.toggleAttribute("data-held", true);
  handle.addEventListener(
    "pointermove",
    (move) => {
      const pointer = { clientX: start.clientX + move.clientX - down.clientX, clientY: start.clientY + move.clientY - down.clientY };
      place(svg, handle, dataAt(svg, pointer));
    },
    { signal: drag.signal },
  );
  for (const end of ["pointerup", "pointercancel"]) {
    const release = () => {
      drag.abort();
      handle.removeAttribute("data-held");
    };
    handle.addEventListener(end, release, { signal: drag.signal });
  }
});

// Safari ignores touch-action inside an SVG, and would scroll the page instead.
document.addEventListener("touchstart", (event) => source(event, ".handle") && event.preventDefault(), { passive: false });

document.addEventListener("keydown", (event) => {
  const handle = source(event, ".handle");
  const arrow = ARROWS[event.key];
  if (!(handle instanceof SVGGElement) || !handle.ownerSVGElement || !arrow) return;
  event.preventDefault();
  const stride = Number(handle.dataset.snap) * (event.shiftKey ? 10 : 1);
  // The fields are ahead of the drawing while a key repeats; the drawing serves when they hold a formula.
  const drawn = dataAt(handle.ownerSVGElement, centreOf(handle));
  /** @type {(name: string | undefined, fallback: number) => number} */
  const typed = (name, fallback) => {
    const value = Number(fieldNamed(handle, name)?.value);
    return Number.isFinite(value) ? value : fallback;
  };
  const multiple = railOf(handle) && fieldNamed(handle, handle.dataset.xField);
  if (multiple) return enter(multiple, typed(handle.dataset.xField, 0) + stride * (arrow[0] + arrow[1]));
  place(handle.ownerSVGElement, handle, {
    x: typed(handle.dataset.xField, drawn.x) + stride * arrow[0],
    y: typed(handle.dataset.yField, drawn.y) + stride * arrow[1],
  });
});
