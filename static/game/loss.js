// A losing click is judged at once. What takes longer to work out is asked for here, afterwards.

import { afterPaint, think } from "../engine/think.js";
import { currentState, onState, showVerdict } from "./live.js";

let asking = new AbortController();

export function explainLosses() {
  onState(async ({ result, cells }, previous) => {
    if (!result) asking.abort();
    const question = result?.loss?.question;
    if (!question || previous?.result) return;
    asking = new AbortController();
    const { signal } = asking;
    await afterPaint();
    if (signal.aborted) return;
    const { answer } = await think("judge", cells.length, question, signal);
    if (answer && !signal.aborted && currentState().result) showVerdict(answer);
  });
}
