import { billOfMaterials, describeBodies, describeHoles, massOf, show } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";
import { outcomeOfBuild } from "../report.js";

interface Options {
  set?: Record<string, string>;
  units?: string;
}

/** `datumkit inspect`. */
export async function run(
  context: Context,
  path: string,
  { set: parameters, units }: Options,
): Promise<Outcome> {
  const { work } = context;
  const build = await buildFile(path, {
    engine: await context.engine(),
    parameters,
    units,
    ...work,
  });
  if (!build.part) return outcomeOfBuild(build, {});
  const holes = await build.part.holes(work);
  const { mass, centerOfMass } = massOf(build);
  const bodies = describeBodies(build);
  const bom = bodies.length > 1 ? billOfMaterials(build) : undefined;
  return outcomeOfBuild(build, { holes, mass, centerOfMass, bodies, bom }, [
    `Holes: ${describeHoles(holes)}`,
    `Centre of mass: ${show(centerOfMass)}${mass ? `, ${show(mass)} g` : ""}`,
    ...(bom ?? []).map(({ quantity, design, body, material }) =>
      [`${quantity} × ${design}`, body !== "main" && body, material].filter(Boolean).join(", "),
    ),
  ]);
}
