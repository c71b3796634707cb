import { suggest } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import type { Database, DbObject } from "./objects.js";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.+-]{0,199}$/u;

/** Throws unless a new object can have this name. BRL-CAD takes almost any, and then trips over it. */
export function expectName(name: string): void {
  if (NAME.test(name) && name !== "_GLOBAL") return;
  throw invalid(
    `${JSON.stringify(name.slice(0, 60))} cannot name an object.`,
    "Use up to 200 letters, digits and _ . + -, starting with a letter, a digit or _.",
  );
}

/** Any text as part of an object's name. */
export function nameLike(text: string): string {
  const plain = text.replace(/[^\p{L}\p{N}_.+-]+/gu, "_").slice(0, 80);
  return NAME.test(plain) && plain !== "_GLOBAL" ? plain : `_${plain}`;
}

/** Makes the function that gives names which are neither taken nor given before. */
export function namer(taken: Iterable<string> = []): (stem: string, ending?: string) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return (stem, ending = "") => {
    for (let count = (counts.get(stem + ending) ?? 0) + 1; ; count++) {
      const name = count > 1 ? `${stem}.${count}${ending}` : stem + ending;
      if (used.has(name)) continue;
      counts.set(stem + ending, count);
      used.add(name);
      return name;
    }
  };
}

/** The object of that name. If there is none, the fault names the nearest. */
export function objectNamed({ objects }: Pick<Database, "objects">, name: string): DbObject {
  const object = objects.get(name);
  if (object) return object;
  throw invalid(`There is no object ${JSON.stringify(name)}.`, suggest(name, objects.keys()));
}
