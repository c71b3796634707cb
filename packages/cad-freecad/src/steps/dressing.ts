import {
  blendHint,
  edgesToBlend,
  expectBlended,
  expectHollow,
  expectOnePiece,
  expectValid,
  facesOf,
  SHELL_HINT,
  type StepOf,
} from "@datumkit/cad/engine";
import { expectNoCrossing } from "../body/soundness.js";
import { addFeature } from "../shapes/maker.js";
import type { Entry } from "../symbols/entries.js";
import type { Job } from "../tree/job.js";
import { type Held, tipOf, withTip } from "../tree/stack.js";
import { settled } from "./meet.js";

/** Rounds or bevels edges. */
export async function blend(
  job: Job,
  { step, source }: Entry<StepOf<"fillet" | "chamfer">>,
): Promise<Held> {
  const { bench } = job;
  const { feature } = step;
  const { stack, body: before, object } = await job.open(step.body, feature);
  const edges = await edgesToBlend(before, step);
  const numbers = edges.map((edge) => (before.shape.edges.get(edge) as number) + 1);
  const [type, property, amount] =
    step.type === "fillet" ? ["Fillet", "Radius", step.radius] : ["Chamfer", "Size", step.size];
  const [hint, label] = [blendHint(amount), job.labelOf(feature)];
  const isOwn = stack.allowsPieces || before.solids.length === 1;
  const made = isOwn
    ? await addFeature({ bench, stack }, type, label, {
        Base: { link: tipOf(stack), parts: numbers.map((number) => `Edge${number}`) },
        [property]: source.at(property.toLowerCase()).term().like(amount),
      })
    : await bench.add(`Part::${type}`, label, undefined, {
        Base: { link: object },
        Edges: numbers.map((number) => ({ tuple: [number, amount, amount] })),
      });
  const body = await settled(bench, made, { before, origin: { feature } }, { merges: false, hint });
  expectBlended(before, body, edges, hint);
  await expectNoCrossing(bench.ask, body, feature, hint);
  return isOwn ? withTip(bench, stack, made.name, body) : { body, object: made.name };
}

/** Hollows a body. */
export async function shell(job: Job, { step, source }: Entry<StepOf<"shell">>): Promise<Held> {
  const { bench } = job;
  const { feature, thickness } = step;
  const { stack, body: before, object } = await job.open(step.body, feature);
  expectOnePiece(before);
  const open = await facesOf(step.body, before, step.open);
  const label = job.labelOf(feature);
  const Join = step.join === "round" ? "Arc" : "Intersection";
  const width = source.at("thickness").term().like(Math.abs(thickness));
  const closed = async () => {
    const offset = await bench.add("Part::Offset", `${label} offset`, undefined, {
      Source: { link: object },
      Value: width.times(-Math.sign(thickness)),
      Join,
    });
    await bench.compute(offset.name, SHELL_HINT);
    const [outer, inner] = thickness > 0 ? [object, offset.name] : [offset.name, object];
    return bench.add("Part::Cut", label, undefined, {
      Base: { link: outer },
      Tool: { link: inner },
    });
  };
  const Base = {
    link: tipOf(stack),
    parts: open.map((face) => `Face${before.numberOf(face) + 1}`),
  };
  // FreeCAD's own feature needs an opening.
  const made = await (open.length > 0
    ? addFeature({ bench, stack }, "Thickness", label, {
        Base,
        Value: width,
        Reversed: thickness > 0,
        Join,
      })
    : closed());
  const origin = { feature, role: thickness > 0 ? "inner" : "outer" };
  const body = await settled(
    bench,
    made,
    { before, flips: true, origin },
    { merges: false, hint: SHELL_HINT },
  );
  const skin = before.faces.filter((face) => !open.includes(face));
  expectHollow(before, body, step, (point) =>
    skin.reduce((least, face) => Math.min(least, face.distanceTo(point)), Infinity),
  );
  expectValid(before, body, SHELL_HINT);
  await expectNoCrossing(bench.ask, body, feature, SHELL_HINT);
  return open.length > 0 ? withTip(bench, stack, made.name, body) : { body, object: made.name };
}
