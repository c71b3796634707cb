import {
  billOfMaterials,
  describeBodies,
  describeHoles,
  isSampled,
  massOf,
  measureStl,
  rounded,
  type StlOptions,
  show,
} from "@datumkit/cad";
import { buildFile, readInput } from "@datumkit/cad/node";
import type { Context } from "../context.js";
import { describeDiagnostics, type Outcome } from "../outcome.js";
import { describePart, outcomeOfBuild } from "../report.js";

interface Options {
  set?: Record<string, string>;
  units?: string;
}

// Triangles have no round holes to find, and measuring them needs no engine.
async function inspectMesh(path: string, units?: string): Promise<Outcome> {
  const { measurements, diagnostics } = measureStl(await readInput(path), {
    name: path,
    units,
  } as StlOptions);
  const ok = measurements.valid;
  const json = rounded({ ok, measurements, holes: [], diagnostics });
  return {
    status: ok ? 0 : 1,
    json,
    text: describePart(path, { measurements }).join("\n"),
    problems: describeDiagnostics(diagnostics),
  };
}

/** `datumkit inspect`. */
export async function run(
  context: Context,
  path: string,
  { set: parameters, units }: Options,
): Promise<Outcome> {
  if (/\.stl$/i.test(path)) return inspectMesh(path, units);
  const { work } = context;
  const build = await buildFile(path, {
    engine: await context.engine({ path }),
    parameters,
    units,
    ...work,
  });
  if (!build.part) return outcomeOfBuild(build, {});
  const holes = isSampled(build.part.bodies) ? undefined : await build.part.holes(work);
  const { mass, centerOfMass } = massOf(build);
  const bodies = describeBodies(build);
  const bom = bodies.length > 1 ? billOfMaterials(build) : undefined;
  return outcomeOfBuild(build, { holes, mass, centerOfMass, bodies, bom }, [
    `Holes: ${holes ? describeHoles(holes) : "not known"}`,
    `Centre of mass: ${show(centerOfMass)}${mass ? `, ${show(mass)} g` : ""}`,
    ...(bom ?? []).map(({ quantity, design, body, material }) =>
      [`${quantity} × ${design}`, body !== "main" && body, material].filter(Boolean).join(", "),
    ),
  ]);
}
