// Fairy-Stockfish as a UAI engine. The argument is the directory in which npm has installed
// fairy-stockfish-nnue.wasm.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const require = createRequire(resolve(process.argv[2], "package.json"));
const wasmBinary = readFileSync(require.resolve("fairy-stockfish-nnue.wasm/stockfish.wasm"));
const engine = await require("fairy-stockfish-nnue.wasm/stockfish.js")({ wasmBinary });

/** @type {(line: string) => void} */
let onLine = () => {};
engine.addMessageListener((/** @type {string} */ line) => onLine(line));

/** @type {(command: string, keyword: string) => Promise<string>} */
function sendAndWait(command, keyword) {
  return new Promise((resolve) => {
    onLine = (line) => line.startsWith(keyword) && resolve(line);
    engine.postMessage(command);
  });
}

/** @type {Record<string, string>} */
const PIECES = { x: "P", o: "p", "-": "*" };

await sendAndWait("uci", "uciok");
engine.postMessage("setoption name UCI_Variant value ataxx");
engine.postMessage("position startpos");
await sendAndWait("go movetime 2000", "bestmove"); // Until the wasm is fully compiled.

for await (const line of createInterface({ input: process.stdin })) {
  const [command, , board, side, clock, number] = line.split(" ");
  if (command === "uai") console.log("uaiok");
  if (command === "uainewgame") engine.postMessage("ucinewgame");
  if (command === "isready") console.log(await sendAndWait(line, "readyok"));
  if (command === "go") console.log((await sendAndWait(line, "bestmove")).replace("P@", ""));
  if (command === "quit") break;
  if (command === "position") {
    const fen = `${board.replace(/[xo-]/g, (piece) => PIECES[piece])} ${side === "x" ? "w" : "b"}`;
    engine.postMessage(`position fen ${fen} - - ${clock} ${number}`);
  }
}
process.exit();
