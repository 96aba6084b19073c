// Draggable points. A handle moves at once and types its place into fields; the figure follows.
import { all } from "./dom.js";
import { enter, fieldNamed, source } from "./fields.js";
import { dataAt, plotFrame } from "./plot.js";

/** @typedef {{x: number, y: number}} Point */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

/**
 * Puts a handle on the nearest point of its grid inside the plot.
 * @param {SVGSVGElement} svg
 * @param {SVGGElement} handle
 * @param {Point} to
 */
function place(svg, handle, to) {
  const frame = plotFrame(svg);
  const snap = Number(handle.dataset.snap);
  const track = trackOf(handle);
  const pitch = track ? 1e-6 : snap; // on a track it is the field's value that snaps
  /** @type {(value: number, low: number, high: number) => number} */
  const onGrid = (value, low, high) =>
    pitch * Math.max(Math.ceil(low / pitch - 1e-6), Math.min(Math.floor(high / pitch + 1e-6), Math.round(value / pitch)));
  let point = {
    x: onGrid(to.x, frame.x.toValue(frame.left), frame.x.toValue(frame.right)),
    y: onGrid(to.y, frame.y.toValue(frame.bottom), frame.y.toValue(frame.top)),
  };
  const [first, second] = [handle.dataset.xField, handle.dataset.yField].map((name) => fieldNamed(handle, name));
  if (track && first) {
    enter(first, snap * Math.round(track.valueAt(point) / snap));
    point = track.pointAt(Number(first.value)); // a slider stops at its ends
  } else if (first && second) {
    enter(first, point.x);
    enter(second, point.y);
  }
  handle.setAttribute("transform", `translate(${frame.x.toPixel(point.x)} ${frame.y.toPixel(point.y)})`);
}

/**
 * The line or circle that a handle keeps to, if any, as a map between points and the value of its field.
 * @param {SVGGElement} handle
 * @returns {{valueAt(point: Point): number, pointAt(value: number): Point} | undefined}
 */
function trackOf(handle) {
  const [shape, ...numbers] = (handle.dataset.track ?? "").split(" ");
  const [x, y, dx, dy] = numbers.map(Number);
  const degree = Math.PI / 180;
  if (shape === "line") {
    return {
      valueAt: (point) => ((point.x - x) * dx + (point.y - y) * dy) / (dx ** 2 + dy ** 2 || 1),
      pointAt: (t) => ({ x: x + t * dx, y: y + t * dy }),
    };
  }
  if (shape === "circle") {
    return {
      // From −90° to 270°, so that a slider of 0° to 180° stops at its nearer end.
      valueAt: (point) => 90 + Math.atan2(x - point.x, point.y - y) / degree,
      pointAt: (angle) => ({ x: x + dx * Math.cos(angle * degree), y: y + dx * Math.sin(angle * degree) }),
    };
  }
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
  const onTrack = trackOf(handle) && fieldNamed(handle, handle.dataset.xField);
  if (onTrack) return enter(onTrack, typed(handle.dataset.xField, 0) + stride * (arrow[0] + arrow[1]));
  place(handle.ownerSVGElement, handle, {
    x: typed(handle.dataset.xField, drawn.x) + stride * arrow[0],
    y: typed(handle.dataset.yField, drawn.y) + stride * arrow[1],
  });
});
