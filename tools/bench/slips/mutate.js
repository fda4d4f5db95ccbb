// Makes every one-slip copy of a C++ program, by changing its text. It knows nothing of the checker's model.
//
// Comments in the program say what may change: `// names:` lists the variables for places and sizes, `// numbers:`
// the tile's number and the counter, and `// special:` the special square. `// quadrant:` starts a quadrant's lines.

/** @typedef {{kind: string, quadrant: string, line: string, source: string}} Mutant */
/** @typedef {{names: string[], numbers: string[], special: string[]}} Vocabulary */
/** @typedef {[kind: string, tokens: string[]]} Change */

const RELATIONS = ["<", "<=", ">", ">="];
/** @type {Record<string, string>} */
const OPPOSITES = { "&&": "||", "||": "&&", "+": "-", "-": "+" };

/** @param {string} source @returns {Mutant[]} */
export function mutants(source) {
  /** @param {string} key */
  const listed = (key) => source.match(`// ${key}: (.*)`)?.[1].split(" ") ?? [];
  const vocabulary = { names: listed("names"), numbers: listed("numbers"), special: listed("special") };
  const lines = source.split("\n");
  /** @type {Map<string, Mutant>} */
  const bySource = new Map();
  let quadrant = "none";
  for (const [index, text] of lines.entries()) {
    const marker = text.match(/\/\/ quadrant: (\w+)/);
    if (marker) quadrant = marker[1];
    if (marker || quadrant === "none") continue;
    const tokens = text.match(/\w+|[<>]=|&&|\|\||\S/g) ?? [];
    for (const [kind, changed] of changes(tokens, vocabulary)) {
      const line = changed.join(" ");
      const mutated = lines.map((other, at) => (at === index ? line : other)).join("\n");
      if (line !== tokens.join(" ")) bySource.set(mutated, { kind, quadrant, line, source: mutated });
    }
  }
  return [...bySource.values()];
}

/** @param {string[]} tokens one line @param {Vocabulary} vocabulary @returns {Generator<Change>} */
function* changes(tokens, { names, numbers, special }) {
  const variables = [...names, ...numbers];
  /** @param {number} start @param {number} count @param {string[]} added */
  const spliced = (start, count, ...added) => [...tokens.slice(0, start), ...added, ...tokens.slice(start + count)];
  /** @param {number} at */
  const isSign = (at) => tokens[at] === "+" || tokens[at] === "-";

  for (const [at, token] of tokens.entries()) {
    if (RELATIONS.includes(token)) for (const other of RELATIONS) yield ["comparison", spliced(at, 1, other)];
    if (token in OPPOSITES) yield [isSign(at) ? "offset" : "comparison", spliced(at, 1, OPPOSITES[token])];
    if (isSign(at)) yield ["offset", spliced(at, 2)];
    if (token === "+") yield ["offset", spliced(at - 1, 2)];
    if (/^\d$/.test(token) && tokens[at - 1] === "[")
      for (const other of ["0", "1", "2", "3"]) yield ["name", spliced(at, 1, other)];
    for (const other of variables.includes(token) ? variables : [])
      yield [numbers.includes(token) === numbers.includes(other) ? "name" : "mix-up", spliced(at, 1, other)];
    if ((variables.includes(token) || token === "1") && !isSign(at + 1))
      for (const sign of ["+", "-"]) yield ["offset", spliced(at + 1, 0, sign, "1")];
  }
  if (tokens.at(-1) === ";") yield ["line", [";"]];
  const commas = tokens.flatMap((token, at) => (token === "," ? [at] : []));
  if (commas.length === 4) yield ["line", spliced(commas[1] + 1, commas[3] - commas[1] - 1, special.join(" , "))];
}
