// The lab page: one ℓ drives the picture, the plots, the numbers and the address.
import { all, one } from "../dom.js";
import { Painter } from "./painter.js";
import { RankControl } from "./rank-control.js";
import { rankPlot } from "./rank-plot.js";
import { watchReadingSwitches } from "./reading.js";

/** @import {LabData} from "./types.js" */

const ADDRESS_DELAY_MS = 150; // browsers limit how often the address may change

const lab = one(document, "#lab", HTMLElement);
/** @type {LabData} */
const data = JSON.parse(one(document, "#lab-data", HTMLScriptElement).text);
const reconstruction = one(lab, "#reconstruction", HTMLElement);
const painter = reconstruction instanceof HTMLCanvasElement && new Painter(reconstruction, one(lab, "#drawing-status", HTMLElement), data);
const control = new RankControl(lab, data, update);
const plots = all(lab, ".rank-plot svg", SVGSVGElement).map((svg, i) => rankPlot(svg, `kept-${i}`, (rank) => control.choose(rank)));
const readouts = all(document, "[data-readout]", Element);
const typesetRanks = all(document, "[data-at-rank]", HTMLElement);
const downloads = all(document, "[data-follows-view]", HTMLAnchorElement);
let addressTimer = 0;

/** @param {string} name */
function chosen(name) {
  return lab.querySelector(`input[name=${name}]:checked`)?.getAttribute("value") ?? "compare";
}

/** The address of the present view. */
function address() {
  const url = new URL(location.href);
  url.pathname = lab.dataset.address ?? url.pathname;
  url.searchParams.set("rank", String(control.rank));
  for (const radio of all(lab, "input[type=radio]:checked", HTMLInputElement)) {
    if (!radio.defaultChecked || url.searchParams.has(radio.name)) url.searchParams.set(radio.name, radio.value);
  }
  return url;
}

function draw() {
  const { rank } = control;
  const show = chosen("show");
  if (painter) painter.show(show === "residual" || show === "layer" ? show : "sum", rank);
  else reconstruction.dataset.rank = String(rank);
  if (document.body.dataset.show !== show) document.body.dataset.show = show;
  for (const element of readouts) {
    const text = data.readouts[element.getAttribute("data-readout") ?? ""]?.[rank];
    if (text !== undefined && text !== element.textContent) element.textContent = text;
  }
  for (const move of plots) move(rank);
  for (const block of typesetRanks) block.hidden = Number(block.dataset.atRank) !== rank;
  for (const link of downloads) {
    const url = new URL(link.href.replace(/\/ranks\/\d+/, `/ranks/${rank}`));
    if (url.pathname.includes("/plots/")) {
      url.searchParams.set("rank", String(rank));
      url.searchParams.set("scale", chosen("scale"));
    }
    link.href = url.href;
  }
}

function update() {
  draw();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address()), ADDRESS_DELAY_MS);
}

function fitPictures() {
  // A heat map may be stretched, since a long table would otherwise be a sliver.
  const extreme = data.isImage ? 16 : 1.6;
  const aspect = Math.min(Math.max(data.cols / data.rows, 1 / extreme), extreme);
  lab.style.setProperty("--aspect", String(aspect));
  lab.style.setProperty("--palette", data.palette.replace(/(.{6}).{0,36}/g, ",#$1").slice(1));
  lab.classList.toggle("coarse", Math.max(data.rows, data.cols) < 160 || (!data.isImage && Math.min(data.rows, data.cols) < 160));
  lab.classList.toggle("portrait", aspect < 1.1);
  const wipe = one(lab, "#wipe", HTMLInputElement);
  wipe.addEventListener("input", () => lab.style.setProperty("--wipe", `${wipe.value}%`));
}

for (const radio of all(lab, "input[type=radio]", HTMLInputElement)) radio.addEventListener("change", update);
if (painter) {
  fitPictures();
  // The original is several times the size of the leading terms, and would hold them up.
  const original = one(lab, ".original img", HTMLImageElement);
  painter.underWay.then(() => original.setAttribute("src", original.dataset.source ?? ""));
}
watchReadingSwitches(address);
draw();
