// Input that is made while the engine loads. The engine later decides how much of it to play.

import { read, write } from "../store/web-storage.js";

/** @import { Input } from "../engine/commands.js" */

const KEY = "early-input";

export class EarlyInput {
  /** @type {Input[]} */
  kept = read(KEY, "sessionStorage") ?? [];

  constructor() {
    write(KEY, null, "sessionStorage");
  }

  take() {
    return this.kept.splice(0);
  }

  saveForReload() {
    write(KEY, this.kept, "sessionStorage");
  }
}
