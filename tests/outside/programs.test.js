// The programs that Learn hands out, in real compilers.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { output } from "../../tools/lib/run.js";
import { app, folder, it, open, tromino } from "../browser/harness.js";

const ORDER = "tr,tl,br,bl";
const inFolder = (program, args, input) => output(program, args, { cwd: folder, input });

/** Saves the whole program as the panel shows it, and gives its lines. */
async function saveProgram(board, language, file) {
  await board.press(language);
  const text = await board.element.getByRole("textbox", { name: /It reads k/ }).inputValue();
  writeFileSync(path.join(folder, file), text);
  return text.split("\n");
}

it("the C++, Java and Python programs print what the command prints", async (page) => {
  const board = await open(page, app(`mode=learn&walk=code&order=${ORDER}`));
  await board.unfold("Language, and the whole program");
  await saveProgram(board, "C++", "main.cpp");
  await saveProgram(board, "Java", "Main.java");
  await saveProgram(board, "Python", "main.py");
  inFolder("g++", ["-Wall", "-Werror", "-o", "main", "main.cpp"]);
  inFolder("javac", ["Main.java"]);
  for (const input of ["0 0 0", "1 1 0", "3 5 2", "7 100 27"]) {
    const expected = tromino(["solve", "--order", ORDER, input]);
    for (const [program, ...args] of [["./main"], ["java", "Main"], ["python3", "main.py"]]) {
      assert.equal(inFolder(program, args, input), expected, `${program} on ${input}`);
    }
  }
});

/** Prints each line that `chessBoard` runs, with its arguments and the count of cells written before it. */
const TRACER = `
import json, runpy, sys
steps = []
def trace(frame, event, _):
    if frame.f_code.co_name != "chessBoard":
        return None
    if event in ("call", "line"):
        arguments = [frame.f_locals[name] for name in ("tr", "tc", "dr", "dc", "size")]
        written = sum(cell != 0 for row in frame.f_globals["board"] for cell in row)
        steps.append([frame.f_lineno, arguments, written])
    return trace
sys.settrace(trace)
runpy.run_path("main.py")
print(json.dumps(steps))
`;

it("the walk takes the steps that Python's own tracer sees", async (page) => {
  const board = await open(page, app(`k=3&row=5&col=2&mode=learn&walk=code&order=${ORDER}`));
  await board.unfold("Language, and the whole program");
  const lines = await saveProgram(board, "Python", "main.py");
  const traced = JSON.parse(inFolder("python3", ["-c", TRACER], "3 5 2").trim().split("\n").at(-1));
  const walked = await board.run(async (board) => {
    const steps = [];
    for (let step = 0; step <= board.stepCount; step++) {
      board.step = step;
      await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
      const cells = [...board.shadowRoot.querySelector(".stack tbody tr").cells].slice(0, 5);
      steps.push([
        board.shadowRoot.querySelector(".code [aria-current]").textContent,
        cells.map((cell) => Number(cell.textContent)),
        Array.from({ length: 64 }, (_, index) => board.tileAt(index >> 3, index & 7)).filter(Boolean).length,
      ]);
    }
    return steps;
  });
  // The tracer stops before a line, and the walk shows the board after it.
  const expected = traced.map(([line, call], index) => [lines[line - 1], call, traced[index + 1]?.[2] ?? 63]);
  assert.deepEqual(walked, expected);
});
