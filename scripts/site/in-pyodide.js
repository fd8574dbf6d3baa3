/** Runs a function of a Python file in Pyodide, whose bytecode no other Python can write. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, folder, script, step] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
const python = await loadPyodide();
python.mountNodeFS("/work", folder);
python.runPython(`${readFileSync(script, "utf8")}\n${step}()`);
