// node in-pyodide.mjs LIBRARY.zip SCRIPT.py [ARGUMENT...]
// Runs a script in Pyodide, starting in a mount of the current folder.

import { loadPyodide } from "pyodide";

// Node would print the line at fault, and Pyodide's one line is over a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const [stdLibURL, ...argv] = process.argv.slice(2);
const corpus = process.env.MINESWEEPER_CORPUS;
const pyodide = await loadPyodide({
  stdLibURL,
  // A fixed hash seed makes the same sources compile to the same bytes. Debug ranges, the column
  // numbers for tracebacks, would add a tenth to the bytecode.
  env: {
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0",
    PYTHONNODEBUGRANGES: "1",
    ...(corpus && { MINESWEEPER_CORPUS: "/corpus" }),
  },
});
pyodide.mountNodeFS("/project", process.cwd());
if (corpus) pyodide.mountNodeFS("/corpus", corpus);
pyodide.FS.chdir("/project");
pyodide.globals.set("argv", pyodide.toPy(argv));
process.exitCode = pyodide.runPython(`
import sys, traceback
sys.argv, status = argv, 0
try:
    with open(argv[0], "rb") as script:
        exec(compile(script.read(), argv[0], "exec"), {"__name__": "__main__"})
except SystemExit as stop:
    status = int(stop.code or 0)
except BaseException:
    traceback.print_exc()
    status = 1
status
`);
