import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { expect, test } from "vitest";
import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };

const shapeOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);

test("German has each text, with the same places to fill", () => {
  expect(shapeOf(de)).toEqual(shapeOf(en));
});

test("each example has a title", () => {
  const pictures = readdirSync(new URL("../../../../../docs/gallery", import.meta.url));
  expect(Object.keys(en)).toEqual(
    expect.arrayContaining(pictures.map((file) => `example.${parse(file).name}`)),
  );
});

test("nothing is called done", () => {
  expect(Object.values(en).filter((text) => /\bdone\b/i.test(text))).toEqual([]);
  expect(Object.values(de).filter((text) => /\b(fertig|erledigt)\b/i.test(text))).toEqual([]);
});
