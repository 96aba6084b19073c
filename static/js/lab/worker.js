// Draws one band of the picture on request, and prepares for jumps in between.
import { Layers } from "./layers.js";
import { parsePalette, shadeLevels, shadeSigned } from "./shade.js";
import { Sums } from "./sums.js";

/** @import {Job, WorkerMessage} from "./types.js" */

const QUIET_MS = 40; // preparing waits this long after a drawing, so that it never delays a drag

/** @type {Sums} */
let sums;
/** @type {Uint32Array} */
let palette;
let resting = -1; // a timer, or −1 until the first drawing

/** @param {Job} job */
function draw({ what, rank, limit, pixels }) {
  const out = new Uint32Array(pixels);
  const { count, isImage } = sums.layers.band;
  const kept = Math.min(rank, count);
  if (what === "layer") shadeSigned(out, sums.single(rank), limit, palette);
  else if (what === "residual") shadeSigned(out, kept === count ? sums.single(0) : sums.rest(kept, limit), limit, palette);
  else if (isImage) shadeLevels(out, sums.first(kept), 0, 1);
  else shadeSigned(out, sums.first(kept), 127, palette);
}

// A message to ourselves yields to the page's messages without the delay of a timer.
const idle = new MessageChannel();
idle.port1.onmessage = () => {
  if (!resting && sums.advance()) idle.port2.postMessage(null);
};

self.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
  if ("band" in data) {
    sums = new Sums(new Layers(data.band));
    palette = parsePalette(data.band.palette);
    clearTimeout(resting);
    resting = -1;
  } else if ("chunk" in data) {
    sums.layers.unpack(data.chunk, data.bytes);
    idle.port2.postMessage(null);
  } else {
    draw(data.job);
    postMessage(data.job.pixels, { transfer: [data.job.pixels] });
    clearTimeout(resting);
    resting = setTimeout(() => {
      resting = 0;
      idle.port2.postMessage(null);
    }, QUIET_MS);
  }
};
