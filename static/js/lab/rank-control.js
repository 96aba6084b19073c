// The ways to choose ℓ: slider, number box, play, and a target error.
import { announce, one } from "../dom.js";

/** @import {LabData} from "./types.js" */

// The slider is logarithmic in ℓ + KNEE: about even steps up to the knee, then ever larger ones.
const KNEE = 4;
const TICKS = [0, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const TICK_GAP = 2.7; // em
const PLAY_SECONDS = 12;
const SECONDS_PER_STEP = 0.9; // where there are only a few

export class RankControl {
  /**
   * @param {HTMLElement} root
   * @param {LabData} data
   * @param {(rank: number) => void} onChange
   */
  constructor(root, data, onChange) {
    this.data = data;
    this.onChange = onChange;
    this.slider = one(root, "#rank-slider", HTMLInputElement);
    this.box = one(root, "input[name=rank]", HTMLInputElement);
    this.playButton = one(root, "#rank-play", HTMLButtonElement);
    this.target = one(root, "#rank-target", HTMLInputElement);
    this.rank = Number(this.box.defaultValue);
    this.frame = 0;

    this.slider.addEventListener("input", () => this.choose(this.rankAt(this.slider.valueAsNumber), true));
    this.slider.addEventListener("change", () => this.place());
    this.slider.addEventListener("keydown", (event) => this.step(event));
    this.box.addEventListener("change", () => this.choose(this.box.value === "" ? this.rank : this.box.valueAsNumber));
    this.playButton.addEventListener("click", () => (this.frame ? this.pause() : this.play()));
    this.target.addEventListener("input", () => this.meetTarget());
    const ruler = one(root, ".rank-ticks", HTMLElement);
    new ResizeObserver(() => this.drawTicks(ruler)).observe(ruler);
    this.place();
  }

  /** @param {number} rank */
  positionOf(rank) {
    return Math.log1p(rank / KNEE) / Math.log1p(this.data.k / KNEE);
  }

  /** @param {number} position from 0 to 1 */
  rankAt(position) {
    return Math.round(KNEE * Math.expm1(position * Math.log1p(this.data.k / KNEE)));
  }

  /**
   * Sets ℓ by hand, which ends playing and any target.
   * @param {number} rank
   * @param {boolean} [dragging] leaves the thumb under the finger
   */
  choose(rank, dragging) {
    this.pause();
    this.target.value = "";
    this.target.removeAttribute("aria-invalid");
    this.set(rank, dragging);
  }

  /**
   * @param {number} rank
   * @param {boolean} [dragging]
   */
  set(rank, dragging) {
    const before = this.rank;
    this.rank = Math.min(Math.max(Math.round(rank), 0), this.data.k);
    this.place(dragging);
    if (this.rank !== before) this.onChange(this.rank);
  }

  /** @param {boolean} [dragging] */
  place(dragging) {
    const { slider, rank, data } = this;
    if (!dragging) slider.valueAsNumber = this.positionOf(rank);
    slider.style.setProperty("--position", slider.value);
    slider.ariaValueText = `${rank} of ${data.k}, relative error ${data.readouts.relative[rank]}`;
    this.box.value = String(rank);
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    const { k } = this.data;
    const steps = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10, End: k, Home: -k };
    const step = /** @type {Record<string, number | undefined>} */ (steps)[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.choose(this.rank + step);
  }

  /** Plays to the rank of X, at an even pace along the slider. */
  play() {
    const last = this.data.chunks.at(-1)?.to ?? this.data.k;
    this.choose(this.rank >= last ? 0 : this.rank);
    const from = this.positionOf(this.rank);
    const duration = 1000 * Math.min(PLAY_SECONDS, (SECONDS_PER_STEP * last) / this.positionOf(last));
    const start = performance.now();
    const tick = () => {
      this.frame = requestAnimationFrame(tick);
      this.set(Math.min(last, this.rankAt(from + (performance.now() - start) / duration)));
      if (this.rank === last) this.pause();
    };
    this.playButton.ariaPressed = "true";
    tick();
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.playButton.ariaPressed = "false";
  }

  meetTarget() {
    const text = this.target.value.replace(",", ".").replace("%", "").trim();
    const percent = Number(text);
    this.target.ariaInvalid = String(!(percent >= 0));
    if (text === "" || !(percent >= 0)) return;
    this.pause();
    this.set(this.data.relativeErrors.findIndex((error) => error < Math.fround(percent / 100) || error === 0));
    announce(`ℓ = ${this.rank} gives a relative error of ${this.data.readouts.relative[this.rank]}.`);
  }

  /** @param {HTMLElement} ruler */
  drawTicks(ruler) {
    const { k } = this.data;
    const gap = (TICK_GAP * Number.parseFloat(getComputedStyle(ruler).fontSize)) / ruler.clientWidth;
    ruler.replaceChildren();
    let previous = -1;
    for (const rank of [...(k <= 10 ? Array(k).keys() : TICKS), k]) {
      const position = this.positionOf(rank);
      const crowded = k > 10 && (position - previous < gap || position > 1 - gap);
      if (crowded && rank !== k) continue;
      if (position === previous) continue;
      const tick = ruler.appendChild(document.createElement("span"));
      tick.textContent = String(rank);
      tick.style.setProperty("--position", String(position));
      previous = position;
    }
  }
}
