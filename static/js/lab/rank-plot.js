// Shows ℓ on a plot that the server drew, and lets a click or a drag choose it.
import { all } from "../dom.js";
import { dataAt, plotFrame } from "../plot.js";

const OVERHANG = 8; // so that markers on the edge of the data area are not cut

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function add(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/**
 * @param {SVGSVGElement} svg has each series twice: in grey, and above that in colour with the class "kept"
 * @param {string} id unique in the page
 * @param {(rank: number) => void} choose
 * @returns {(rank: number) => void} moves the mark
 */
export function rankPlot(svg, id, choose) {
  const { left, top, right, bottom, x } = plotFrame(svg);
  const marksRank = svg.closest("[data-plot=error]") !== null;
  const clip = add(add(svg, "clipPath", { id }), "rect", { x: 0, y: 0, height: bottom + OVERHANG });
  for (const series of all(svg, ".kept", SVGElement)) series.setAttribute("clip-path", `url(#${id})`);
  const tint = add(svg, "rect", { class: "kept-tint", x: left, y: top, height: bottom - top });
  const mark = add(svg, "path", { class: "rank-mark", d: `M0 ${top}V${bottom}` });

  svg.addEventListener("pointerdown", (event) => {
    svg.setPointerCapture(event.pointerId);
    // A touch may yet turn into a scroll, so it chooses only once it moves sideways or lifts.
    if (event.pointerType === "mouse") choose(dataAt(svg, event).x);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup"])) {
    svg.addEventListener(type, (event) => {
      if (svg.hasPointerCapture(event.pointerId)) choose(dataAt(svg, event).x);
    });
  }

  return (rank) => {
    // The cut lies between the last value kept and the first discarded.
    const cut = Math.min(Math.max((x.toPixel(rank) + x.toPixel(rank + 1)) / 2, left), right);
    clip.setAttribute("width", String(cut === right ? right + OVERHANG : cut));
    const marked = marksRank ? x.toPixel(rank) : cut;
    tint.setAttribute("width", String(Math.max(0, marked - left)));
    mark.setAttribute("transform", `translate(${marked})`);
  };
}
