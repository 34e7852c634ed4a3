// Reads esbuild's options as JSON, and prints each entry point's output file as JSON.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

// As it loads, uPlot hands `navigator.language` to `Intl`. On Linux that can be "C", which `Intl`
// refuses. The page's own language is always valid, and is the one that the player has chosen.
/** @type {import("esbuild").Plugin} */
const chartLanguage = {
  name: "chart language",
  setup: ({ onLoad }) =>
    onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => {
      const parts = readFileSync(path, "utf8").split("nav.language");
      if (parts.length !== 2) throw new Error("uPlot no longer reads nav.language exactly once");
      return { contents: parts.join("document.documentElement.lang") };
    }),
};

/** @type {import("esbuild").BuildOptions & {metafile: true}} */
const options = {
  bundle: true,
  minify: true,
  preserveSymlinks: true,
  plugins: [chartLanguage],
  charset: "utf8",
  target: ["chrome112", "firefox121", "safari16.4"],
  ...JSON.parse(readFileSync(0, "utf8")),
  metafile: true,
};
const { metafile } = await build(options);
const entries = Object.entries(metafile.outputs).flatMap(([output, { entryPoint }]) =>
  entryPoint ? [[basename(entryPoint), basename(output)]] : [],
);
console.log(JSON.stringify(Object.fromEntries(entries)));
