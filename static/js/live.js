// Live figures. On each change a form[data-live] is sent to its action, and the answer, a fresh copy of the
// form, is morphed into place. One request is in flight at a time, and the latest state always wins.
import { all, one } from "./dom.js";
import { source } from "./fields.js";
import { PROJECTOR_PARAMETERS } from "./hall/parameters.js";
import "./handles.js";
import { morph } from "./morph.js";
import "./play.js";

/** A half-typed number is no mistake yet, so an error waits for this long a pause. */
const ERROR_DELAY_MS = 600;
/** Safari throws when the address is replaced more than a few times a second. */
const ADDRESS_DELAY_MS = 300;

class LiveForm {
  /** Parameters that a preset has set and the fields do not yet show. */
  overrides = new URLSearchParams();
  busy = false;
  stale = false;
  errorTimer = 0;
  addressTimer = 0;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.frame = form.closest("figure") ?? form;
  }

  async refresh() {
    this.stale = true;
    clearTimeout(this.errorTimer);
    if (this.busy) return;
    this.busy = true;
    this.frame.setAttribute("aria-busy", "true");
    await null; // a handle changes two fields in one go
    while (this.stale) {
      this.stale = false;
      try {
        await this.ask();
      } catch {
        this.showError("The server did not answer, so the figure is out of date. Move a control to try again.");
      }
    }
    this.busy = false;
    this.frame.removeAttribute("aria-busy");
  }

  async ask() {
    const query = new URLSearchParams();
    for (const [name, value] of new FormData(this.form)) query.append(name, String(value));
    for (const [name, value] of this.overrides) query.set(name, value);
    query.set("live", "1");
    const response = await fetch(`${this.form.getAttribute("action")}?${query}`);
    if (!response.ok) {
      const { message, field } = await response.json();
      if (this.stale) return;
      this.overrides = new URLSearchParams();
      this.errorTimer = setTimeout(() => this.showError(message, field), field ? ERROR_DELAY_MS : 0);
      return;
    }
    const answer = document.createElement("template");
    answer.innerHTML = await response.text();
    if (!this.stale) this.overrides = new URLSearchParams();
    this.showError("");
    morph(this.form, one(answer.content, "form", HTMLFormElement), !this.stale);
    this.showState();
    this.form.dispatchEvent(new Event("live:drawn", { bubbles: true }));
  }

  /**
   * Shows a message under the field at fault, or else under the figure. It floats, so nothing shifts.
   * @param {string} message
   * @param {string} [name]
   */
  showError(message, name = "") {
    const note = one(this.form, ".live-error", HTMLElement);
    if (!message && !note.textContent) return;
    note.textContent = message;
    note.removeAttribute("style");
    this.form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    const field = this.form.querySelector(`[data-field="${CSS.escape(name)}"]`);
    if (!field) return;
    field.setAttribute("aria-invalid", "true");
    const [box, form] = [field.getBoundingClientRect(), this.form.getBoundingClientRect()];
    note.style.top = `${box.bottom - form.top + 4}px`;
    note.style.left = `${Math.max(0, Math.min(box.left - form.left, form.width - note.offsetWidth))}px`;
  }

  /** Keeps the figure's links, and the page's address when the figure is alone on it, in step with its state. */
  showState() {
    const state = this.form.dataset.state ?? "";
    for (const link of all(this.frame, "[data-state-link]", HTMLAnchorElement)) link.search = state;
    if (!this.frame.hasAttribute("data-owns-address")) return;
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => {
      const address = new URL(location.href);
      const modes = [...address.searchParams].filter(([name]) => name === "embed" || PROJECTOR_PARAMETERS.includes(name));
      address.search = [state, new URLSearchParams(modes).toString()].filter(Boolean).join("&");
      history.replaceState(history.state, "", address);
    }, ADDRESS_DELAY_MS);
  }
}

/** @type {WeakMap<HTMLFormElement, LiveForm>} */
const forms = new WeakMap();

/**
 * The live form that holds an element, if any.
 * @param {EventTarget | null} element
 */
export function liveFormOf(element) {
  const form = element instanceof Element && element.closest("form[data-live]");
  if (!(form instanceof HTMLFormElement)) return undefined;
  if (!forms.has(form)) forms.set(form, new LiveForm(form));
  return forms.get(form);
}

document.addEventListener("input", (event) => {
  const live = liveFormOf(event.target);
  const name = source(event, "[name]")?.getAttribute("name");
  if (!live || !name) return;
  live.overrides.delete(name.replace(/\.cell$/, ""));
  live.refresh();
});

document.addEventListener("click", (event) => {
  const state = source(event, "[data-set]")?.dataset.set;
  const live = liveFormOf(event.target);
  if (!live || !state) return;
  for (const [name, value] of new URLSearchParams(state)) live.overrides.set(name, value);
  live.refresh();
});

document.addEventListener("submit", (event) => {
  const live = liveFormOf(event.target);
  if (!live) return;
  event.preventDefault();
  live.refresh();
});
