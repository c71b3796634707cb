import { type Diagnostic, invalid, placed } from "../../diagnostic.js";
import { counted, listed, suggest } from "../../wording.js";
import type { Shape } from "../schema.js";
import { drawShape } from "../shapes.js";
import { type Figure, figureOf } from "./figures.js";
import { equationsOf } from "./relations.js";
import { type Constraint, constraint as schema } from "./schema.js";
import { type Outcome, solveSystem, tooLarge } from "./solver.js";
import { type Part, System } from "./system.js";

/** The solver's memory is fixed, and its need grows with the square of the points. */
const MAX_POINTS = 250;

function expectRoom({ parts }: System): void {
  if (parts.filter(({ kind }) => kind === "point").length <= MAX_POINTS) return;
  throw tooLarge(`it has over ${MAX_POINTS} movable points`);
}

// Tangents and angles depend on which points these have joined.
const joinsPoints = ({ type }: Constraint) => Number(type === "coincident" || type === "on");

function mayJoinOthers(shape: Shape): boolean {
  if (shape.type === "path" || shape.type === "spline") return !shape.closed;
  return shape.type === "line" || shape.type === "arc";
}

function addShapes(system: System, shapes: Shape[], constraints: Constraint[], mayTurn: boolean) {
  const named = new Set(
    constraints.flatMap(({ of }) => of.flatMap((name) => [name, name.replace(/\.[^.]*$/, "")])),
  );
  // Shapes that no constraint can reach are only counted, which keeps the solve small.
  const bystanders = new System();
  const figures = shapes.map((shape, index) => {
    const path = `shapes[${index}]`;
    expectRoom(system);
    const isReached = mayJoinOthers(shape) || (shape.id !== undefined && named.has(shape.id));
    const home = isReached ? system : bystanders;
    try {
      if (shape.type !== "file" && mayJoinOthers(shape)) drawShape(shape);
      const figure = figureOf(home, shape);
      home.require(path, figure.equations);
      if (figure.upright && !(mayTurn && isReached)) home.require(path, [figure.upright]);
      return isReached ? figure : undefined;
    } catch (error) {
      throw placed(error, { path });
    }
  });
  expectRoom(system);
  return { figures, unreached: bystanders.freedom };
}

function namedParts(system: System, shapes: Shape[], figures: (Figure | undefined)[]) {
  const origin = system.point([0, 0], true);
  const parts = new Map<string, Part>([
    ["origin", origin],
    ["xAxis", system.line(origin, system.point([1, 0], true))],
    ["yAxis", system.line(origin, system.point([0, 1], true))],
  ]);
  shapes.forEach(({ id }, index) => {
    if (id === undefined) return;
    for (const [name, part] of Object.entries(figures[index]?.parts ?? {})) {
      parts.set(name ? `${id}.${name}` : id, part);
    }
  });
  return parts;
}

function addConstraint(system: System, constraint: Constraint, path: string, find: Finder): void {
  const parts = constraint.of.map((name) => find(name, path));
  const equations = equationsOf(parts, constraint, system);
  if (equations) {
    system.require(path, equations);
    return;
  }
  const kind = schema.options.find(({ shape }) => shape.type.value === constraint.type);
  const given = parts.map((part, index) => `the ${part.kind} "${constraint.of[index]}"`);
  throw invalid(
    `"${constraint.type}" does not apply to ${listed(given, 4, " and ")}.`,
    `It takes: ${kind?.shape.of.description}`,
    { path },
  );
}

type Finder = (name: string, path: string) => Part;

