// The switches that read the dataset another way. Each is tried first, so that a refusal shows beside it.
import { all, one } from "../dom.js";
import { endWork, showWork } from "./work.js";

/**
 * Writes ascending numbers as runs: "1,3-5".
 * @param {number[]} numbers
 */
function runs(numbers) {
  return numbers
    .map((n, i) => (numbers[i - 1] !== n - 1 ? `,${n}` : numbers[i + 1] !== n + 1 ? `-${n}` : ""))
    .join("")
    .slice(1);
}

/**
 * @param {() => URL} address returns the address of the present view
 * @param {() => (url: URL) => Promise<void>} reserve returns a way to show the lab at another, which anything asked for later cancels
 */
export function watchReadingSwitches(address, reserve) {
  /**
   * @param {HTMLElement} control has the dataset's API address in data-check
   * @param {Record<string, string>} changes to the query; "" removes a value
   * @returns {Promise<string>} why it cannot be read so, or ""
   */
  async function reread(control, changes) {
    const url = address();
    for (const [name, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    const open = reserve();
    showWork("Decomposing…");
    try {
      const response = await fetch(control.dataset.check + url.search);
      if (response.ok) {
        await open(url);
        return "";
      }
      endWork();
      return (await response.json()).message;
    } catch {
      endWork();
      return "The server cannot be reached. Check your connection and try again.";
    }
  }

  const grey = document.querySelector("#grey-switch");
  if (grey instanceof HTMLInputElement) {
    grey.addEventListener("change", async () => {
      const refusal = await reread(grey, { grey: grey.checked ? "1" : "" });
      if (!refusal) return;
      grey.checked = !grey.checked;
      one(document, "#drawing-status", HTMLElement).textContent = refusal;
    });
  }

  const form = document.querySelector("#reading-form");
  if (!(form instanceof HTMLFormElement)) return;
  const error = one(form, ".error", HTMLElement);
  form.addEventListener("change", async ({ target }) => {
    let changes;
    if (target instanceof HTMLSelectElement) {
      changes = { [target.name]: target.value, header: "", columns: "" };
    } else if (target instanceof HTMLInputElement && target.name !== "columns") {
      changes = { [target.name]: target.checked ? "1" : "0" };
    } else return;
    error.textContent = await reread(form, changes);
    if (error.textContent) form.reset();
  });
  form.querySelector("#all-columns")?.addEventListener("click", () => {
    const boxes = all(form, "[name=columns]:enabled", HTMLInputElement);
    const tick = !boxes.some((box) => box.checked);
    for (const box of boxes) box.checked = tick;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const columns = runs(all(form, "[name=columns]:checked", HTMLInputElement).map((box) => Number(box.value)));
    error.textContent = columns ? await reread(form, { columns }) : "Tick at least one column.";
  });
}
