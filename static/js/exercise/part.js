// One part of an answer sheet: its field, its preview, and what is said about it.
import { all, one } from "../dom.js";
import { choiceField, matchingField, textField } from "./fields.js";
import { matrixField } from "./matrix.js";
import { proofField } from "./proof.js";
import { request } from "./request.js";

/** @typedef {import("./fields.js").Place} Place */

/** @type {Record<string, (part: HTMLElement) => import("./fields.js").Field>} */
const FIELDS = { matrix: matrixField, proof: proofField, choice: choiceField, choices: choiceField, matching: matchingField };

const PREVIEW_MS = 120;
// Most text is unreadable half-way through, so a complaint waits for a real pause.
const COMPLAINT_MS = 900;
const CONTEXT = 14; // characters quoted on each side of a fault

export class Part {
  #previewURL;
  #timer = 0;
  #edits = 0;

  /**
   * @param {HTMLElement} element
   * @param {string} previewURL
   */
  constructor(element, previewURL) {
    this.element = element;
    this.id = element.dataset.part ?? "";
    this.field = (FIELDS[element.dataset.kind ?? ""] ?? textField)(element);
    this.#previewURL = previewURL;
    element.addEventListener("input", () => {
      this.clearComplaint();
      element.querySelector(".verdict")?.classList.add("stale");
      this.#timer = setTimeout(() => this.preview(), PREVIEW_MS);
    });
  }

  async preview() {
    const wanted = this.field.previewing?.();
    if (!wanted) return;
    if (!wanted.text.trim() || this.field.gap?.()?.place.control.matches("[data-cells] *")) {
      wanted.into.replaceChildren();
      return;
    }
    const edits = this.#edits;
    // A preview is a courtesy: if it fails, checking the answer will say why.
    const reply = await request(`${this.#previewURL}&${new URLSearchParams({ part: this.id, text: wanted.text })}`)
      .then((response) => response.json())
      .catch(() => ({}));
    if (edits !== this.#edits) return;
    wanted.into.classList.toggle("stale", !reply.html);
    if (reply.html) wanted.into.innerHTML = reply.html;
    if (reply.unreadable && wanted.text === this.field.read()) {
      const { position, message } = reply.unreadable;
      this.#timer = setTimeout(() => this.complain(this.field.locate(position), message), COMPLAINT_MS);
    }
  }

  clearComplaint() {
    this.#edits++;
    clearTimeout(this.#timer);
    one(this.element, ".unreadable", HTMLElement).replaceChildren();
    for (const control of all(this.element, "[aria-invalid]", HTMLElement)) control.ariaInvalid = null;
  }

  /**
   * Says why the answer cannot be read, quoting the text with the place marked.
   * @param {Place} place
   * @param {string} message
   */
  complain({ control, offset }, message) {
    const complaint = one(this.element, ".unreadable", HTMLElement);
    complaint.replaceChildren(message);
    one(this.element, "[data-previewed]", HTMLElement).replaceChildren();
    if (!(control instanceof HTMLButtonElement)) control.ariaInvalid = "true";
    if (offset === undefined || !(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) return;
    const text = [...control.value.replace(/\s/g, " ")];
    const at = Math.min(offset, text.length);
    const mark = Object.assign(document.createElement("mark"), { textContent: text[at] ?? " " });
    const quote = document.createElement("code");
    quote.append(text.slice(Math.max(0, at - CONTEXT), at).join(""), mark, text.slice(at + 1, at + 1 + CONTEXT).join(""));
    complaint.prepend(quote, " ");
  }

  /**
   * Complains, and puts the caret at the place.
   * @param {Place} place
   * @param {string} message
   */
  pointAt(place, message) {
    this.complain(place, message);
    const { control, offset } = place;
    control.focus();
    if (offset !== undefined && (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) {
      const caret = [...control.value].slice(0, offset).join("").length;
      control.setSelectionRange(caret, caret);
    }
  }

  /** Marks the step of a proof that the verdict faults. */
  markFault() {
    const fault = Number(one(this.element, "[data-verdict]", HTMLElement).dataset.firstFault);
    for (const [i, step] of all(this.element, "[data-proof-step]", HTMLElement).entries()) {
      step.classList.toggle("at-fault", i + 1 === fault);
    }
  }
}
