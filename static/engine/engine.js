// The one way to Python and back: an intent goes in, and changes to the view and requests come out.
// The build writes app.d.ts from Python's own types.

import { nextTask } from "./timing.js";

/** @import { Intents, Requests, PageView } from "./app.js" */

/** Each part as it was last drawn. @type {PageView} */
export const view = {};
/** @type {Record<string, ((part: any) => void)[]>} */
const drawers = {};
/** @type {{handle: (message: string) => string, requests: Requests, onFault: (error: unknown) => void} | null} */
let running = null;
let hasGame = false;
/** @type {(() => void)[]} */
const waiting = [];

/** Whether Python has shown a game. Until then, intents are dropped. */
export const isReady = () => hasGame;

/** @returns {Promise<void>} */
export const ready = () => new Promise((resolve) => (hasGame ? resolve() : waiting.push(resolve)));

/**
 * @param {NonNullable<typeof running>} app `onFault` hears that it has failed, and is gone
 * @param {Parameters<Intents["start"]>} given
 */
export function start(app, ...given) {
  running = app;
  call("start", given);
}

/** For a part of the page that brings requests of its own. @param {object} more */
export const addRequests = (more) => Object.assign(running?.requests ?? {}, more);

/** @type {<Name extends keyof Intents>(name: Name, ...given: Parameters<Intents[Name]>) => ReturnType<Intents[Name]> | undefined} */
export const send = (name, ...given) => (hasGame ? call(name, given) : undefined);

/**
 * Draws one part of the view, now if it has come already, and whenever it changes.
 * @type {<Name extends keyof PageView>(name: Name, draw: (part: Required<PageView>[Name]) => void) => void}
 */
export function onView(name, draw) {
  drawers[name] = [...(drawers[name] ?? []), draw];
  if (name in view) draw(/** @type {any} */ (view[name]));
}

/** @param {PageView} changes */
export function draw(changes) {
  Object.assign(view, changes);
  for (const [name, part] of Object.entries(changes)) {
    for (const drawPart of drawers[name] ?? []) drawPart(part);
  }
}

/** @type {(name: string, given: unknown[]) => any} */
function call(name, given) {
  const app = running;
  if (!app) return;
  const clocks = [performance.now(), Date.now(), Math.round(-new Date().getTimezoneOffset())];
  let answer;
  try {
    answer = JSON.parse(app.handle(JSON.stringify([...clocks, name, ...given])));
  } catch (error) {
    [running, hasGame] = [null, false];
    return app.onFault(error);
  }
  hasGame ||= "board" in answer.view;
  draw(answer.view);
  for (const request of answer.requests) {
    // Beginning a transaction takes as long as the rest of a click, so that waits until it is drawn.
    if (name === "input" && request[1] === "transact")
      nextTask().then(() => carryOut(app, request));
    else carryOut(app, request);
  }
  if (hasGame) for (const resolve of waiting.splice(0)) resolve();
  return answer.value;
}

/** @type {(app: NonNullable<typeof running>, request: [number, keyof Requests, any[]]) => Promise<void>} */
async function carryOut(app, [number, name, given]) {
  /** @type {(...given: any[]) => unknown} */
  const act = app.requests[name];
  if (!number) return void act(...given);
  const reply = await (async () => act(...given))().then(
    (value) => [value ?? null, null],
    (error) => [null, error?.name ?? "Error"],
  );
  if (app === running) call("reply", [number, ...reply]);
}
