import { isDeepStrictEqual } from "node:util";
import type { Author, Revision } from "@datumkit/cad";
import { groupBy } from "@datumkit/cad/engine";
import type { Content } from "../snapshots/version.js";
import type { Fields } from "./values.js";

/** A requirement with a name, so that it can be followed from one version to the next. */
export type Named = Fields & { id: string; owner: Author };

/** A design as it is compared and merged: every part of it has a name. */
export interface Outline extends Fields {
  requirements: Named[];
  /** For each thing that it is built from, a mark of that and all that that is built from. */
  sources: Record<string, string>;
  records: Fields;
}

const requirementsOf = ({ design }: Content) => (design.requirements ?? []) as Fields[];

const sortedText = (value: unknown) =>
  JSON.stringify(value, (_key, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** A changed requirement is looked for among this many, as they mostly keep their order. */
const NEAR = 16;

function takeLikest<Old extends { fields: Fields }>(left: Old[], fields: Fields): Old | undefined {
  const scores = left
    .slice(0, NEAR)
    .map(
      (old) =>
        Object.keys(fields).filter((key) => isDeepStrictEqual(fields[key], old.fields[key])).length,
    );
  return left.splice(scores.indexOf(Math.max(...scores)), 1)[0];
}

/**
 * Requirements have no ids. Each is named after its check, and in a later version that name goes
 * to an equal one, or else to the likest one of that check that is left over.
 */
function nameRequirements(base: Fields[], sides: Fields[][]): string[][] {
  const counts = new Map<unknown, number>();
  const fresh = ({ check }: Fields) => {
    const count = (counts.get(check) ?? 0) + 1;
    counts.set(check, count);
    return count === 1 ? String(check) : `${check}#${count}`;
  };
  const old = base.map((fields) => ({ fields, id: fresh(fields), text: sortedText(fields) }));
  const added = new Map<string, string[]>();
  const named = sides.map((side) => {
    const texts = side.map(sortedText);
    const equals = groupBy(old, ({ text }) => text);
    const matches = texts.map((text) => equals.get(text)?.shift());
    const isMatched = new Set(matches);
    const left = groupBy(
      old.filter((one) => !isMatched.has(one)),
      ({ fields }) => fields.check,
    );
    const repeats = new Map<string, number>();
    return side.map((fields, index) => {
      const match = matches[index] ?? takeLikest(left.get(fields.check) ?? [], fields);
      if (match) return match.id;
      // One that both sides have added gets the same name in both.
      const text = texts[index] as string;
      const repeat = repeats.get(text) ?? 0;
      repeats.set(text, repeat + 1);
      const ids = added.get(text) ?? [];
      added.set(text, ids);
      ids[repeat] ??= fresh(fields);
      return ids[repeat];
    });
  });
  return [old.map(({ id }) => id), ...named];
}

/** A design's pins, by what it refers to itself. Each group belongs together, and has a mark. */
export function sourceGroups(sources: Revision["sources"]) {
  const pins = Object.entries(sources).sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
  const groups = groupBy(pins, ([chain]) => JSON.parse(chain).slice(0, 2).join(" ") as string);
  return [...groups].map(([name, pins]) => ({
    name,
    pins,
    mark: pins.map(([, hash]) => hash.slice(0, 16)).join("+"),
  }));
}

/** The outlines of a design and of later versions of it. */
export function outlinesOf<Sides extends Content[]>(base: Content, ...sides: Sides) {
  const ids = nameRequirements(requirementsOf(base), sides.map(requirementsOf));
  return [base, ...sides].map(
    (content, side): Outline => ({
      parameters: {},
      bodies: {},
      assumptions: [],
      ...content.design,
      requirements: requirementsOf(content).map((fields, index) => ({
        id: ids[side]?.[index] as string,
        ...fields,
        owner: content.requirements[index]?.owner ?? "user",
      })),
      sources: Object.fromEntries(
        sourceGroups(content.sources).map(({ name, mark }) => [name, mark]),
      ),
      records: content.records,
    }),
  ) as [Outline, ...{ [Index in keyof Sides]: Outline }];
}
