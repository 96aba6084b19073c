// A proof is built with buttons, so that it works alike by touch, mouse and keyboard.
import { all, announce, one } from "../dom.js";
import { characters, placeInSpans } from "./fields.js";

/** @param {Element} step */
function blankOf(step) {
  const blank = step.querySelector(".blank :is(input, select)");
  return blank instanceof HTMLInputElement || blank instanceof HTMLSelectElement ? blank : null;
}

/**
 * @param {HTMLElement} part
 * @returns {import("./fields.js").Field}
 */
export function proofField(part) {
  const proof = one(part, "[data-proof]", HTMLElement);
  const bank = one(part, "[data-bank]", HTMLElement);
  const steps = all(bank, "[data-proof-step]", HTMLElement);
  const chosen = () => all(proof, "[data-proof-step]", HTMLElement);

  /**
   * Moves a step, and returns the step whose like button should take the focus.
   * @param {HTMLElement} step
   * @param {string} move
   */
  function shift(step, move) {
    const neighbour = step.nextElementSibling ?? step.previousElementSibling;
    switch (move) {
      case "add":
        proof.append(step);
        return neighbour;
      case "remove":
        bank.append(...steps.filter((other) => other === step || other.parentElement === bank));
        return neighbour;
      case "up":
        step.previousElementSibling?.before(step);
        return step;
      default:
        step.nextElementSibling?.after(step);
        return step;
    }
  }

  for (const step of steps) {
    for (const button of all(step, "[data-move]", HTMLButtonElement)) {
      const move = button.dataset.move ?? "";
      button.addEventListener("click", () => {
        const next = shift(step, move);
        const fallback = move === "add" ? "remove" : "add";
        one(next ?? step, `[data-move=${next ? move : fallback}]`, HTMLElement).focus();
        const place = chosen().indexOf(step) + 1;
        const blank = move === "add" && blankOf(step) ? " It has a blank to fill." : "";
        announce(place ? `Now step ${place} of ${chosen().length}.${blank}` : "Taken out of the proof.");
        proof.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
    // A tap anywhere on an unused step adds it.
    one(step, ".step-text", HTMLElement).addEventListener("click", () => {
      if (step.parentElement === bank) one(step, "[data-move=add]", HTMLElement).click();
    });
  }

  function spell() {
    let text = "";
    const spans = [];
    for (const step of chosen()) {
      text += `${text && "; "}${step.dataset.proofStep}`;
      const control = blankOf(step);
      if (!control) continue;
      spans.push({ control, start: characters(text) + 1 });
      text += `=${control.value.replaceAll(";", ",")}`; // a semicolon would start another step
    }
    return { text, spans };
  }

  return {
    read: () => spell().text,
    write(text) {
      for (const line of text.split("; ")) {
        const [id, ...filling] = line.split("=");
        const step = steps.find((each) => each.dataset.proofStep === id);
        if (!step) continue;
        proof.append(step);
        const blank = blankOf(step);
        if (blank) blank.value = filling.join("=");
      }
    },
    locate: (position) => placeInSpans(spell().spans, position) ?? { control: one(part, "[data-move=add]", HTMLElement) },
    previewing() {
      const blank = document.activeElement;
      const step = blank?.closest("[data-proof-step]");
      if (!(blank instanceof HTMLInputElement && step instanceof HTMLElement)) return null;
      return { text: blank.value && `${step.dataset.proofStep}=${blank.value}`, into: one(step, ".blank-preview", HTMLElement) };
    },
    gap() {
      const at = chosen().findIndex((step) => blankOf(step)?.value.trim() === "");
      const control = chosen().map(blankOf)[at];
      return control ? { place: { control }, message: `Step ${at + 1} has a blank still to fill.` } : null;
    },
  };
}
