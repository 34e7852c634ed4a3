// Where a finished game's time and clicks went.

import { onView } from "../engine/engine.js";
import { words } from "../i18n/i18n.js";
import { all, byId, make, setText } from "../ui/dom.js";
import { drawFigures } from "../ui/figures.js";
import { Chart, paceChart } from "./charts.js";

export { default as markup } from "./breakdown.html";

export function connect() {
  const chart = new Chart(byId("pace-chart"));
  // A link may put another game on the board while this is open.
  const dialog = /** @type {HTMLDialogElement} */ (byId("breakdown-dialog"));
  addEventListener("hashchange", () => dialog.close());
  onView("paces", (paces) => (paces.length ? chart.draw(paceChart(paces)) : chart.clear()));
  onView(
    "breakdown",
    ({ figures, rank, steps, aboutSteps, clicks: [fewest, ...losses], buttons }) => {
      drawFigures(byId("breakdown-figures"), figures);
      byId("breakdown-rank").textContent = words(rank);
      all("#time-spent tbody")[0].replaceChildren(...steps.map(stepRow));
      byId("time-spent").hidden = !steps.length;
      setText(byId("about-steps"), words(aboutSteps));
      const lines = losses.map((loss) => make("small", {}, words(loss)));
      byId("fewest").replaceChildren(words(fewest), ...lines);
      byId("mark-lost").hidden = !buttons.includes("mark-lost");
      byId("way-buttons").hidden = !buttons.includes("watch-way");
    },
  );
}

/** @param {import("../engine/app.js").TimeSpent} spent */
function stepRow({ step, share, moves, inAll, perMove }) {
  const bar = make("i");
  bar.style.width = share;
  const cells = [bar, String(moves), words(inAll), words(perMove)].map((cell) =>
    make("td", {}, cell),
  );
  const name = make("th", { scope: "row" }, words(step));
  return make("tr", {}, name, ...cells);
}
