import { all, announce, one } from "../dom.js";
import { messageOf, request } from "../exercise/request.js";
import { fit } from "../fit.js";
import { follow, notify, stage } from "./follow.js";

function fitSlides() {
  for (const slide of all(stage(), "[data-fit]", HTMLElement)) fit(slide);
}

follow({
  onStage() {
    fitSlides();
    one(stage(), "input:checked, .primary", HTMLElement).focus();
    announce(one(stage(), "h1", HTMLElement).textContent ?? "");
  },
  onStatus({ answered, connected }) {
    for (const count of all(stage(), "[data-answered]", HTMLElement)) count.textContent = String(answered);
    for (const count of all(stage(), "[data-connected]", HTMLElement)) count.textContent = String(connected);
  },
});

// Controls are sent without leaving the page, which would end full screen. The event that follows redraws it.
addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented || stage().dataset.phase === "ended") return;
  event.preventDefault();
  const body = new URLSearchParams(all(form, "select", HTMLSelectElement).map(({ name, value }) => [name, value]));
  request(form.action, { method: "POST", body }).then(
    () => notify(""),
    (error) => notify(messageOf(error)),
  );
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("[data-fullscreen]")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});

// A clicker sends Page Down and Page Up. They step from the question to the results, the question again and the solution.
addEventListener("keydown", (event) => {
  const by = { PageDown: 1, PageUp: -1 }[event.key];
  if (!by || event.ctrlKey) return;
  event.preventDefault();
  const slides = all(stage(), "[name=slide]", HTMLInputElement);
  const reveal = by > 0 ? all(stage(), "[data-reveal]", HTMLElement)[0] : undefined;
  (reveal ?? slides[slides.findIndex((slide) => slide.checked) + by])?.click();
});

document.addEventListener("change", fitSlides);
document.addEventListener("toggle", fitSlides, true);
document.fonts.addEventListener("loadingdone", fitSlides);
addEventListener("resize", fitSlides);
fitSlides();
