import { expect, test } from "vitest";
import { refusal, solved } from "../../test/sketches.js";

const { PI } = Math;
const svg = (body: string, page = 'width="100mm" height="100mm" viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${page}>${body}</svg>`;
const sketch = (text: string, more = {}) =>
  [{ shapes: [{ type: "file", file: "a.SVG", ...more }] }, { "a.SVG": text }] as const;
const tile = '<rect width="4" height="2"/>';

test.each<[string, number, number[]]>([
  ['<rect x="1" y="2" width="10%" height="6" rx="2" ry="1"/>', 60 - 2 * (4 - PI), [1, -8, 11, -2]],
  ['<circle r="3" transform="translate(5) scale(2,1)"/>', 18 * PI, [-1, -3, 11, 3]],
  [`<g transform="rotate(90 4 0)">${tile}</g>`, 8, [2, 0, 4, 4]],
  [`<g transform="skewX(45)">${tile}</g>`, 8, [0, -2, 6, 0]],
  ['<path d="M0 0a1 1 0 0110 0z"/>', 12.5 * PI, [0, 0, 10, 5]],
  ['<path d="M4 0A4 2 0 1 0 0 2L0 0z"/>', 6 * PI, [-4, -2, 4, 2]],
  ['<path d="M0 0q3 8 6 0"/>', 16, [0, -4, 6, 0]],
  ['<path d="M0 0h9v9H0zm1 1h2v2h-2z"/>', 77, [0, -9, 9, 0]],
  ['<polygon points="0,0 4,0 0,3" fill="none"/>', 6, [0, -3, 4, 0]],
  [`<defs><g id="t">${tile}</g></defs><use xlink:href="#t" x="10"/>`, 8, [10, -2, 14, 0]],
  [
    `<symbol id="s" viewBox="0 0 4 2">${tile}</symbol><use href="#s" width="8" height="8"/>`,
    32,
    [0, -6, 8, -2],
  ],
  [
    `<style>.h{display:none}</style>${tile}<circle class="h" r="9"/><g visibility="hidden"><circle r="8"/></g>`,
    8,
    [0, -2, 4, 0],
  ],
  [`${tile}<path d="M-9-9h24v24H-9z" fill="none"/>`, 8, [0, -2, 4, 0]],
])("reads %s", async (body, area, box) => {
  expect(await solved(...sketch(svg(body)))).toMatchObject({
    area: expect.closeTo(area, 7),
    box: box.map((value) => expect.closeTo(value, 7)),
  });
});

test.each([
  ['width="1in" height="9in" viewBox="0 0 4 4"', undefined, 25.4],
  ['height="72pt" viewBox="0 0 8 4"', undefined, 25.4],
  ['width="10mm" height="10mm" viewBox="0 0 40 40"', "mm", 1],
  ['width="10cm" height="10cm"', undefined, 25.4 / 24],
  ['width="96" height="96" viewBox="0 0 4 4"', "px", 25.4],
  ['width="100%" viewBox="0 0 4 4"', "cm", 40],
])("a page of %s scales the shapes", async (page, units, width) => {
  const { box, diagnostics } = await solved(...sketch(svg(tile, page), { units }));
  expect(box[2]).toBeCloseTo(width, 9);
  expect(diagnostics).toEqual([]);
});

test("text is left out with a warning", async () => {
  const { diagnostics } = await solved(...sketch(svg(`${tile}<text>A</text>`)));
  expect(diagnostics[0]?.message).toContain("1 <text>");
});

const doubling = Array.from(
  { length: 40 },
  (_, at) => `<g id="g${at + 1}"><use href="#g${at}"/><use href="#g${at}"/></g>`,
);

test.each([
  [svg(tile, 'width="96px"'), "does not state its units"],
  [svg('<g id="a"><use href="#a"/></g>'), "contains itself"],
  [svg(`<g id="g0"/>${doubling.join("")}`), "expands to over"],
  [svg('<use href="other.svg#a"/>'), "is not in the file"],
  [svg('<path d="M0 0 L1 x"/>'), "bad <path> on line 1"],
  [svg('<circle r="2em"/>'), 'r="2em"'],
  [svg(tile).slice(0, -3), "not a sound SVG file"],
])("refuses bad file %#", async (text, message) => {
  expect((await refusal(...sketch(text)))?.message).toContain(message);
});
