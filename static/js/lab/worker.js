// Draws one band of the picture at any rank. A step costs one term. For jumps, sums at evenly spaced
// ranks are saved in idle moments, so that no rank is more than half a spacing from a known sum.
import { Layers } from "./layers.js";
import { parsePalette, shadeLevels, shadeSigned } from "./shade.js";

/** @import {Band, Job, WorkerMessage} from "./types.js" */

const CHECKPOINT_BYTES = 90e6; // over all bands
const MIN_SPACING = 32;
const SLICE = 8; // terms summed between looks at the message queue
const QUIET_MS = 40; // saving waits this long after a drawing, so that it never delays a drag
const FAINT = 1e-3; // levels; below this, a difference of two float32 sums is noise

class BandPainter {
  /** @param {Band} band */
  constructor(band) {
    this.band = band;
    this.layers = new Layers(band);
    this.palette = parsePalette(band.palette);
    const affordable = Math.max(1, Math.floor(CHECKPOINT_BYTES / (4 * band.rows * band.cols * band.channels)));
    this.spacing = Math.max(MIN_SPACING, Math.ceil(band.count / affordable));
    this.current = { rank: 0, sum: this.layers.zero() };
    /** The last one is still growing, until it reaches the whole matrix. */
    this.checkpoints = [{ rank: 0, sum: this.layers.zero() }];
    /** @type {Float32Array[] | undefined} */
    this.scratch = undefined;
  }

  /** Sums a few more terms towards the next checkpoint, and says whether there were any. */
  advance() {
    let last = this.checkpoints[this.checkpoints.length - 1];
    if (last.rank === this.layers.loaded) return false;
    if (last.rank === this.spacing * this.checkpoints.length) {
      last = { rank: last.rank, sum: last.sum.map((plane) => plane.slice()) };
      this.checkpoints.push(last);
    }
    const rank = Math.min(last.rank + SLICE, this.spacing * this.checkpoints.length, this.layers.loaded);
    this.layers.move(last.sum, last.rank, rank);
    last.rank = rank;
    return true;
  }

  /** @param {number} rank */
  sumAt(rank) {
    const { current } = this;
    const distance = (/** @type {{rank: number}} */ known) => Math.abs(known.rank - rank);
    const nearest = this.checkpoints.reduce((a, b) => (distance(b) < distance(a) ? b : a), current);
    if (rank < distance(nearest) || rank === 0) {
      for (const plane of current.sum) plane.fill(0);
      current.rank = 0;
    } else if (nearest !== current) {
      for (const [c, plane] of current.sum.entries()) plane.set(nearest.sum[c]);
      current.rank = nearest.rank;
    }
    this.layers.move(current.sum, current.rank, rank);
    current.rank = rank;
    return current.sum;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  termsBetween(from, to) {
    this.scratch ??= this.layers.zero();
    for (const plane of this.scratch) plane.fill(0);
    this.layers.move(this.scratch, from, to);
    return this.scratch;
  }

  /**
   * @param {number} rank
   * @param {number} limit
   */
  residual(rank, limit) {
    if (limit < FAINT || rank === this.band.count) return this.termsBetween(rank, this.band.count);
    while (this.advance());
    const whole = this.checkpoints[this.checkpoints.length - 1].sum;
    const kept = this.sumAt(rank);
    this.scratch ??= this.layers.zero();
    for (const [c, plane] of this.scratch.entries()) subtract(plane, whole[c], kept[c]);
    return this.scratch;
  }

  /** @param {Job} job */
  draw({ what, rank, limit, pixels }) {
    const out = new Uint32Array(pixels);
    const { count, isImage } = this.band;
    const kept = Math.min(rank, count);
    if (what === "layer") shadeSigned(out, this.termsBetween(Math.min(Math.max(rank - 1, 0), count), kept), limit, this.palette);
    else if (what === "residual") shadeSigned(out, this.residual(kept, limit), limit, this.palette);
    else if (isImage) shadeLevels(out, this.sumAt(kept), 0, 1);
    else shadeSigned(out, this.sumAt(kept), 127, this.palette);
  }
}

/**
 * @param {Float32Array} difference
 * @param {Float32Array} a
 * @param {Float32Array} b
 */
function subtract(difference, a, b) {
  for (let i = 0; i < difference.length; i++) difference[i] = a[i] - b[i];
}

/** @type {BandPainter} */
let painter;
let resting = 0;

// A message to ourselves yields to the page's messages without the delay of a timer.
const idle = new MessageChannel();
idle.port1.onmessage = () => {
  if (!resting && painter.advance()) idle.port2.postMessage(null);
};

self.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
  if ("band" in data) {
    painter = new BandPainter(data.band);
  } else if ("chunk" in data) {
    painter.layers.unpack(data.chunk, data.bytes);
    idle.port2.postMessage(null);
  } else {
    painter.draw(data.job);
    postMessage(data.job.pixels, { transfer: [data.job.pixels] });
    clearTimeout(resting);
    resting = setTimeout(() => {
      resting = 0;
      idle.port2.postMessage(null);
    }, QUIET_MS);
  }
};
