import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { inRoot, inTarget, output } from "../../tools/lib/run.js";
import { boardIn, folder, host, it, open, site } from "../browser/harness.js";
import { asText, textbook } from "../browser/textbook.js";

const USE = `import "tromino";
import type { CheckReport } from "tromino";
const board = document.createElement("tromino-board");
board.k = 2;
board.addEventListener("tromino-change", ({ detail }) => detail.row.toFixed());
export const report: Promise<CheckReport> = board.check("0");
// @ts-expect-error
board.mode = "play";
document.body.append(board);
`;

it("the tarball installs elsewhere: both files work, a bundler gets the element and its types, and Node is unharmed", async (page) => {
  const cwd = path.join(folder, "consumer");
  mkdirSync(cwd);
  // The build has just run. Running it again would rewrite dist/ while other tests read it.
  output("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd]);
  const [tarball] = readdirSync(cwd);
  writeFileSync(path.join(cwd, "package.json"), '{"type": "module"}');
  writeFileSync(path.join(cwd, "use.ts"), USE);
  output("npm", ["install", "--offline", `./${tarball}`], { cwd });

  assert.equal(
    output(process.execPath, ["--input-type=module", "-e", 'import "tromino"; console.log(typeof customElements)'], {
      cwd,
    }),
    "undefined\n",
  );
  output(inRoot("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", "--types", "", "use.ts"], {
    cwd,
  });
  buildSync({ absWorkingDir: cwd, entryPoints: ["use.ts"], bundle: true, minify: true, outfile: "bundle.js" });
  await page.goto(host('<script src="consumer/bundle.js"></script>', ""));
  assert.deepEqual(await (await boardIn(page)).matrix(), textbook(2, 0, 1).matrix);
  assert.deepEqual(
    await (await open(page, `${site.url}consumer/node_modules/tromino/dist/tromino.html`)).matrix(),
    textbook(3, 0, 1).matrix,
  );
});

test("the packaged crate installs a working command", () => {
  output("cargo", ["package", "--locked", "--allow-dirty", "--no-verify", "-p", "tromino"]);
  const crate = readdirSync(inTarget("package")).find((name) => name.endsWith(".crate"));
  output("tar", ["-xzf", inTarget("package", crate), "-C", folder]);
  output("cargo", [
    "install",
    "--debug",
    "--locked",
    "--path",
    path.join(folder, path.basename(crate, ".crate")),
    "--root",
    folder,
    "--target-dir",
    inTarget("installed"),
  ]);
  assert.equal(output(path.join(folder, "bin/tromino"), ["solve", "2 0 1"]), asText(textbook(2, 0, 1).matrix));
});
