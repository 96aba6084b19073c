// <answer-sheet> sends its parts to be checked, and keeps a draft so that a reload loses nothing.
import { all, announce, one } from "../dom.js";
import { Part } from "./part.js";
import { messageOf, Refused, requestHTML } from "./request.js";

/** @typedef {Record<string, string>} Answers */

/**
 * A frame in another site may be refused storage, and then has no drafts.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withDrafts(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

class AnswerSheet extends HTMLElement {
  /** @type {Part[]} */
  #parts = [];
  #sending = false;

  connectedCallback() {
    if (this.#parts.length) return;
    const form = one(this, "form", HTMLFormElement);
    this.#parts = all(this, "[data-part]", HTMLElement).map((element) => new Part(element, this.dataset.preview ?? ""));
    this.#restore(form);
    form.addEventListener("input", () => {
      withDrafts((storage) => storage.setItem(form.action, JSON.stringify(this.#answers())));
      this.#outcome.replaceChildren();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#sending) this.#send(form);
    });
  }

  get #outcome() {
    return one(this, "[data-outcome]", HTMLElement);
  }

  /** @returns {Answers} */
  #answers() {
    return Object.fromEntries(this.#parts.map((part) => [part.id, part.field.read()]));
  }

  /** @param {HTMLFormElement} form */
  #restore(form) {
    const closed = one(form, "fieldset", HTMLFieldSetElement).disabled;
    const draft = closed ? null : withDrafts((storage) => storage.getItem(form.action));
    /** @type {Answers} */
    const sent = JSON.parse(this.dataset.typed ?? "{}");
    /** @type {Answers} */
    const shown = draft ? JSON.parse(draft) : sent;
    for (const part of this.#parts) {
      part.field.write(shown[part.id] ?? "");
      part.markFault();
      if (!closed) part.preview();
      if (shown[part.id] !== sent[part.id]) this.#outcome.replaceChildren();
    }
  }

  /** @param {HTMLFormElement} form */
  async #send(form) {
    for (const part of this.#parts) {
      const gap = part.field.gap?.();
      if (gap) return this.#refuse(part, gap.place, gap.message);
    }
    const body = JSON.stringify(this.#answers());
    this.#sending = true;
    this.#outcome.replaceChildren();
    try {
      const reply = await requestHTML(form.action, { method: "POST", body });
      // A reply is about what was sent, which may no longer be what is shown.
      if (body === JSON.stringify(this.#answers())) this.#show(reply);
    } catch (error) {
      const refusal = error instanceof Refused ? error.refusal : null;
      const part = this.#parts.find(({ id }) => id === refusal?.part);
      if (part) this.#refuse(part, part.field.locate(refusal?.position ?? 0), messageOf(error));
      else this.#say(messageOf(error), "error");
    } finally {
      this.#sending = false;
    }
  }

  /**
   * @param {Part} part
   * @param {import("./fields.js").Place} place
   * @param {string} message
   */
  #refuse(part, place, message) {
    part.clearComplaint();
    part.pointAt(place, message);
    announce(message);
    this.#say("This could not be read yet, so it did not count as an attempt.", "caption");
  }

  /**
   * @param {string} textContent
   * @param {string} className
   */
  #say(textContent, className) {
    this.#outcome.replaceChildren(Object.assign(document.createElement("p"), { textContent, className }));
  }

  /** @param {DocumentFragment} reply */
  #show(reply) {
    for (const part of this.#parts) {
      const verdict = reply.querySelector(`[data-verdict="${CSS.escape(part.id)}"]`);
      if (!verdict) continue;
      one(part.element, "[data-verdict]", HTMLElement).replaceWith(verdict);
      part.markFault();
    }
    this.#outcome.replaceChildren(...one(reply, "[data-outcome]", HTMLElement).childNodes);
    const fault = this.querySelector(".verdict.wrong");
    (fault ?? this.#outcome).scrollIntoView({ block: "nearest" });
    if (fault) announce(fault.textContent ?? "");
  }
}

customElements.define("answer-sheet", AnswerSheet);
