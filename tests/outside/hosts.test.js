// The recipes of docs/embedding.md, in the programs that they are for.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { findActionlint, inVitePress, pythonProgram } from "../../tools/lib/outside.js";
import { inRoot, output } from "../../tools/lib/run.js";
import { serve } from "../../tools/lib/server.js";
import { assertWorks, boardIn, folder, host, it, open, site } from "../browser/harness.js";
import { textbook } from "../browser/textbook.js";

const SCRIPT = readFileSync(inRoot("dist/tromino.js"));

/** The code blocks under a heading of the docs. */
function recipe(heading) {
  const sections = readFileSync(inRoot("docs/embedding.md"), "utf8").split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}

function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
}

it("in MkDocs Material, boards work across instant navigation and keep its shortcut keys out", async (page) => {
  const source = path.join(folder, "course");
  const config = {
    site_name: "Course",
    site_url: `${site.url}course/site/`,
    theme: { name: "material", font: false, features: ["navigation.instant"] },
    extra_javascript: ["tromino.js"],
  };
  writeFiles(source, {
    "mkdocs.yml": JSON.stringify(config),
    "docs/tromino.js": SCRIPT,
    "docs/index.md": '# Home\n\n<tromino-board k="2"></tromino-board>\n\n[Onward](week.md)\n',
    "docs/week.md": '# Week\n\n<tromino-board k="4"></tromino-board>\n',
  });
  output(pythonProgram("mkdocs"), ["build", "--quiet"], { cwd: source });

  await page.goto(config.site_url, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  for (const [k, go] of [
    [4, () => page.getByRole("link", { name: "Onward" }).click()],
    [2, () => page.goBack()],
  ]) {
    await go();
    await page.locator(`tromino-board[k="${k}"]`).waitFor();
    const board = await boardIn(page);
    await board.click(3, 2);
    // MkDocs opens its search on S, which pans the board.
    await board.keys("s", "ArrowUp");
    assert.deepEqual(await board.matrix(), textbook(k, 2, 2).matrix);
  }
  assert.ok(await page.evaluate(() => window.sameDocument));
});

it("in Sphinx, the recipe gives a working board", async (page) => {
  const [config, element] = recipe("Sphinx");
  const cwd = path.join(folder, "sphinx");
  writeFiles(cwd, { "conf.py": config, "index.rst": `Week\n====\n\n${element}`, "_static/tromino.js": SCRIPT });
  output(pythonProgram("sphinx-build"), ["-q", "-W", ".", "site"], { cwd });
  const board = await open(page, `${site.url}sphinx/site/index.html`);
  assert.deepEqual(await board.special(), [1, 2]);
  await assertWorks(board);
});

it("in VitePress, boards work across navigation and follow the site's dark switch", async (page) => {
  // Its pages import Vue, so they have to lie beside its packages.
  const source = inVitePress("course");
  rmSync(source, { recursive: true, force: true });
  writeFiles(source, {
    ".vitepress/config.mjs": recipe("VitePress")[0],
    "public/tromino.js": SCRIPT,
    "public/favicon.ico": "",
    "index.md": "# Home\n\n<tromino-board><p>Fallback</p></tromino-board>\n\n[Onward](week.md)\n",
    "week.md": '# Week\n\n<tromino-board k="4" :row="2" :lang="undefined"></tromino-board>\n',
  });
  output(inVitePress("node_modules/.bin/vitepress"), ["build"], { cwd: source });
  const built = await serve(path.join(source, ".vitepress/dist"));
  try {
    await page.goto(built.url, { waitUntil: "networkidle" });
    const board = await boardIn(page);
    await assertWorks(board);
    for (const theme of ["dark", "light"]) {
      await page.getByRole("switch").click();
      await board.element.locator(`.app.${theme}`).waitFor();
    }
    await page.getByRole("link", { name: "Onward" }).click();
    await page.getByRole("heading", { name: "Week" }).waitFor();
    const next = await boardIn(page);
    assert.deepEqual(await next.matrix(), textbook(4, 2, 1).matrix);
    await next.click(9, 9);
    assert.deepEqual([await next.special(), await page.getByRole("alert").count()], [[9, 9], 0]);
  } finally {
    await built.close();
  }
});

it("in IPython, the Jupyter cell gives a board with its settings", async (page) => {
  const cell = `${recipe("Jupyter")[0].replace(/^HTML/m, "shown = HTML")}print(shown._repr_html_())`;
  const env = { ...process.env, IPYTHONDIR: path.join(folder, "ipython") };
  await page.goto(host(output(pythonProgram("ipython"), ["-c", cell], { cwd: folder, env }), ""));
  const board = await boardIn(page.frameLocator("iframe"));
  assert.deepEqual(await board.matrix(), textbook(4, 2, 9).matrix);
  await board.click(5, 2);
  assert.deepEqual(await board.special(), [5, 2]);
});

test("actionlint accepts the workflows", () => {
  assert.equal(output(findActionlint(), [".github/workflows/pages.yml", ".github/workflows/test.yml"]), "");
});
