import { expressionOf, type ShapeOf, stepsAsText, type Written } from "@datumkit/cad/engine";
import { applySteps } from "../steps/index.js";
import { transformedObject } from "../steps/placement.js";
import { type Names, termOf } from "../symbols/expressions.js";
import type { Source } from "../symbols/source.js";
import type { Term } from "../symbols/term.js";
import { Job } from "../tree/job.js";
import type { InstanceOf, Maker } from "./maker.js";

/** A body of this design, as it is now. */
export function body(instance: InstanceOf<"body">, job: Job): Maker {
  const { shape, label, origin } = instance;
  const held = job.seal(shape.body);
  return {
    label,
    origins: [origin],
    originsOf: (_face, index) =>
      [...(held.body.faces[index]?.origins ?? []), origin].map((one) => ({ ...one })),
    aside: (bench) => transformedObject(bench, held, { ...instance, label: `${label} shape` }),
  };
}

// A placed design has no sheet of its own. What the outer one gives it follows the outer sheet.
function namesWithin(parameters: Record<string, Written>, given: Source): Names {
  const known = new Map<string, Term>();
  const names: Names = (name) => {
    const own = () => termOf(expressionOf(parameters[name] ?? 0), names);
    const term = known.get(name) ?? (given.at(name).isGiven ? given.at(name).term() : own());
    known.set(name, term);
    return term;
  };
  return names;
}

async function built(job: Job, { steps }: ShapeOf<"part">, source: Source): Promise<Job> {
  const given = source.at("parameters");
  const key = `${stepsAsText(steps)} ${JSON.stringify(given.written)}`;
  const known = job.state.parts.get(key);
  if (known) {
    const [first] = job.bench.made;
    job.bench.follow(
      first?.name ?? "",
      Object.keys(given.written ?? {}).map((name) => given.at(name).term()),
    );
    return known;
  }
  const plan = job.setup.plan?.parts.find((one) => one.plan.steps === steps)?.plan;
  const inner = new Job({
    bench: job.bench,
    plan,
    names: namesWithin(plan?.design.parameters ?? {}, given),
    prefix: `${source.path}.`,
  });
  await applySteps(inner, steps);
  job.state.parts.set(key, inner);
  return inner;
}

/** A body of another design, which is built once in this document. Its features become the roles of its faces. */
export async function part(instance: InstanceOf<"part">, job: Job): Promise<Maker> {
  const { shape, source, label, origin } = instance;
  const held = (await built(job, shape, source)).held(shape.body);
  return {
    label,
    origins: [origin],
    originsOf: (_face, index) => [{ ...origin, role: held.body.faces[index]?.origins[0]?.feature }],
    aside: (bench) => transformedObject(bench, held, { ...instance, label: `${label} placed` }),
  };
}
