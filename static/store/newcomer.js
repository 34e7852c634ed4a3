// A player is new here until they have won a game, looked at Learn or imported their history.

import { read, write } from "./web-storage.js";

const KEY = "knows-the-rules";

/** Earlier releases asked to keep the data after a win, so that also shows that there was one. */
export const isNewcomer = () => !read(KEY) && !read("asked-to-persist");

export const noteNoLongerNew = () => void write(KEY, true);
