// Fetches the parts of the page that are not needed at the start, and shows one screen at a time.

import { onView, view } from "../engine/engine.js";
import { addToPython } from "../engine/runtime.js";
import { wordMarkup } from "../i18n/i18n.js";
import { byId } from "../ui/dom.js";
import { forgetLink, linkText, showLink } from "../ui/link.js";

/** @import { Parts } from "../ui/parts.js" */
/** @typedef {{markup: string, connect: (parts: Parts) => void}} PartModule */

export class Screens {
  #parts;
  #modules;
  /** The top elements of each part's markup. @type {Map<string, Element[]>} */
  #mounted = new Map();

  /**
   * @param {Parts} parts
   * @param {Record<string, () => Promise<PartModule>>} modules
   */
  constructor(parts, modules) {
    this.#parts = parts;
    this.#modules = modules;
    /** @type {string | null} */
    let shownLink = null;
    onView("screen", ({ name, link }) => {
      if (link) showLink(link);
      else if (linkText() === shownLink) forgetLink();
      shownLink = link;
      if (document.body.dataset.screen === name) return;
      document.body.dataset.screen = name;
      byId("back").hidden = name === "play";
      this.#showOnly(name);
    });
  }

  /** So that opening one later does not wait for the network. @param {string[]} names */
  fetch(names) {
    // A failure is reported only if the player asks for that screen.
    addToPython(RUNTIME.later).catch(() => {});
    for (const name of names) this.#modules[name]().catch(() => {});
  }

  /** @param {string} name */
  async load(name) {
    const [module] = await Promise.all([this.#modules[name](), addToPython(RUNTIME.later)]).catch(
      () => {
        throw new DOMException("Not fetched.", navigator.onLine ? "Missing" : "Offline");
      },
    );
    if (!this.#mounted.has(name)) this.mount(name, module);
  }

  /** Puts each top element where the slot that it names is in index.html. @type {(name: string, module: PartModule) => void} */
  mount(name, { markup, connect }) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
    wordMarkup(content);
    const elements = [...content.children];
    for (const element of elements) {
      byId(`slot-${element.getAttribute("data-slot")}`).before(element);
    }
    this.#mounted.set(
      name,
      elements.filter((element) => !element.closest("dialog")),
    );
    this.#showOnly(view.screen?.name ?? "play");
    connect(this.#parts);
  }

  /** @param {string} shown */
  #showOnly(shown) {
    for (const [name, elements] of this.#mounted) {
      for (const element of elements) element.classList.toggle("away", name !== shown);
    }
  }
}
