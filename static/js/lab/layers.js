// Sums rank-one terms over one band of a picture.

/** @import {Band, ChunkLink} from "./types.js" */
/** @typedef {{weight: number, u: Int8Array | Int16Array, v: Int8Array | Int16Array}} Term */

export class Layers {
  /** @param {Band} band */
  constructor(band) {
    this.band = band;
    this.height = band.bottom - band.top;
    /** @type {Term[][]} by channel, then in order */
    this.terms = Array.from({ length: band.channels }, () => []);
    // Four terms at a time, interleaved, with room for a row past the last.
    this.u = new Float64Array(4 * (this.height + 1));
    this.v = new Float64Array(4 * band.cols);
  }

  /** How many terms have arrived. */
  get loaded() {
    return this.terms[0].length;
  }

  /** Returns a zero sum: one plane for each channel, each of an even number of rows. */
  zero() {
    return this.terms.map(() => new Float32Array((this.height + (this.height % 2)) * this.band.cols));
  }

  /**
   * @param {ChunkLink} chunk
   * @param {ArrayBuffer} bytes
   */
  unpack({ from, to, width }, bytes) {
    const { rows, cols, channels, top, bottom } = this.band;
    const weights = new Float32Array(bytes, 0, channels * (to - from));
    const numbers = width === 1 ? new Int8Array(bytes, weights.byteLength) : new Int16Array(bytes, weights.byteLength);
    weights.forEach((weight, i) => {
      const start = i * (rows + cols);
      const u = numbers.subarray(start + top, start + bottom);
      const v = numbers.subarray(start + rows, start + rows + cols);
      this.terms[Math.floor(i / (to - from))].push({ weight, u, v });
    });
  }

  /**
   * Turns the sum of the first `from` terms into the sum of the first `to`, by adding or taking away.
   * @param {Float32Array[]} sum
   * @param {number} from
   * @param {number} to
   */
  move(sum, from, to) {
    const { u, v } = this;
    const sign = Math.sign(to - from);
    const end = Math.max(from, to);
    this.terms.forEach((terms, channel) => {
      for (let first = Math.min(from, to); first < end; first += 4) {
        u.fill(0);
        for (let t = 0; t < 4 && first + t < end; t++) {
          const term = terms[first + t];
          for (let i = 0; i < term.u.length; i++) u[4 * i + t] = sign * term.weight * term.u[i];
          for (let j = 0; j < term.v.length; j++) v[4 * j + t] = term.v[j];
        }
        addFour(sum[channel], u, v, this.height, this.band.cols);
      }
    });
  }
}

/**
 * plane += u·vᵀ, where u and v have four columns. Two rows at a time keeps all twelve factors in registers.
 * @param {Float32Array} plane
 * @param {Float64Array} u
 * @param {Float64Array} v
 * @param {number} rows
 * @param {number} cols
 */
function addFour(plane, u, v, rows, cols) {
  for (let i = 0; i < rows; i += 2) {
    const a0 = u[4 * i];
    const a1 = u[4 * i + 1];
    const a2 = u[4 * i + 2];
    const a3 = u[4 * i + 3];
    const b0 = u[4 * i + 4];
    const b1 = u[4 * i + 5];
    const b2 = u[4 * i + 6];
    const b3 = u[4 * i + 7];
    // "| 0" spares the engine its checks for overflow.
    for (let j = 0, a = i * cols, b = a + cols; j < v.length; j = (j + 4) | 0, a = (a + 1) | 0, b = (b + 1) | 0) {
      const v0 = v[j];
      const v1 = v[(j + 1) | 0];
      const v2 = v[(j + 2) | 0];
      const v3 = v[(j + 3) | 0];
      plane[a] += a0 * v0 + a1 * v1 + (a2 * v2 + a3 * v3);
      plane[b] += b0 * v0 + b1 * v1 + (b2 * v2 + b3 * v3);
    }
  }
}
