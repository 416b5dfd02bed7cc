// Installs the wheel in DIRECTORY, with library.zip as the standard library, and runs script.py.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [directory] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: join(directory, "library.zip") });
pyodide.mountNodeFS("/work", directory);
pyodide.pyimport("wheel_unpacker").register_unpacker();
const wheelName = readdirSync(directory).find((name) => name.endsWith(".whl"));
await pyodide.pyimport("micropip").install.callKwargs(`emfs:/work/${wheelName}`, { deps: false });
pyodide.runPython(readFileSync(join(directory, "script.py"), "utf8"));
