import { type Frame, IDENTITY } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { descend } from "../body/lineage.js";
import type { Bench } from "./bench.js";

/** A solid feature of a PartDesign body. */
export interface Layer {
  name: string;
  body(): Promise<Body>;
  /** Whether its placement may change with the sheet. */
  isAdrift: boolean;
}

/** A PartDesign body that features can be added to. */
export interface Stack {
  name: string;
  /** Its axes and planes, by role. */
  origin: Record<string, string>;
  /** Where it is in the world. */
  place: Frame;
  allowsPieces: boolean;
  /** The last is its tip. */
  layers: readonly Layer[];
}

/** A body of the design, and the object that has its shape. */
export interface Held {
  body: Body;
  object: string;
  /** Where a person's object is in the world. A body that starts from it takes over that placement. */
  place?: Frame;
  /** Missing where the object is no PartDesign body, or is one that something else now uses. */
  stack?: Stack;
}

/** A body that features can be added to. */
export type Open = Held & { stack: Stack };

/** A new, empty body. */
export async function newStack(bench: Bench, label: string): Promise<Stack> {
  const { name, has } = await bench.add("PartDesign::Body", label);
  const allowsPieces = has.has("AllowCompound");
  if (allowsPieces) await bench.set(name, { AllowCompound: true });
  const origin = await bench.tell("origin_of", { body: name });
  return { name, origin, place: IDENTITY, allowsPieces, layers: [] };
}

/** The same body, with a new tip. */
export function withTip(bench: Bench, stack: Stack, name: string, body: Body): Open {
  const layers = [
    ...stack.layers,
    { name, body: async () => body, isAdrift: bench.adrift.has(stack.name) },
  ];
  return { body, object: stack.name, place: stack.place, stack: { ...stack, layers } };
}

/** The name of a body's last solid feature. */
export const tipOf = ({ layers }: Stack) => (layers.at(-1) as Layer).name;

/** The same shape in a body that features can be added to, which starts from it if need be. */
export async function opened(bench: Bench, held: Held, label: string): Promise<Open> {
  const { body: before, object, stack: own, place } = held;
  if (own) return { ...held, stack: own };
  const stack = await newStack(bench, label);
  await bench.set(stack.name, { BaseFeature: { link: object } });
  const base = (await bench.tell("origin_of", { body: stack.name })).Tip as string;
  // A base feature takes the shape without its placement.
  await bench.set(
    base,
    { Label: `${label} (base)` },
    place ? {} : { Placement: `${object}.Placement` },
  );
  if (place) await bench.set(stack.name, { Placement: { frame: place } });
  await bench.compute(base);
  const body = descend(await bench.formOf(base), { before, origin: before.pieces.first });
  for (const [index, solid] of body.solids.entries())
    solid.isValid = before.solids[index]?.isValid === true;
  bench.adrift.add(stack.name);
  return withTip(bench, { ...stack, place: place ?? IDENTITY }, base, body);
}
