// `tercet engine --pyodide`: carries lines between standard streams and a session in Pyodide.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { startPyodide } from "./pyodide.mjs";

const [runtime, packageDirectory, game, weights] = process.argv.slice(2);
const pyodide = await startPyodide(runtime);
pyodide.mountNodeFS("/engine/tercet", packageDirectory);
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/engine')");
if (weights) pyodide.FS.writeFile("/weights.bin", readFileSync(weights));
const session = pyodide.pyimport("tercet.cli.protocol").Session(game, weights && "/weights.bin");
const step = pyodide.runPython("lambda session: '\\n'.join(session.step())");

let wake = () => {};
/** @param {string} line */
function receiveLine(line) {
  session.receive(line);
  wake();
}
createInterface({ input: process.stdin })
  .on("line", receiveLine)
  .on("close", () => receiveLine("quit"));

while (!session.finished) {
  if (session.busy) {
    const output = step(session);
    if (output) console.log(output);
    await setImmediate();
  } else {
    await new Promise((resolve) => {
      wake = () => resolve(null);
    });
  }
}
process.stdin.destroy();
