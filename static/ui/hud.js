// The level, the mines left and the clock, which every screen shows.

import { clockTime, levelName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { byId, make, setText } from "./dom.js";

/** @import { State } from "../engine/commands.js" */

export class Hud {
  /** The clock has minutes only if this is `plain`. @type {"plain" | "seconds" | "segments"} */
  style = "plain";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextTick;

  /** Stops the clock and switches its button off, for a screen that has not drawn here yet. */
  reset() {
    clearTimeout(this.#nextTick);
    document.body.dataset.status = "ready";
    byId("pause").toggleAttribute("disabled", true);
  }

  /**
   * @param {Pick<State, "status" | "size" | "minesLeft" | "time">} state
   * @param {number | null} now for the live game, when its clock read `time`
   */
  draw({ status, size, minesLeft, time }, now = null) {
    if (document.body.dataset.status !== status) document.body.dataset.status = status;
    setText(byId("level-name"), levelName(size));
    this.#drawMeter(byId("mines-left"), String(minesLeft));
    setText(byId("pause-name"), t(status === "paused" ? "resume" : "pause"));
    const canPause = now !== null && (status === "playing" || status === "paused");
    const isRunning = now !== null && status === "playing";
    byId("pause").toggleAttribute("disabled", !canPause);

    clearTimeout(this.#nextTick);
    const tick = () => {
      const shown = Math.max(0, isRunning ? time + performance.now() - now : time);
      const text = this.style === "plain" ? clockTime(shown) : String(Math.floor(shown / 1000));
      this.#drawMeter(byId("clock"), text);
      if (isRunning) this.#nextTick = setTimeout(tick, 1000 - (shown % 1000));
    };
    tick();
  }

  /** @type {(meter: HTMLElement, text: string) => void} */
  #drawMeter(meter, text) {
    const hasSegments = this.style === "segments";
    const digits = text.startsWith("-")
      ? `-${text.slice(1).padStart(2, "0")}`
      : text.padStart(3, "0");
    const wanted = hasSegments ? digits : text;
    if (meter.textContent === wanted && meter.childElementCount > 0 === hasSegments) return;
    meter.replaceChildren(...(hasSegments ? [...wanted].map(segmentDigit) : [wanted]));
  }
}

/** @param {string} digit */
function segmentDigit(digit) {
  const element = make("i", {}, digit);
  element.style.setProperty("--digit", String("0123456789-".indexOf(digit)));
  return element;
}
