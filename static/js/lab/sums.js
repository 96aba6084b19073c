// Gives the sum of a band's first ℓ terms for any ℓ. A step costs one term. For jumps, sums at evenly spaced
// ranks are saved in idle moments, so that no rank is more than half a spacing from a known sum.

/** @import {Layers} from "./layers.js" */
/** @typedef {{rank: number, planes: Int16Array[], units: number[]}} Checkpoint a sum in fixed point, to halve its memory */

const CHECKPOINT_BYTES = 19e6; // over all bands
const MIN_CHECKPOINTS = 4;
const MIN_SPACING = 32;
const SLICE = 8; // terms summed between looks at the message queue
const FAINT = 1; // levels; in a fainter residual, a checkpoint's rounding would show

export class Sums {
  /** @param {Layers} layers */
  constructor(layers) {
    const { rows, cols, channels, count } = layers.band;
    this.layers = layers;
    this.count = count;
    const affordable = Math.max(MIN_CHECKPOINTS, Math.floor(CHECKPOINT_BYTES / (2 * rows * cols * channels)));
    this.spacing = Math.max(MIN_SPACING, Math.ceil(count / (affordable + 1)));
    this.current = { rank: 0, sum: layers.zero() };
    /** Grows until it is the whole matrix, leaving checkpoints behind. */
    this.front = { rank: 0, sum: layers.zero() };
    /** @type {Checkpoint[]} */
    this.checkpoints = [];
    /** @type {{rank: number, limit: number, sum: Float32Array[]} | undefined} the terms from rank on */
    this.tail = undefined;
    /** @type {Float32Array[] | undefined} */
    this.scratch = undefined;
  }

  /** Adds a few more terms to the front, and says whether there were any. */
  advance() {
    const { front, layers, checkpoints, spacing } = this;
    if (front.rank === layers.loaded) return false;
    if (front.rank === spacing * (checkpoints.length + 1)) checkpoints.push(save(front.rank, front.sum));
    const rank = Math.min(front.rank + SLICE, spacing * (checkpoints.length + 1), layers.loaded);
    layers.move(front.sum, front.rank, rank);
    front.rank = rank;
    return true;
  }

  /** @param {number} rank */
  first(rank) {
    const { current, front } = this;
    const distance = (/** @type {{rank: number}} */ known) => Math.abs(known.rank - rank);
    const nearest = [current, front, ...this.checkpoints].reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (rank < distance(nearest) || rank === 0) {
      for (const plane of current.sum) plane.fill(0);
      current.rank = 0;
    } else if (nearest !== current) {
      for (const [c, plane] of current.sum.entries()) {
        if ("sum" in nearest) plane.set(nearest.sum[c]);
        else scale(plane, nearest.planes[c], nearest.units[c]);
      }
      current.rank = nearest.rank;
    }
    this.layers.move(current.sum, current.rank, rank);
    current.rank = rank;
    return current.sum;
  }

  /** @param {number} rank counts from 1; any other gives zero */
  single(rank) {
    this.scratch ??= this.layers.zero();
    for (const plane of this.scratch) plane.fill(0);
    if (rank >= 1 && rank <= this.count) this.layers.move(this.scratch, rank - 1, rank);
    return this.scratch;
  }

  /**
   * The sum of the terms after the first `rank`.
   * @param {number} rank
   * @param {number} limit about its largest entry
   */
  rest(rank, limit) {
    if (limit <= FAINT) return this.faintRest(rank, limit);
    while (this.advance());
    const kept = this.first(rank);
    this.scratch ??= this.layers.zero();
    for (const [c, plane] of this.scratch.entries()) subtract(plane, this.front.sum[c], kept[c]);
    return this.scratch;
  }

  /**
   * Sums the terms themselves, and starts afresh when the rounding of larger ones would show.
   * @param {number} rank
   * @param {number} limit
   */
  faintRest(rank, limit) {
    this.tail ??= { rank: this.count, limit: 0, sum: this.layers.zero() };
    const { tail, count } = this;
    if (tail.limit > 1000 * limit || count - rank <= Math.abs(tail.rank - rank)) {
      for (const plane of tail.sum) plane.fill(0);
      Object.assign(tail, { rank: count, limit: 0 });
    }
    this.layers.move(tail.sum, rank, tail.rank);
    Object.assign(tail, { rank, limit: Math.max(tail.limit, limit) });
    return tail.sum;
  }
}

/**
 * @param {number} rank
 * @param {Float32Array[]} sum
 * @returns {Checkpoint}
 */
function save(rank, sum) {
  const planes = sum.map((plane) => new Int16Array(plane.length));
  return { rank, planes, units: sum.map((plane, c) => toFixedPoint(planes[c], plane)) };
}

/**
 * @param {Int16Array} steps
 * @param {Float32Array} levels
 * @returns {number} the size of a step
 */
function toFixedPoint(steps, levels) {
  let largest = 1;
  for (let i = 0; i < levels.length; i++) largest = Math.max(largest, Math.abs(levels[i]));
  const perLevel = 32767 / largest;
  for (let i = 0; i < levels.length; i++) steps[i] = Math.floor(levels[i] * perLevel + 0.5);
  return 1 / perLevel;
}

/**
 * @param {Float32Array} levels
 * @param {Int16Array} steps
 * @param {number} unit
 */
function scale(levels, steps, unit) {
  for (let i = 0; i < levels.length; i++) levels[i] = steps[i] * unit;
}

/**
 * @param {Float32Array} difference
 * @param {Float32Array} a
 * @param {Float32Array} b
 */
function subtract(difference, a, b) {
  for (let i = 0; i < difference.length; i++) difference[i] = a[i] - b[i];
}
