// A matrix is typed into a grid or pasted as text. The grid starts at one size whatever the answer's.
import { all, announce, one } from "../dom.js";
import { characters, placeInSpans, placeInText } from "./fields.js";

const START = 2;
const LARGEST = 8;

// The grid is sent as [a, b; c, d]. A cell cannot hold a tab, so tabs mark the text as the grid's own.
const NEXT_CELL = ",\t";
const NEXT_ROW = ";\t";
const GRID_TEXT = /^\[\t(.*)\]$/;

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Brackets keep a cell such as "1 -2" or "0,5" from being read as two entries, and a plus
 * before them keeps them from being read as a row.
 * @param {string} cell
 */
const needsBrackets = (cell) => /^\(|[\s,;]/.test(cell);

/**
 * @param {HTMLElement} part
 * @returns {import("./fields.js").Field}
 */
export function matrixField(part) {
  const holder = one(part, "[data-cells]", HTMLElement);
  const area = one(part, "textarea", HTMLTextAreaElement);
  const textMode = one(part, "input[value=text]", HTMLInputElement);
  const size = { rows: START, cols: START };
  /** @type {Map<string, HTMLInputElement>} every cell ever shown, so that shrinking the grid loses nothing */
  const cells = new Map();

  /**
   * @param {number} row
   * @param {number} col
   */
  function cell(row, col) {
    let input = cells.get(`${row} ${col}`);
    if (!input) {
      input = document.createElement("input");
      for (const name of ["autocomplete", "autocapitalize", "autocorrect", "spellcheck", "aria-describedby"]) {
        input.setAttribute(name, area.getAttribute(name) ?? "");
      }
      input.ariaLabel = `Row ${row + 1}, column ${col + 1}`;
      input.addEventListener("keydown", (event) => moveFrom(row, col, event));
      cells.set(`${row} ${col}`, input);
    }
    return input;
  }

  const grid = (rows = size.rows, cols = size.cols) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cell(row, col)));

  function layOut() {
    holder.style.setProperty("--cols", String(size.cols));
    holder.replaceChildren(...grid().flat());
  }

  /** The grid without any empty rows and columns at its end. */
  function filled() {
    const used = grid().map((row) => row.findLastIndex((input) => input.value.trim()) + 1);
    return grid(used.findLastIndex(Boolean) + 1, Math.max(...used));
  }

  function spell() {
    let text = "";
    const spans = [];
    for (const [row, inputs] of filled().entries()) {
      for (const [col, control] of inputs.entries()) {
        const wrap = needsBrackets(control.value);
        text += (col ? NEXT_CELL : row ? NEXT_ROW : "[\t") + (wrap ? "+(" : "");
        spans.push({ control, start: characters(text) });
        text += control.value + (wrap ? ")" : "");
      }
    }
    return { text: text && `${text}]`, spans };
  }

  /**
   * Arrow keys go from cell to cell, sideways only from the end of the text.
   * @param {number} row
   * @param {number} col
   * @param {KeyboardEvent} event
   */
  function moveFrom(row, col, event) {
    const [down, across] = STEPS[event.key] ?? [0, 0];
    const { selectionStart, selectionEnd, value } = cell(row, col);
    const atEdge = across < 0 ? selectionEnd === 0 : selectionStart === value.length;
    const next = (down || (across && atEdge)) && !event.shiftKey && grid()[row + down]?.[col + across];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  for (const button of all(part, "[data-by]", HTMLButtonElement)) {
    const axis = button.parentElement?.dataset.axis === "rows" ? "rows" : "cols";
    button.addEventListener("click", () => {
      size[axis] = Math.min(LARGEST, Math.max(1, size[axis] + Number(button.dataset.by)));
      layOut();
      announce(`The grid is ${size.rows} by ${size.cols}.`);
      holder.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  // A whole matrix pasted into a cell goes to the text box, where the server's reader takes it apart.
  holder.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\n\t;[]/.test(pasted)) return;
    event.preventDefault();
    textMode.checked = true;
    area.value = pasted;
    area.focus();
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });

  textMode.addEventListener("input", () => {
    area.value ||= spell().text.replaceAll(NEXT_ROW, ";\n ").replaceAll(NEXT_CELL, ", ").replace("\t", "");
  });

  const read = () => (textMode.checked ? area.value : spell().text);
  layOut();
  return {
    read,
    write(text) {
      const rows = GRID_TEXT.exec(text)?.[1]?.split(NEXT_ROW);
      if (!rows) {
        area.value = text;
        textMode.checked ||= text !== "";
        return;
      }
      for (const [row, line] of rows.entries()) {
        for (const [col, entry] of line.split(NEXT_CELL).entries()) {
          cell(row, col).value = needsBrackets(entry) ? entry.slice(2, -1) : entry;
          size.cols = col + 1;
        }
      }
      size.rows = rows.length;
      layOut();
    },
    locate: (position) =>
      textMode.checked ? placeInText(area, position) : (placeInSpans(spell().spans, position) ?? { control: cell(0, 0) }),
    previewing: () => ({ text: read(), into: one(part, "[data-previewed]", HTMLElement) }),
    gap() {
      const control = filled()
        .flat()
        .find((input) => !input.value.trim());
      if (textMode.checked || !control) return null;
      return { place: { control }, message: `${control.ariaLabel} is empty. Type 0 for a zero.` };
    },
  };
}
