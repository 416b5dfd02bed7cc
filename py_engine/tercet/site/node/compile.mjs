// Calls one function of compile.py inside Pyodide, with the work directory mounted at /work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { startPyodide } from "./pyodide.mjs";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [runtime, workDirectory, functionName] = process.argv.slice(2);
setFlagsFromString("--liftoff-only"); // The run ends before optimising the WebAssembly would pay.
const pyodide = await startPyodide(runtime, {
  stdLibURL: join(workDirectory, "library.zip"),
  // Tracebacks keep their line numbers, but not their columns.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/work", workDirectory);
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
await pyodide.globals.get(functionName)();
