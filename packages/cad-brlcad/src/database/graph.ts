import { listed, suggest } from "@datumkit/cad";
import { append, compose, IDENTITY, invalid, type Transform } from "@datumkit/cad/engine";
import { objectNamed } from "./names.js";
import {
  type Database,
  type DbObject,
  isRegion,
  type Leaf,
  leavesOf,
  MOST_DEPTH,
  type Tree,
  tooDeep,
  transformOf,
} from "./objects.js";

type Objects = Pick<Database, "objects">;

/** One use of an object, reached from a top one. */
export interface Placement {
  /** Such as `car/axle/wheel.r#2`, where `#2` is the second use of that name in its parent. */
  path: string;
  object: DbObject;
  /** From the object's coordinates to those of the first object on the path. */
  transform: Transform;
  /** Left out for the first. */
  within?: { parent: Placement; leaf: Leaf };
}

const MOST_PLACEMENTS = 20_000;
const NOT_SOLID = [
  "data",
  "sketch",
  "annot",
  "datum",
  "grip",
  "joint",
  "constraint",
  "script",
  "material",
  "binunif",
  "pnts",
];

/** The names that an object refers to. */
export function referencesOf({ tree, sketch }: DbObject): string[] {
  return sketch ? [sketch] : leavesOf(tree).map(({ name }) => name);
}

/** For each name, the objects that refer to it. */
export function usersOf({ objects }: Objects): Map<string, string[]> {
  const users = new Map<string, string[]>();
  for (const object of objects.values())
    for (const name of new Set(referencesOf(object))) append(users, name, object.name);
  return users;
}

/** Some names, and all that can be reached from them. */
export function closureOf(names: Iterable<string>, next: (name: string) => string[] | undefined) {
  const reached = new Set(names);
  for (const name of reached) for (const other of next(name) ?? []) reached.add(other);
  return reached;
}

/** Some objects' names, and those of all that they are made of. */
export function contentsOf({ objects }: Objects, names: Iterable<string>): Set<string> {
  return closureOf(names, (name) => {
    const object = objects.get(name);
    return object && referencesOf(object);
  });
}

/** The names of the regions, and of all that holds one. */
export function holdersOfRegions(database: Objects, users = usersOf(database)): Set<string> {
  const regions = [...database.objects.values()].filter(isRegion).map(({ name }) => name);
  return closureOf(regions, (name) => users.get(name));
}

/** An object where it is defined. */
export function alone(object: DbObject): Placement {
  return { path: object.name, object, transform: IDENTITY };
}

/** The objects with a shape that nothing refers to. */
export function topsOf(database: Objects): Placement[] {
  const users = usersOf(database);
  return [...database.objects.values()]
    .filter(({ name, type }) => !users.has(name) && !NOT_SOLID.includes(type))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(alone);
}

/** The members of a combination that exist. */
function membersOf({ objects }: Objects, parent: Placement): Placement[] {
  const uses = new Map<string, number>();
  return leavesOf(parent.object.tree).flatMap((leaf) => {
    const object = objects.get(leaf.name);
    const use = (uses.get(leaf.name) ?? 0) + 1;
    uses.set(leaf.name, use);
    if (!object) return [];
    const path = `${parent.path}/${leaf.name}${use > 1 ? `#${use}` : ""}`;
    const transform = leaf.matrix
      ? compose(transformOf(leaf.matrix), parent.transform)
      : parent.transform;
    return { path, object, transform, within: { parent, leaf } };
  });
}

/** A placement and those above it, from the top down. */
export function lineOf(placement: Placement): Placement[] {
  const line = [placement];
  for (let up = placement.within; up; up = up.parent.within) line.push(up.parent);
  return line.reverse();
}

/** The placement at a path. A bare name is that object where it is defined. */
export function placementAt(database: Objects, path: string): Placement {
  const whole = database.objects.get(path);
  if (whole) return alone(whole);
  const [first = "", ...rest] = path.split("/").filter(Boolean);
  return rest.reduce(
    (parent, step) => {
      const members = membersOf(database, parent);
      const ends = members.map((member) => member.path.slice(parent.path.length + 1));
      const found = members[ends.indexOf(step.replace(/#1$/, ""))];
      if (found) return found;
      throw invalid(`"${parent.path}" has no member "${step}".`, suggest(step, ends));
    },
    alone(objectNamed(database, first)),
  );
}

const onlyJoins = (tree: Tree | undefined): boolean =>
  !tree || !("op" in tree) || (tree.op === "u" && tree.parts.every(onlyJoins));

/** Whether an object only gathers others. */
export function isGroup(object: DbObject): boolean {
  return object.type === "comb" && !isRegion(object) && onlyJoins(object.tree);
}

/** The parts under some placements: each region, and each solid that is in none. Air is left out. */
export function partsOf(database: Objects, roots: readonly Placement[]): Placement[] {
  const found = new Map<string, Placement>();
  const above = new Set<DbObject>();
  let visited = 0;
  const visit = (placement: Placement): void => {
    const { object, transform } = placement;
    if (++visited > MOST_PLACEMENTS) {
      throw invalid(
        `${listed(
          roots.map(({ path }) => path),
          3,
        )} holds over ${MOST_PLACEMENTS} placements.`,
        "Name a smaller object.",
      );
    }
    if (above.size > MOST_DEPTH) throw tooDeep(object.name);
    if (above.has(object) || NOT_SOLID.includes(object.type)) return;
    if (isGroup(object)) {
      above.add(object);
      for (const member of membersOf(database, placement)) visit(member);
      above.delete(object);
    } else if (!Number(object.attributes.aircode ?? object.attributes.air)) {
      // Several groups may gather the same region in the same place.
      const key = JSON.stringify([object.name, transform]);
      if (!found.has(key)) found.set(key, placement);
    }
  };
  roots.forEach(visit);
  return [...found.values()];
}

/** The parts of a whole file. Where it has regions, solids that lie around unused are not parts. */
export function partsOfFile(database: Objects): Placement[] {
  const tops = topsOf(database);
  const holding = holdersOfRegions(database);
  return partsOf(database, holding.size > 0 ? tops.filter(({ path }) => holding.has(path)) : tops);
}

/** The parts under one placement or, with none, of the whole file. */
export function partsOfScope(database: Objects, scope: Placement | undefined): Placement[] {
  return scope ? partsOf(database, [scope]) : partsOfFile(database);
}
