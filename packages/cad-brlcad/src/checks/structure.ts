import { cross, type Diagnostic, dot, norm, show } from "@datumkit/cad/engine";
import { vectorsOf } from "../csg/solid.js";
import { twistOf } from "../csg/steps.js";
import { holdersOfRegions, referencesOf, usersOf } from "../database/graph.js";
import { type Database, type DbObject, isRegion } from "../database/objects.js";

/** A fault in one object. `key` tells it from others of its code, whatever the object is named. */
export type Flaw = Diagnostic & { feature: string; key: string };

/** A face that is no further from flat is only rounded off, as those of old files are. In millimetres. */
const FLAT = 0.01;

function shapeProblemOf(object: DbObject): string | undefined {
  const { type, values = {} } = object;
  if (!Object.values(values).flat().every(Number.isFinite)) return "a number that is not finite";
  if (type === "arb8" && twistOf(object) > FLAT)
    return `a face that is ${show(twistOf(object))} mm from flat`;
  const { H, A, B, C } = vectorsOf({ type, values });
  if (type === "ell" && !(Math.abs(dot(cross(A, B), C)) > 0)) return "no volume";
  return type === "tgc" && norm(H) === 0 ? "no height" : undefined;
}

/** The combinations that hold themselves, or lie between two that do. */
function cyclesOf({ objects }: Database, users: Map<string, string[]>): string[] {
  const membersOf = (name: string) => [...new Set(referencesOf(objects.get(name) as DbObject))];
  let left = new Set(objects.keys());
  // Objects are peeled off from below and then from above, until only rings remain.
  for (const [inward, outward] of [
    [membersOf, (name: string) => users.get(name) ?? []],
    [(name: string) => users.get(name) ?? [], membersOf],
  ] as const) {
    const known = left;
    const waiting = new Map(
      [...known].map((name) => [name, inward(name).filter((other) => known.has(other)).length]),
    );
    const free = [...known].filter((name) => waiting.get(name) === 0);
    for (const name of free) {
      for (const other of outward(name).filter((one) => known.has(one))) {
        waiting.set(other, (waiting.get(other) as number) - 1);
        if (waiting.get(other) === 0) free.push(other);
      }
    }
    left = new Set([...known].filter((name) => waiting.get(name) !== 0));
  }
  return [...left];
}

/** What is wrong with a database's objects and the links between them. It needs no BRL-CAD. */
export function flawsOf(database: Database): Flaw[] {
  const { objects } = database;
  const users = usersOf(database);
  const flaws: Flaw[] = [];
  const noter =
    (severity: Flaw["severity"], code: string, hint: string) =>
    (feature: string, problem: string, key = "") =>
      flaws.push({ code, severity, feature, message: `"${feature}" ${problem}.`, hint, key });
  const missing = noter(
    "error",
    "missing-member",
    "Make that object, or remove it from its users first.",
  );
  const cycle = noter("error", "cycle", "Remove the member that leads back to it.");
  const malformed = noter("error", "invalid-solid", "Correct its numbers.");
  const empty = noter("warning", "empty-combination", "Give it a member, or remove it.");
  const nested = noter("warning", "nested-region", "Gather regions in a group, not in a region.");

  const holding = holdersOfRegions(database, users);
  for (const object of objects.values()) {
    const { name, type, tree, values } = object;
    const members = [...new Set(referencesOf(object))];
    for (const member of members.filter((one) => !objects.has(one)))
      missing(name, `refers to "${member}", which does not exist`, member);
    const problem = shapeProblemOf(object);
    if (problem) malformed(name, `has ${problem}`, JSON.stringify(values));
    if (type === "comb" && !tree) empty(name, "has no members");
    const inner = isRegion(object) && members.find((member) => holding.has(member));
    if (inner) nested(name, `is a region, and so is something in its member "${inner}"`);
  }
  for (const name of cyclesOf(database, users)) cycle(name, "holds itself");
  return flaws;
}

/** The flaws that one database has beyond those of another. */
export function newFlawsOf(before: Database, after: Database): Flaw[] {
  const old = flawsOf(before);
  const wholeOf = ({ code, key, feature }: Flaw) => JSON.stringify([code, key, feature]);
  const kindOf = ({ code, key }: Flaw) => `${code} ${key}`;
  const known = new Set(old.map(wholeOf));
  const now = flawsOf(after);
  const remaining = new Set(now.map(wholeOf));
  // A flaw that went with one name and came with another was only renamed.
  const gone = old.filter((flaw) => !remaining.has(wholeOf(flaw))).map(kindOf);
  return now.filter((flaw) => {
    if (known.has(wholeOf(flaw))) return false;
    const at = gone.indexOf(kindOf(flaw));
    if (at >= 0) gone.splice(at, 1);
    return at < 0;
  });
}
