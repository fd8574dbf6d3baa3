/**
 * Fails if a script or a style sheet uses what the oldest browsers in support.js lack.
 *
 *     node scripts/browser_support/check.js FOLDER...
 */

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { API } from "typescript/sync";
import { usesInScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { browsersWithout } from "./support.js";

const paths = process.argv
  .slice(2)
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name)),
  );
const scripts = paths.filter((path) => path.endsWith(".js"));
const styles = paths.filter((path) => path.endsWith(".css"));

const typescript = new API();
const program = typescript.createProgram(scripts, {
  allowJs: true,
  checkJs: true,
  strict: true,
  // The newest, so that a name that is too new is still known.
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
  types: [],
  paths: { "/static/*": [resolve("src/oraksil/web/static/*")] },
});
const { checker } = program.getProject();

function report(path, uses) {
  for (const { line, feature, prefixes, fault } of uses) {
    const lacking = feature ? browsersWithout(feature, prefixes).join(", ") : "";
    if (!(fault || lacking)) continue;
    console.log(`${relative(".", path)}:${line}: ${fault ?? `${feature} is not in ${lacking}`}`);
    process.exitCode = 1;
  }
}

for (const path of scripts) report(path, usesInScript(program.getSourceFile(path), checker));
for (const path of styles) report(path, usesInStyles(readFileSync(path, "utf8")));
typescript.close();
