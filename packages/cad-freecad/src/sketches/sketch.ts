import { kernelFault, radians, toWorld } from "@datumkit/cad/engine";
import { Census } from "../body/census.js";
import { frameNow, type Pose } from "../symbols/vectors.js";
import { attach, attachToFace, type Seat, type Site } from "../tree/attachment.js";
import type { Drawing } from "./drawing.js";

/** A sketch that is ready to be put in a body. */
export interface SketchSpec {
  label: string;
  pose: Pose;
  seat?: Seat;
  /** The first that FreeCAD can solve is kept. */
  drawings: (() => Drawing)[];
  /** The object that it already is, in a document that is being edited. */
  existing?: { name: string; parent: string | null };
  /** Whether several features may use one object for it. */
  isShared?: boolean;
}

const shared = new WeakMap<object, string>();

async function draw(site: Site, { label, pose, seat }: SketchSpec, drawing: Drawing) {
  const { bench, stack } = site;
  const made = await bench.add("Sketcher::SketchObject", label, stack.name);
  await (seat ? attachToFace(site, made, pose, seat) : attach(site, made, pose));
  const expressions: Record<string, string> = {};
  const constraints = drawing.constraints.map((parts, index) =>
    parts.map((part) => {
      if (typeof part !== "object") return part;
      if (!part.isFixed) expressions[`Constraints[${index}]`] = part.text;
      // A whole number would be taken for a point's place.
      return { value: parts[0] === "Angle" ? radians(part.value) : part.value };
    }),
  );
  await bench.tell("draw", { name: made.name, curves: drawing.curves, constraints });
  await bench.set(made.name, {}, expressions);
  bench.follow(made.name, drawing.terms);
  await bench.compute(made.name);
  if (drawing.witnesses.length > 0) {
    const edges = [...new Census((await bench.formOf(made.name)).root).edges.numbers.keys()];
    const points = drawing.witnesses.map((point) => toWorld(frameNow(pose), point));
    if (!points.every((point) => edges.some((edge) => edge.distanceTo(point) < 1e-6)))
      throw kernelFault("FreeCAD solves the sketch another way.");
  }
  return made;
}

/** Puts a sketch in a body, and gives its object's name. */
export async function sketchIn(site: Site, spec: SketchSpec): Promise<string> {
  const { bench, stack } = site;
  if (spec.existing?.parent === stack.name) return spec.existing.name;
  const key = `${stack.name} ${spec.label}`;
  let made = spec.isShared ? bench.made.find((one) => shared.get(one) === key) : undefined;
  for (const [index, drawing] of spec.drawings.entries()) {
    const work = () => draw(site, spec, drawing());
    made ??= await (index < spec.drawings.length - 1 ? bench.attempt(work) : work());
  }
  if (made && spec.isShared) shared.set(made, key);
  return made?.name as string;
}
