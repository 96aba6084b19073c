// Each kind of answer is a field that reads and writes the text that the checker takes.
import { all, one } from "../dom.js";

/**
 * @typedef {object} Field
 * @property {() => string} read
 * @property {(text: string) => void} write
 * @property {(position: number) => Place} locate finds a character of read(), counted from 1; 0 is no single place
 * @property {() => Preview | null} [previewing] what to typeset, and where
 * @property {() => {place: Place, message: string} | null} [gap] something left out that the text would not show
 */

/** @typedef {{control: HTMLElement, offset?: number}} Place a control, and a character in its text counted from 0 */
/** @typedef {{text: string, into: HTMLElement}} Preview */

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {number} position
 * @returns {Place}
 */
export function placeInText(control, position) {
  return position > 0 ? { control, offset: position - 1 } : { control };
}

/**
 * Finds the control whose text holds a character of the whole answer.
 * @param {{control: HTMLElement, start: number}[]} spans in order, each start counted from 0
 * @param {number} position
 * @returns {Place | undefined}
 */
export function placeInSpans(spans, position) {
  const span = spans.findLast(({ start }) => start < position);
  return span && { control: span.control, offset: position - 1 - span.start };
}

/**
 * Counts characters as the server does, not UTF-16 units.
 * @param {string} text
 */
export const characters = (text) => [...text].length;

/**
 * @param {HTMLElement} part
 * @returns {Field}
 */
export function textField(part) {
  const input = one(part, "input", HTMLInputElement);
  return {
    read: () => input.value,
    write(text) {
      input.value = text;
    },
    locate: (position) => placeInText(input, position),
    previewing: () => ({ text: input.value, into: one(part, "[data-previewed]", HTMLElement) }),
  };
}

/**
 * @param {HTMLElement} part
 * @returns {Field}
 */
export function choiceField(part) {
  const boxes = all(part, "input", HTMLInputElement);
  return {
    read: () => boxes.flatMap((box) => (box.checked ? box.value : [])).join(", "),
    write(text) {
      for (const box of boxes) box.checked = text.split(", ").includes(box.value);
    },
    locate: () => ({ control: one(part, "input", HTMLElement) }),
  };
}

/**
 * @param {HTMLElement} part
 * @returns {Field}
 */
export function matchingField(part) {
  const selects = all(part, "select", HTMLSelectElement);
  return {
    read: () => selects.map((select) => select.value).join(", "),
    write(text) {
      for (const [i, select] of selects.entries()) select.value = text.split(", ")[i] ?? "";
    },
    locate: () => ({ control: selects.find((select) => !select.value) ?? one(part, "select", HTMLElement) }),
  };
}
