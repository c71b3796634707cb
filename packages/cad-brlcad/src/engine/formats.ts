import { type Built, checkAgainstDesign, type Exporter, type ExportOptions } from "@datumkit/cad";
import { counted, fault } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { type Model, modelOf } from "../csg/naming.js";
import { solidAt, stepsOfSolid } from "../csg/steps.js";
import { alone } from "../database/graph.js";
import { objectNamed } from "../database/names.js";
import { readText } from "../database/text.js";
import type { Programs } from "../programs/programs.js";
import type { Workshop } from "../programs/workshop.js";
import { type CsgBody, csgOf, raytracerOfModel, textOfModel } from "./design.js";

const mismatch = (message: string) =>
  fault(
    "export-mismatch",
    `The BRL-CAD objects are not the part. ${message}`,
    "Look there for faces that only graze each other, and part or overlap them by 0.01 mm.",
  );

/** Traces the regions in a database, and throws unless they are the bodies of a build. */
export async function expectTraced(
  programs: Programs,
  database: Uint8Array,
  { built, model, bodies }: { built: Built; model: Model; bodies: readonly CsgBody[] },
  work: WorkOptions,
): Promise<string> {
  const raytracer = raytracerOfModel(programs, database, model, bodies);
  const others = built.part.bodies
    .filter(({ name }) => !model.regions.has(name))
    .map(({ name }) => ({ type: "remove" as const, body: name, feature: name }));
  const steps = [...built.plan.steps, ...others];
  const { verdict, message, rays } = await checkAgainstDesign(
    steps,
    { ...built.part, raytracer },
    work,
  );
  if (verdict === "fail") throw mismatch(message);
  const caveat = verdict === "pass" ? "" : `. ${message.slice(0, -1)}`;
  return `${counted(bodies.length, "region")}, in which ${rays} rays traced by ${programs.version} agree with the part${caveat}`;
}

/** The formats `asc` and `g`. `expand` gives a build the steps that its documents stand for. */
export function formatsOf(
  workshop: Workshop,
  faceted: boolean,
  expand: (built: Built, work: WorkOptions) => Promise<Built>,
): Record<string, Exporter> {
  const known = new WeakMap<
    Built,
    { built: Built; model: Model; bodies: CsgBody[]; text: string }
  >();
  async function modelled(given: Built, options: ExportOptions) {
    let found = known.get(given);
    if (!found) {
      const built = await expand(given, options);
      const bodies = await csgOf(built, faceted, options);
      const model = modelOf(built.plan.design.name, bodies);
      found = { built, model, bodies, text: textOfModel(built.plan.design.name, model) };
      known.set(given, found);
    }
    return found;
  }

  // With no raytracer, rays through the text's own primitives are worked out and held against the part.
  async function expectPredicted(bytes: Uint8Array, given: Built, work: ExportOptions) {
    const { built, model, bodies } = await modelled(given, work);
    const database = readText(bytes, "The export");
    const exact = bodies.filter(({ strays }) => !strays);
    const steps = exact.flatMap(({ name }) => {
      const region = objectNamed(database, model.regions.get(name) as string);
      return stepsOfSolid(solidAt(database, alone(region)), name, (label) => label);
    });
    const { verdict, message, rays } = await checkAgainstDesign(
      steps,
      { ...built.part, raytracer: undefined },
      work,
    );
    if (verdict === "fail") throw mismatch(message);
    const meshed = bodies.length - exact.length;
    const triangles = meshed > 0 ? `, ${meshed} of them as the part's own triangles` : "";
    return `${counted(bodies.length, "region")}${triangles}. BRL-CAD is not installed and has not seen it: the design was checked on the engine ${built.engine.name}, and ${rays} rays worked out from the file's primitives agree with that part`;
  }

  return {
    asc: {
      extensions: ["asc"],
      write: async (built, options) =>
        new TextEncoder().encode((await modelled(built, options)).text),
      async readBack(bytes, built, work) {
        if (!workshop.isInstalled) return expectPredicted(bytes, built, work);
        const database = await workshop.compile(new TextDecoder().decode(bytes), work);
        return expectTraced(workshop, database, await modelled(built, work), work);
      },
    },
    g: {
      extensions: ["g"],
      write: async (built, work) => workshop.compile((await modelled(built, work)).text, work),
      readBack: async (bytes, built, work) =>
        expectTraced(workshop, bytes, await modelled(built, work), work),
    },
  };
}
