// Makes part of the page equal to a fresh copy, changing as little as it can and moving no node,
// so that focus, a drag under way and an open fold all survive.
//
// Children are matched in order; data-key matches them by name instead.
// An element with data-keep belongs to a script, and is left as it is.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphAttributes(old, fresh) {
  const readerOwns = (/** @type {string} */ name) => name === "open" || (name === "transform" && old.hasAttribute("data-held"));
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !readerOwns(name) && name !== "data-held") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !readerOwns(name)) old.setAttribute(name, value);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} setFields whether fields take their fresh values; false when the reader has moved on since asking
 */
function morphChildren(old, fresh, setFields) {
  const wanted = [...fresh.childNodes];
  const wantedKeys = new Set(wanted.map(keyOf));
  let next = old.firstChild;
  const dropNext = () => {
    const gone = next;
    next = next?.nextSibling ?? null;
    gone?.remove();
  };
  for (const child of wanted) {
    const key = keyOf(child);
    if (key && [...old.children].some((sibling) => keyOf(sibling) === key)) {
      while (next && keyOf(next) !== key) dropNext();
    }
    if (next && next.nodeName === child.nodeName && keyOf(next) === key) {
      if (next instanceof Element && child instanceof Element) morph(next, child, setFields);
      else if (next.nodeValue !== child.nodeValue) next.nodeValue = child.nodeValue;
      next = next.nextSibling;
    } else {
      if (next && !(keyOf(next) && wantedKeys.has(keyOf(next)))) dropNext();
      old.insertBefore(child, next);
    }
  }
  while (next) dropNext();
}

/**
 * @param {Element} old
 * @param {Element} fresh which is used up
 * @param {boolean} setFields
 */
export function morph(old, fresh, setFields) {
  if (old.hasAttribute("data-keep") && fresh.hasAttribute("data-keep")) return;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    const { value, checked } = setFields ? fresh : old;
    morphAttributes(old, fresh);
    if (old.type !== "radio" && old.value !== value) old.value = value;
    old.checked = checked;
  } else if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    const { value } = setFields ? fresh : old;
    morphAttributes(old, fresh);
    morphChildren(old, fresh, setFields);
    old.value = value;
  } else {
    morphAttributes(old, fresh);
    morphChildren(old, fresh, setFields);
  }
}
