// Keeps the canvas showing the latest ℓ. Workers do the sums, each for a band of rows.

/** @import {Job, LabData} from "./types.js" */

const MAX_WORKERS = 4;
const PIXELS_PER_WORKER = 100_000;
const RETRY_MS = 2000;

/** @type {Worker[]} kept from one dataset to the next, with their compiled code */
const workers = [];

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} status says why the picture is not yet exact
   * @param {LabData} data
   */
  constructor(canvas, status, data) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    this.status = status;
    this.data = data;
    this.count = data.chunks.at(-1)?.to ?? 0;
    this.loaded = 0;
    /** @type {Promise<void> | undefined} while a drawing is under way */
    this.drawing = undefined;
    this.stale = false;
    this.closed = false;
    /** @type {Pick<Job, "what" | "rank">} */
    this.wanted = { what: "sum", rank: 0 };

    const { rows, cols, channels, isImage, palette } = data;
    const n = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS, rows, Math.ceil((rows * cols) / PIXELS_PER_WORKER));
    for (const spare of workers.splice(n)) spare.terminate();
    while (workers.length < n) workers.push(new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
    this.bands = workers.map((worker, i) => {
      const [top, bottom] = [i, i + 1].map((edge) => Math.floor((edge * rows) / n));
      worker.postMessage({ band: { rows, cols, channels, isImage, palette, top, bottom, count: this.count } });
      return { worker, top, pixels: new ArrayBuffer(4 * (bottom - top) * cols) };
    });
    /** Resolves when the leading terms are in and, if they suffice, drawn; or when there are none to be had. */
    this.underWay = new Promise((resolve) => this.load(() => resolve(undefined)).then(resolve));
  }

  /**
   * @param {Job["what"]} what
   * @param {number} rank
   */
  show(what, rank) {
    this.wanted = { what, rank };
    delete this.canvas.dataset.rank;
    this.refresh();
  }

  get needed() {
    return this.wanted.what === "residual" ? this.count : Math.min(this.wanted.rank, this.count);
  }

  /**
   * Fetches the terms in order. Those that the first picture does not need wait until it is drawn.
   * @param {() => void} onChunk
   */
  async load(onChunk) {
    const firstPicture = new Promise((resolve) => this.canvas.addEventListener("drawn", resolve, { once: true }));
    for (const chunk of this.data.chunks) {
      const bytes = await this.fetchUntilItComes(chunk.url);
      if (!bytes || this.closed) return;
      // Handing over, where posting would copy, leaves no garbage on the page.
      const copies = this.bands.map((_, i) => (i === 0 ? bytes : bytes.slice(0)));
      for (const [i, { worker }] of this.bands.entries()) worker.postMessage({ chunk, bytes: copies[i] }, [copies[i]]);
      const waiting = this.needed > this.loaded;
      this.loaded = chunk.to;
      if (waiting) this.refresh();
      if (this.needed <= this.loaded) await firstPicture;
      onChunk();
    }
    this.canvas.dataset.loaded = "all";
  }

  /** @param {string} url */
  async fetchUntilItComes(url) {
    while (!this.closed) {
      try {
        const response = await fetch(url);
        if (response.ok) return await response.arrayBuffer();
        if (response.status < 500) {
          this.status.textContent = (await response.json()).message;
          return undefined;
        }
      } catch {
        // A phone has lost its connection, or the server is restarting.
      }
      if (this.needed > this.loaded) this.status.textContent = "Waiting for the server…";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return undefined;
  }

  /** Draws what is wanted. One drawing runs at a time, and requests that came meanwhile collapse into the last. */
  refresh() {
    this.stale = true;
    this.drawing ??= this.catchUp();
  }

  async catchUp() {
    await null; // so that refresh has stored this promise before the last line clears it
    while (this.stale && !this.closed) {
      this.stale = false;
      const { what, rank } = this.wanted;
      const exact = this.needed <= this.loaded;
      this.status.textContent = exact ? "" : `Loading layers: ${this.loaded} of ${this.needed}`;
      if (exact) await this.draw(what, rank);
      else if (what === "sum" && this.loaded > 0) await this.draw(what, this.loaded);
      if (exact && !this.stale) {
        this.canvas.dataset.rank = String(rank);
        this.canvas.dispatchEvent(new Event("drawn"));
      }
    }
    this.drawing = undefined;
  }

  /** Resolves when the workers are free for another painter. */
  async close() {
    this.closed = true;
    await this.drawing;
  }

  /**
   * @param {Job["what"]} what
   * @param {number} rank
   */
  async draw(what, rank) {
    const { layerLimits, residualLimits, unit, cols } = this.data;
    const limit = (what === "layer" ? layerLimits : residualLimits)[Math.min(rank, this.count)] / unit;
    await Promise.all(
      this.bands.map(async (band) => {
        band.pixels = await new Promise((resolve, reject) => {
          band.worker.onmessage = (event) => resolve(event.data);
          band.worker.onerror = reject;
          band.worker.postMessage({ job: { what, rank, limit, pixels: band.pixels } }, [band.pixels]);
        });
      }),
    );
    for (const { pixels, top } of this.bands) this.context?.putImageData(new ImageData(new Uint8ClampedArray(pixels), cols), 0, top);
  }
}
