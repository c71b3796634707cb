import { type Random, seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { type Clash, mergeFields, type Settle } from "./fields.js";

type Item = { id: string; [field: string]: unknown };
type Step = (items: Item[]) => Item[];

const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);
const itemsOf = (ids: Iterable<string>): Item[] => [...ids].map((id) => ({ id, a: 0, b: 0 }));
const idsOf = (items: Item[]) => items.map(({ id }) => id);
const run = (items: Item[], steps: Step[]) => steps.reduce((list, step) => step(list), items);

function merge<Value>(base: Value, ours: Value, theirs: Value, side: "ours" | "theirs" = "ours") {
  const clashes: Clash[] = [];
  const settle: Settle = (clash) => {
    clashes.push(clash);
    return clash[side];
  };
  return { merged: mergeFields(base, ours, theirs, ["features"], settle) as Value, clashes };
}

/** Edits that touch only the given items, and the places next to them. */
function randomSteps(random: Random, own: string[], field: string, tag: string): Step[] {
  return Array.from({ length: random.integer(0, 5) }, (_, count): Step => {
    const [id, other, value] = [random.pick(own), random.pick(own), random.integer(1, 3)];
    const after = (items: Item[], anchor: string, item: Item) =>
      items.flatMap((one) => (one.id === anchor ? [one, item] : [one]));
    return random.pick<Step>([
      (items) => items.map((one) => (one.id === id ? { ...one, [field]: value } : one)),
      (items) => items.filter((one) => one.id !== id),
      (items) => after(items, id, { id: `${tag}${count}`, a: value }),
      (items) => {
        const [item, rest] = [
          items.find((one) => one.id === id),
          items.filter((one) => one.id !== id),
        ];
        return item && idsOf(rest).includes(other) ? after(rest, other, item) : items;
      },
    ]);
  });
}

test("edits to different stretches merge into what making one after the other gives", () => {
  const base = itemsOf("abcd|efgh");
  for (const seed of SEEDS) {
    const random = seededRandom(seed);
    const ours = randomSteps(random, [..."abcd"], "a", "our");
    const theirs = randomSteps(random, [..."efgh"], "b", "their");
    const expected = { merged: run(base, [...ours, ...theirs]), clashes: [] };
    expect(merge(base, run(base, ours), run(base, theirs)), `seed ${seed}`).toEqual(expected);
    expect(merge(base, run(base, theirs), run(base, ours)), `seed ${seed}`).toEqual(expected);
  }
});

test("of edits anywhere, none is lost without a conflict, and nothing is there twice", () => {
  const base = itemsOf("abcdef");
  const counts = { clean: 0, clashing: 0 };
  for (const seed of SEEDS) {
    const random = seededRandom(seed);
    const side = () =>
      run(base, randomSteps(random, idsOf(base), random.pick(["a", "b"]), random.pick(["x", "y"])));
    const [ours, theirs] = [side(), side()];
    const { merged, clashes } = merge(base, ours, theirs);
    const mirrored = merge(base, theirs, ours, "theirs");
    const ids = idsOf(merged);
    expect(new Set(ids).size, `seed ${seed}`).toBe(ids.length);
    expect(new Set(mirrored.merged), `seed ${seed}`).toEqual(new Set(merged));
    expect(mirrored.clashes).toHaveLength(clashes.length);
    counts[clashes.length > 0 ? "clashing" : "clean"]++;
    if (clashes.length > 0) continue;
    for (const side of [ours, theirs]) {
      for (const { id } of base) if (!idsOf(side).includes(id)) expect(ids).not.toContain(id);
      for (const item of side) {
        const old = base.find(({ id }) => id === item.id);
        const changed = Object.entries(item).filter(([key, value]) => old?.[key] !== value);
        if (changed.length > 0)
          expect(merged.find(({ id }) => id === item.id)).toMatchObject(
            Object.fromEntries(changed),
          );
      }
    }
    // Two items that all three have are in the order that a side changed them to, if one did.
    const common = idsOf(base).filter((id) => ids.includes(id));
    for (const [index, first] of common.entries()) {
      for (const second of common.slice(index + 1)) {
        const isSwapped = (items: Item[]) =>
          idsOf(items).indexOf(first) > idsOf(items).indexOf(second);
        expect(isSwapped(merged), `seed ${seed}`).toBe(isSwapped(ours) || isSwapped(theirs));
      }
    }
  }
  expect(Math.min(counts.clean, counts.clashing)).toBeGreaterThan(50);
});

test("two moves within one stretch are a conflict that gives both orders", () => {
  const { merged, clashes } = merge(itemsOf("abcde"), itemsOf("acbde"), itemsOf("adbce"), "theirs");
  expect(clashes).toMatchObject([
    { field: "features (order from b)", ours: [..."cbd"], theirs: [..."dbc"] },
  ]);
  expect(idsOf(merged)).toEqual([..."adbce"]);
});

test("what comes before a feature that both added stays before it", () => {
  expect(idsOf(merge(itemsOf("a"), itemsOf("axs"), itemsOf("aysz")).merged)).toEqual([..."axysz"]);
});

test("a size merges by axis, but a direction, another operation and a shared id do not", () => {
  const clashesOf = (base: object[], ours: object, theirs: object) =>
    merge<object[]>(base, [{ id: "f", ...ours }], [{ id: "f", ...theirs }]).clashes.map(
      ({ field }) => field,
    );
  expect(merge({ size: [1, 1, 1] }, { size: [2, 1, 1] }, { size: [1, 1, 3] }).merged).toEqual({
    size: [2, 1, 3],
  });
  expect(
    clashesOf([{ id: "f", axis: [0, 0, 1] }], { axis: [1, 0, 1] }, { axis: [0, 1, 1] }),
  ).toEqual(["features.f.axis"]);
  expect(clashesOf([{ id: "f", op: "cone" }], { op: "sphere" }, { op: "cone", at: 1 })).toEqual([
    "features.f",
  ]);
  expect(clashesOf([], { op: "hole", depth: 1 }, { op: "hole", at: 1 })).toEqual(["features.f"]);
});

test("a field may have the name of one that every object inherits", () => {
  expect(merge<object>({}, { constructor: 1 }, { toString: 2 })).toEqual({
    merged: { constructor: 1, toString: 2 },
    clashes: [],
  });
});
