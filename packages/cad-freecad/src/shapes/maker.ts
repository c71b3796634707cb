import {
  type Bounds,
  type Diagnostic,
  inverseOf,
  type Origin,
  type RoleOf,
  type Shape,
  type ShapeOf,
  type Transform,
  toWorld,
  transformVector,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Lineage } from "../body/lineage.js";
import type { Recipe } from "../bridge/protocol.js";
import type { Source } from "../symbols/source.js";
import type { Pose } from "../symbols/vectors.js";
import type { Site } from "../tree/attachment.js";
import type { Bench, Made, Values } from "../tree/bench.js";
import { newStack, type Stack } from "../tree/stack.js";

/** What has to go through a body is made this many times as large as it needs to be now, as the sheet may change. */
export const SPARE = 4;

/** One use of a shape. */
export interface Instance<Own extends Shape = Shape> {
  shape: Own;
  /** The feature that drew the shape. */
  source: Source;
  transform: Transform;
  place: Pose;
  origin: Origin;
  label: string;
  /** Of the body that it meets. */
  bounds: Bounds;
}

/** One use of a shape of that kind. */
export type InstanceOf<Kind extends Shape["kind"]> = Instance<ShapeOf<Kind>>;

/** Adds a PartDesign feature to a body. */
export type Make = (site: Site, mode: "add" | "cut") => Promise<Made>;

/** An object that has a shape by itself. */
export interface Operand {
  object: string;
  /** Where it is a new PartDesign body, with the name of its tip. */
  stack?: Stack;
  tip?: string;
}

/** The ways in which FreeCAD can make a shape. */
export interface Maker {
  label: string;
  /** One for each use in it. */
  origins: Origin[];
  originsOf: NonNullable<Lineage["originsOf"]>;
  /** As a feature of the body that it changes. */
  inline?: Make;
  /** As an object of its own, for a boolean. */
  aside(bench: Bench): Promise<Operand>;
}

/** Gives the faces of one use their roles, which are as before its transform. */
export function rolesIn(
  { origin, transform }: Pick<Instance, "origin" | "transform">,
  roleOf: RoleOf,
): Maker["originsOf"] {
  const back = inverseOf(transform);
  const turned = (vector: Vec3) => unit(transformVector(back, vector));
  return ({ surface }) => {
    const role = roleOf({
      ...surface,
      point: toWorld(back, surface.point),
      normal: turned(surface.normal),
    });
    return [role ? { ...origin, role } : { ...origin }];
  };
}

/** The name of the PartDesign feature that adds or cuts a kind of shape, such as `AdditiveLoft`. */
export const typeOf = (kind: string, mode: "add" | "cut") =>
  `${mode === "add" ? "Additive" : "Subtractive"}${kind}`;

/** Adds a feature of PartDesign's. `values` may ask which properties this version has. */
export async function addFeature(
  { bench, stack }: Site,
  type: string,
  label: string,
  values: Values | ((has: Made["has"]) => Values),
): Promise<Made> {
  const made = await bench.add(`PartDesign::${type}`, label, stack.name);
  // A shape alone has no faces to merge. That is switched on where it meets a body.
  await bench.set(made.name, {
    ...(made.has.has("Refine") && { Refine: false }),
    ...(typeof values === "function" ? values(made.has) : values),
  });
  return made;
}

/** Makes each piece in a body of its own, and joins them. Before 1.0, a body holds one solid. */
export function inBodies(
  label: string,
  piecesOf: (allowsPieces: boolean) => Make[],
): Maker["aside"] {
  return async (bench) => {
    const first = await newStack(bench, `${label} shape`);
    const operands: Required<Operand>[] = [];
    for (const make of piecesOf(first.allowsPieces)) {
      const stack =
        operands.length === 0
          ? first
          : await newStack(bench, `${label} shape ${operands.length + 1}`);
      const { name: tip } = await make({ bench, stack }, "add");
      await bench.compute(tip);
      operands.push({ object: stack.name, stack, tip });
    }
    if (operands.length === 1) return operands[0] as Operand;
    const Shapes = operands.map(({ object }) => ({ link: object }));
    return {
      object: (
        await bench.add("Part::MultiFuse", `${label} shapes`, undefined, { Shapes, Refine: true })
      ).name,
    };
  };
}

/** What a user is told of a feature that FreeCAD holds as a plain shape. */
export function bakedNote(feature: string, reason: string): Diagnostic {
  return {
    code: "baked",
    severity: "warning",
    feature,
    message: `In FreeCAD it is a plain shape, with no dimensions to edit: ${reason}.`,
    hint: "Change it in the design, and export again. The other features stay editable.",
  };
}

/** Makes a shape that has no history. */
export function baked(label: string, recipe: Recipe, note?: Diagnostic): Maker["aside"] {
  return async (bench) => {
    const made = await bench.add("Part::Feature", `${label} shape`, undefined, {
      Shape: { shape: ["compound", recipe] },
    });
    made.note = note;
    return { object: made.name };
  };
}
