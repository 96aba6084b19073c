/**
 * The page's data, from Script in internal/lab. Arrays of numbers and readouts are indexed by ℓ.
 * @typedef {object} LabData
 * @property {number} k
 * @property {number} rows of the picture or heat map
 * @property {number} cols
 * @property {number} channels
 * @property {number} unit what one level stands for
 * @property {boolean} isImage
 * @property {string} palette the signed scale: 255 colours of six hex digits
 * @property {ChunkLink[]} chunks
 * @property {number[]} residualLimits
 * @property {number[]} layerLimits
 * @property {number[]} relativeErrors
 * @property {Record<string, string[]>} readouts
 */

/**
 * The terms from ≤ i < to, packed as Chunk in internal/lab describes.
 * @typedef {{from: number, to: number, width: number, url: string}} ChunkLink
 */

/**
 * The rows top ≤ i < bottom of a picture, which one worker draws.
 * @typedef {Pick<LabData, "rows" | "cols" | "channels" | "isImage" | "palette"> & {top: number, bottom: number, count: number}} Band
 */

/**
 * One picture to draw. A signed one reaches ±limit levels. The pixels go to the worker and come back filled.
 * @typedef {{what: "sum" | "residual" | "layer", rank: number, limit: number, pixels: ArrayBuffer}} Job
 */

/** @typedef {{band: Band} | {chunk: ChunkLink, bytes: ArrayBuffer} | {job: Job}} WorkerMessage */

export {};
