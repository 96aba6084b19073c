// Which key presses are shortcuts. Letter keys can be turned off, since speech input presses them by accident.

const SETTING = "letter-keys";

export function letterKeysOn() {
  return localStorage.getItem(SETTING) !== "off";
}

/** @param {boolean} on */
export function setLetterKeys(on) {
  localStorage.setItem(SETTING, on ? "on" : "off");
}

/**
 * The shortcut that a key press stands for, in lower case, or "" when it belongs to a field or to the browser.
 * @param {KeyboardEvent} event
 */
export function shortcut(event) {
  if (!event.isTrusted || event.ctrlKey || event.metaKey || event.altKey) return "";
  const key = event.key.toLowerCase();
  const target = event.target instanceof Element ? event.target : document.body;
  if (key.length === 1) return letterKeysOn() && !target.matches("input:read-write, textarea, select") ? key : "";
  return key.startsWith("arrow") && target.matches("input:not([type=checkbox]), textarea, select, .handle") ? "" : key;
}
