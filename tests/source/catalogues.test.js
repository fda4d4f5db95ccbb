import assert from "node:assert/strict";
import { test } from "node:test";
import { sources } from "./files.js";

const catalogues = new Map(
  [...sources("www/i18n", /\.json$/), ...sources("src", /\.json$/)].map(([file, text]) => [file, JSON.parse(text)]),
);
const english = [...catalogues].filter(([file]) => file.endsWith("en.json"));
const names = (template) => [...new Set(template.match(/(?<=\{)@?[\w-]+/g))].sort();

test("neither language lacks a string or an argument", () => {
  assert.equal(english.length, catalogues.size / 2);
  for (const [file, en] of english) {
    const zh = catalogues.get(file.replace("en.json", "zh.json"));
    assert.deepEqual(Object.keys(zh), Object.keys(en), file);
    for (const [code, template] of Object.entries(en)) assert.deepEqual(names(zh[code]), names(template), code);
  }
});

test("a Chinese sentence is in Chinese", () => {
  for (const [file, en] of english) {
    const zh = catalogues.get(file.replace("en.json", "zh.json"));
    for (const code of Object.keys(en).filter((code) => /[a-z]{3} [a-z]{3}/i.test(en[code])))
      assert.match(zh[code], /\p{Script=Han}/u, code);
  }
});

test("every code that the source names has a string", () => {
  const known = new Set(english.flatMap(([, catalogue]) => Object.keys(catalogue)));
  const code = [...sources("www", /\.jsx?$/), ...sources("src", /\.rs$/)].map(([, text]) => text).join("\n");
  const named = [...code.matchAll(/\b(?:t|message|Message::new)\("([\w.-]+)"/g)].map(([, name]) => name);
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((name) => !known.has(name)),
    [],
  );
});
