// Lets a figure work on the reader's own picture: a file is stored like any upload, and its id becomes a parameter.
import { all } from "./dom.js";
import { liveFormOf } from "./live.js";

document.addEventListener("change", async ({ target: field }) => {
  const live = liveFormOf(field);
  if (!live || !(field instanceof HTMLInputElement) || !field.dataset.upload || !field.files?.length) return;
  const name = field.dataset.into ?? "";
  const body = new FormData();
  body.set("file", field.files[0]);
  field.value = "";
  field.parentElement?.classList.add("uploading");
  try {
    const response = await fetch(field.dataset.upload, { method: "POST", body });
    const { id, message } = await response.json();
    if (!response.ok) return live.showError(message, name);
    live.overrides.set(name, id);
    await live.refresh();
  } catch {
    live.showError("The file did not reach the server. Please try again.", name);
  } finally {
    field.parentElement?.classList.remove("uploading");
  }
});

// A lesson is rendered once for everyone, so its menus learn of this reader's uploads as they come into view.
const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher.unobserve(target);
    liveFormOf(target)?.refresh();
  }
});
for (const form of all(document, ".lesson form:has([data-upload])", HTMLFormElement)) watcher.observe(form);
