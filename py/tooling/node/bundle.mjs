// Reads esbuild's options as JSON, and prints each entry point's output file as JSON.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions & {metafile: true}} */
const options = {
  bundle: true,
  minify: true,
  preserveSymlinks: true,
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
