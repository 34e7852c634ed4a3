/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Handles clicks on whatever matches, now or later, unless it is off.
 * @param {string} selector
 * @param {(element: HTMLElement, click: MouseEvent) => unknown} action
 */
export function onClick(selector, action) {
  document.addEventListener("click", (click) => {
    const element = click.target instanceof Element && click.target.closest(selector);
    if (!(element instanceof HTMLElement)) return;
    if (!element.matches(":disabled, [aria-disabled=true]")) action(element, click);
  });
}

/**
 * Whether a key or a paste goes into a field. A radio button or a slider takes no text.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return (
    target instanceof Element && target.matches("select, textarea, input:not([type]), #bot-editor")
  );
}

/**
 * Children given as strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Leaves the DOM alone when the text is already there.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} id of a `select` */
export const chooser = (id) => /** @type {HTMLSelectElement} */ (byId(id));
