// Maps between a plot's data and its SVG coordinates, from the attributes that internal/figure puts on the root.

/** @typedef {{toPixel(value: number): number, toValue(pixel: number): number}} PlotAxis */

/**
 * @param {string} range "low high", or their base-10 logarithms followed by "log"
 * @param {number} start the pixel of low
 * @param {number} end the pixel of high
 * @returns {PlotAxis}
 */
function axis(range, start, end) {
  const [low, high] = range.split(" ").map(Number);
  const log = range.endsWith("log");
  return {
    toPixel(value) {
      if (log && value <= 0) return start;
      return start + (((log ? Math.log10(value) : value) - low) / (high - low)) * (end - start);
    },
    toValue(pixel) {
      const along = low + ((pixel - start) / (end - start)) * (high - low);
      return log ? 10 ** along : along;
    },
  };
}

/**
 * The axes of a plot, and its data area in SVG coordinates.
 * @param {SVGSVGElement} svg
 */
export function plotFrame(svg) {
  const { area = "", x = "", y = "" } = svg.dataset;
  const [left, top, right, bottom] = area.split(" ").map(Number);
  return { left, top, right, bottom, x: axis(x, left, right), y: axis(y, bottom, top) };
}

/**
 * The data point under a pointer.
 * @param {SVGSVGElement} svg
 * @param {{clientX: number, clientY: number}} pointer
 */
export function dataAt(svg, pointer) {
  const pixel = new DOMPoint(pointer.clientX, pointer.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const { x, y } = plotFrame(svg);
  return { x: x.toValue(pixel.x), y: y.toValue(pixel.y) };
}