async function attempt(shapes: Shape[], constraints: Constraint[], mayTurn: boolean) {
  const system = new System();
  const { figures, unreached } = addShapes(system, shapes, constraints, mayTurn);
  const parts = namedParts(system, shapes, figures);
  const find: Finder = (name, path) => {
    const part = parts.get(name);
    if (part) return part;
    const own = [...parts.keys()].filter((known) => known.startsWith(`${name.split(".")[0]}.`));
    const others = new Set([...shapes.flatMap(({ id }) => id ?? []), ...parts.keys()]);
    const hint = suggest(name, own.length > 0 ? own : others);
    throw invalid(`"${name}" is not a point, line or circle of this sketch.`, hint, { path });
  };
  const ordered = [...constraints.entries()].sort(
    ([, a], [, b]) => joinsPoints(b) - joinsPoints(a),
  );
  for (const [index, constraint] of ordered) {
    addConstraint(system, constraint, `constraints[${index}]`, find);
  }
  return { outcome: await solveSystem(system), figures, unreached };
}

function namesOf(owners: string[], constraints: Constraint[]) {
  const found = constraints.flatMap(({ id, type, of }, index) => {
    const path = `constraints[${index}]`;
    const name = `${path}${id ? ` "${id}"` : ""} (${type} of ${of.join(", ")})`;
    return owners.includes(path) ? [{ path, name }] : [];
  });
  const names = found.map(({ name }) => name);
  return { names: listed(names, 12, "; "), path: found.at(-1)?.path ?? "constraints" };
}

// Drops each constraint in turn that the failure does not need, which leaves those that clash.
async function culpritsOf(shapes: Shape[], constraints: Constraint[]): Promise<string[]> {
  let needed = constraints;
  for (const constraint of constraints) {
    const others = needed.filter((other) => other !== constraint);
    if (others.length === 0) break;
    if ((await attempt(shapes, others, true)).outcome.result !== "solved") needed = others;
  }
  return needed.map((constraint) => `constraints[${constraints.indexOf(constraint)}]`);
}

/** Beyond this many constraints or shapes, solving once more for each takes too long. */
const MAX_SEARCHED = 60;

async function failure({ result, conflicting }: Outcome, shapes: Shape[], all: Constraint[]) {
  const mustSearch = result !== "conflict" && Math.max(all.length, shapes.length) <= MAX_SEARCHED;
  const { names, path } = namesOf(mustSearch ? await culpritsOf(shapes, all) : conflicting, all);
  const problem = {
    conflict: "conflict",
    collapsed: "shrink a line or circle to nothing",
    failed: "conflict, or have no solution near the written coordinates",
  }[result as Exclude<Outcome["result"], "solved">];
  return invalid(
    names ? `These constraints ${problem}: ${names}.` : `The constraints ${problem}.`,
    "Remove or change one of them, or write coordinates nearer to the intended shape.",
    { path },
  );
}

/** The shapes moved so that every constraint holds. Throws a `Fault` if that cannot be done. */
export async function applyConstraints(shapes: Shape[], constraints: Constraint[]) {
  let solved = await attempt(shapes, constraints, false);
  // Rectangles and regular polygons keep their angle unless the constraints need them to turn.
  if (solved.outcome.result !== "solved" && solved.figures.some((figure) => figure?.upright)) {
    solved = await attempt(shapes, constraints, true);
  }
  const { outcome, figures, unreached } = solved;
  if (outcome.result !== "solved") throw await failure(outcome, shapes, constraints);
  const freeDegrees = Math.max(0, outcome.freeDegrees) + unreached;
  const diagnostics: Diagnostic[] = [];
  const { names, path } = namesOf([...outcome.redundant, ...outcome.conflicting], constraints);
  if (names) {
    diagnostics.push({
      code: "redundant-constraints",
      severity: "warning",
      path,
      message: `These constraints repeat, wholly or in part, what already holds: ${names}.`,
      hint: "Remove the repeats, or a later change may make them conflict.",
    });
  }
  if (freeDegrees > 0) {
    diagnostics.push({
      code: "free-degrees",
      severity: "info",
      path: "constraints",
      message: `The sketch has ${counted(freeDegrees, "free degree")}.`,
      hint: "What is free stays near its written place. Add constraints to pin it.",
    });
  }
  const moved = shapes.map((shape, index) => ({ ...shape, ...figures[index]?.solved() }) as Shape);
  return { shapes: moved, diagnostics, freeDegrees };
}
