// The fields of a live figure, as its handles and its player use them.

/**
 * @param {Element} within a live form, or anything in one
 * @param {string | undefined} name
 */
export function fieldNamed(within, name) {
  const field = within.closest("form")?.querySelector(`[data-field="${CSS.escape(name ?? "")}"]`);
  return field instanceof HTMLInputElement ? field : null;
}

/**
 * Puts a number into a field as if the reader had.
 * @param {HTMLInputElement} field
 * @param {number} value
 */
export function enter(field, value) {
  const before = field.value;
  field.value = String(Number(value.toFixed(9)));
  if (field.value !== before) field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * The nearest element round an event's target that matches a selector.
 * @param {Event} event
 * @param {string} selector
 */
export function source(event, selector) {
  const element = event.target instanceof Element ? event.target.closest(selector) : null;
  return element instanceof HTMLElement || element instanceof SVGElement ? element : null;
}
