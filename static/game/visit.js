// The time played in this tab.

import { read, write } from "../store/web-storage.js";

export function visitTime() {
  return Number(read("visit-time", "sessionStorage")) || 0;
}

/** @param {number} milliseconds */
export function addVisitTime(milliseconds) {
  write("visit-time", visitTime() + milliseconds, "sessionStorage");
}
