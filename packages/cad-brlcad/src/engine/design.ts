import { type Built, meshOfBody } from "@datumkit/cad";
import {
  type BodyStyle,
  type Diagnostic,
  type Engine,
  Fault,
  type Part,
  type Step,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { type Compiled, compile, type Frames, Obstacles } from "../csg/compile.js";
import type { Model } from "../csg/naming.js";
import { boundsOfSolid, type Solid } from "../csg/solid.js";
import { commandsFor, textOf } from "../database/text.js";
import type { Programs } from "../programs/programs.js";
import { tracer } from "../rays/nirt.js";
import { probeOf } from "../rays/probe.js";
import { raytracerOf } from "../rays/sampling.js";

/** How far the triangles of a faceted body may stray, in millimetres. */
export const FACETS = 0.01;

/** A body as primitives and booleans, or as triangles that stray by so much. */
export type CsgBody = BodyStyle & { solid: Solid; strays?: number };

/** A diagnostic for each feature that CSG cannot express. It is an error unless triangles will do. */
export function diagnosticsOfObstacles(compiled: Compiled, faceted: boolean): Diagnostic[] {
  const found = [...compiled].flatMap(([body, solid]) =>
    solid instanceof Obstacles
      ? [...solid.features].map(([feature, what]) => ({ body, feature, what }))
      : [],
  );
  return [...new Map(found.map((one) => [one.feature, one])).values()].map(
    ({ body, feature, what }) => ({
      code: faceted ? "faceted" : "unsupported",
      severity: faceted ? "warning" : "error",
      feature,
      message: `"${feature}" makes ${what}, which BRL-CAD's primitives cannot express${faceted ? `, so the body "${body}" is triangles` : ""}.`,
      hint: faceted
        ? `They stray by up to ${FACETS} mm.`
        : 'Model it with primitives, holes, and sketches of lines and arcs; use another engine; or ask for triangles, with --faceted or "faceted": true in the edit "build".',
    }),
  );
}

/** Where the sketches on faces lie, in a design and in those that it places. */
async function framesOf(
  steps: readonly Step[],
  engine: Pick<Engine, "build">,
  work: WorkOptions,
  found = new Map<readonly Step[], Part["frames"]>(),
): Promise<Frames> {
  if (found.has(steps)) return found;
  const needsFaces = steps.some(({ type }) => type === "frame");
  found.set(steps, needsFaces ? (await engine.build(steps, work)).frames : new Map());
  for (const step of steps)
    if (step.type === "shape" && step.shape.kind === "part")
      await framesOf(step.shape.steps, engine, work, found);
  return found;
}

/** The bodies of a build as CSG. Throws a fault that names each feature in the way, unless `faceted`. */
export async function csgOf(
  {
    plan,
    part,
    engine,
  }: {
    plan: Pick<Built["plan"], "steps" | "bodies">;
    /** Needed only for triangles. */
    part?: Part | Promise<Part>;
    engine: Pick<Engine, "build">;
  },
  faceted: boolean,
  work: WorkOptions,
): Promise<CsgBody[]> {
  const all = compile(plan.steps, await framesOf(plan.steps, engine, work));
  const wanted = new Map(plan.bodies.map(({ name }) => [name, all.get(name) as Solid | Obstacles]));
  const problems = faceted ? [] : diagnosticsOfObstacles(wanted, false);
  if (problems.length > 0) throw new Fault(problems);
  const bodies: CsgBody[] = [];
  for (const { name, color } of plan.bodies) {
    const solid = wanted.get(name) as Solid | Obstacles;
    if (solid instanceof Obstacles) {
      const mesh = await meshOfBody((await part) as Part, name, FACETS / 2, work);
      bodies.push({ name, color, solid: { type: "bot", mesh, label: name }, strays: FACETS });
    } else bodies.push({ name, color, solid });
  }
  return bodies;
}

/** A model as a text database. */
export function textOfModel(title: string, { objects }: Model): string {
  return textOf(title, objects.flatMap(commandsFor));
}

/** The bodies that are triangles, and how far those stray. */
function straysOf(bodies: readonly CsgBody[]): Map<string, number> {
  return new Map(bodies.flatMap(({ name, strays }) => (strays ? [[name, strays]] : [])));
}

/** The raytracer for a database that holds a design's regions. */
export function raytracerOfModel(
  programs: Programs,
  database: Uint8Array,
  { regions, objects }: Model,
  bodies: readonly CsgBody[],
) {
  const subjects = [...regions].map(([body, name]) => [body, { name }] as const);
  const traced = {
    trace: tracer(
      programs,
      probeOf(
        database,
        objects.map(({ name }) => name),
        subjects,
      ),
    ),
    bodies: () => bodies.map(({ name, solid }) => ({ name, bounds: boundsOfSolid(solid) })),
  };
  return raytracerOf(() => traced, straysOf(bodies));
}
