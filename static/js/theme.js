// A classic script, loaded before the first paint so that a chosen theme never flashes.
(() => {
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem("theme") ?? "";
  } catch {
    // A frame in another site may have no storage; it follows the system's theme.
  }
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("[data-theme-switch]")) return;
    const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.dataset.theme || systemTheme) === "dark" ? "light" : "dark";
    root.dataset.theme = next === systemTheme ? "" : next;
    localStorage.setItem("theme", root.dataset.theme);
  });
})();
