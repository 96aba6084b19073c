// <exercise-practice> fetches hints and the solution only when they are opened, and swaps in other variants.
import { all, announce, one } from "../dom.js";
import { messageOf, requestHTML } from "./request.js";
import "./sheet.js";

class ExercisePractice extends HTMLElement {
  connectedCallback() {
    for (const fold of all(this, "details[data-source]", HTMLDetailsElement)) {
      fold.ontoggle = () => this.#fill(fold);
    }
    const another = one(this, "[data-variant]", HTMLAnchorElement);
    another.onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#become(another.href);
    };
    for (const datasets of all(this, "[data-dataset]", HTMLSelectElement)) {
      datasets.onchange = () => this.#become(datasets.value);
    }
  }

  /** @param {HTMLDetailsElement} fold */
  async #fill(fold) {
    const body = one(fold, "div", HTMLElement);
    if (!fold.open || fold.classList.contains("filled")) return;
    try {
      body.replaceChildren(await requestHTML(fold.dataset.source ?? "", { method: "POST" }));
      fold.classList.add("filled");
    } catch (error) {
      body.replaceChildren(Object.assign(document.createElement("p"), { className: "error", textContent: messageOf(error) }));
    }
  }

  /** @param {string} url of another variant's page */
  async #become(url) {
    try {
      const other = one(await requestHTML(url), "exercise-practice", HTMLElement);
      if (this.closest(".exercise-page")) history.replaceState(null, "", url);
      this.replaceWith(other);
      one(other, "[data-dataset], .prompt", HTMLElement).focus();
      announce("Here is another variant.");
    } catch (error) {
      for (const option of all(this, "[data-dataset] option", HTMLOptionElement)) option.selected = option.defaultSelected;
      const failure = one(this, "[data-failure]", HTMLElement);
      failure.textContent = messageOf(error);
      failure.scrollIntoView({ block: "nearest" });
    }
  }
}

customElements.define("exercise-practice", ExercisePractice);
