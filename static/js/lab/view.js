// One dataset's lab: one ℓ drives the picture, the plots, the numbers and the address.
import { all, one } from "../dom.js";
import { fit } from "../fit.js";
import { Painter } from "./painter.js";
import { RankControl } from "./rank-control.js";
import { rankPlot } from "./rank-plot.js";

/** @import {LabData} from "./types.js" */

const ADDRESS_DELAY_MS = 150; // browsers limit how often the address may change
const SMALLEST_ENTRIES_PX = 10;

export class LabView {
  addressTimer = 0;

  constructor() {
    const lab = one(document, "#lab", HTMLElement);
    /** @type {LabData} */
    this.data = JSON.parse(one(document, "#lab-data", HTMLScriptElement).text);
    this.lab = lab;
    this.reconstruction = one(lab, "#reconstruction", HTMLElement);
    if (this.reconstruction instanceof HTMLCanvasElement) {
      this.painter = new Painter(this.reconstruction, one(lab, "#drawing-status", HTMLElement), this.data);
      this.fitPictures();
      // The original is several times the size of the leading terms, and would hold them up.
      const original = one(lab, ".original img", HTMLImageElement);
      this.painter.underWay.then(() => original.setAttribute("src", original.dataset.source ?? ""));
    } else {
      new ResizeObserver(() => this.fitNumbers()).observe(this.reconstruction);
      document.fonts.ready.then(() => this.fitNumbers());
    }
    this.control = new RankControl(lab, this.data, () => this.update());
    this.plots = all(lab, ".rank-plot svg", SVGSVGElement).map((svg, i) => rankPlot(svg, `kept-${i}`, (rank) => this.control.choose(rank)));
    this.readouts = all(document, "[data-readout]", Element);
    this.typesetRanks = all(document, "[data-at-rank]", HTMLElement);
    this.downloads = all(document, "[data-follows-view]", HTMLAnchorElement);
    for (const radio of all(lab, "input[type=radio]", HTMLInputElement)) radio.addEventListener("change", () => this.update());
    this.draw();
  }

  /** @param {string} name */
  chosen(name) {
    return this.lab.querySelector(`input[name=${name}]:checked`)?.getAttribute("value") ?? "compare";
  }

  /** The address of the present view. */
  address() {
    const url = new URL(location.href);
    url.pathname = this.lab.dataset.address ?? url.pathname;
    url.searchParams.set("rank", String(this.control.rank));
    for (const radio of all(this.lab, "input[type=radio]:checked", HTMLInputElement)) {
      if (!radio.defaultChecked || url.searchParams.has(radio.name)) url.searchParams.set(radio.name, radio.value);
    }
    return url;
  }

  draw() {
    const { rank } = this.control;
    const show = this.chosen("show");
    if (this.painter) this.painter.show(show === "residual" || show === "layer" ? show : "sum", rank);
    else this.reconstruction.dataset.rank = String(rank);
    if (document.body.dataset.show !== show) document.body.dataset.show = show;
    for (const element of this.readouts) {
      const text = this.data.readouts[element.getAttribute("data-readout") ?? ""]?.[rank];
      if (text !== undefined && text !== element.textContent) element.textContent = text;
    }
    for (const move of this.plots) move(rank);
    for (const block of this.typesetRanks) block.hidden = Number(block.dataset.atRank) !== rank;
    if (!this.painter) this.fitNumbers();
    for (const link of this.downloads) {
      const url = new URL(link.href.replace(/\/ranks\/\d+/, `/ranks/${rank}`));
      if (url.pathname.includes("/plots/")) {
        url.searchParams.set("rank", String(rank));
        url.searchParams.set("scale", this.chosen("scale"));
      }
      link.href = url.href;
    }
  }

  update() {
    this.draw();
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => history.replaceState(null, "", this.address()), ADDRESS_DELAY_MS);
  }

  /** Long entries, such as −1.234×10⁻⁷, would push the factors out of sight. */
  fitNumbers() {
    fit(one(this.reconstruction, ".typeset", HTMLElement), SMALLEST_ENTRIES_PX);
  }

  fitPictures() {
    const { lab, data } = this;
    // A heat map may be stretched, since a long table would otherwise be a sliver.
    const extreme = data.isImage ? 16 : 1.6;
    const aspect = Math.min(Math.max(data.cols / data.rows, 1 / extreme), extreme);
    lab.style.setProperty("--aspect", String(aspect));
    lab.style.setProperty("--palette", data.palette.replace(/(.{6}).{0,36}/g, ",#$1").slice(1));
    lab.classList.toggle("coarse", Math.max(data.rows, data.cols) < 160 || (!data.isImage && Math.min(data.rows, data.cols) < 160));
    lab.classList.toggle("portrait", aspect < 1.1);
    lab.classList.toggle("panorama", aspect > 4);
    const wipe = one(lab, "#wipe", HTMLInputElement);
    wipe.addEventListener("input", () => lab.style.setProperty("--wipe", `${wipe.value}%`));
  }

  /** Stops all that it is doing, so that another view can take its place. */
  async close() {
    await this.painter?.close();
    this.control.pause();
    clearTimeout(this.addressTimer);
  }
}
