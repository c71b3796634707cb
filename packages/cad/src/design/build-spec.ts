import * as z from "zod";
import { invalid, unknownName } from "../diagnostic.js";
import { type Bounds, boundsOf, unionOf } from "../geometry/bounds.js";
import { add, along, norm, unit, type Vec3 } from "../geometry/vector.js";
import { choice, fields, identifier, oneOf } from "./fields.js";
import { parseWith } from "./problems.js";
import { pair, triple } from "./quantities.js";
import type { Design, Feature } from "./schema.js";

// The JSON build specs and edit lists of the BRL-CAD agent (rs0125/BRLCAD_MCP).

const vector = triple(z.number());
const common = {
  name: identifier,
  op: choice("add", "subtract").default("add"),
  center: vector.default([0, 0, 0]),
  hole: choice("through", "pocket").optional(),
};
const shape = <const Name extends string, Own extends z.ZodRawShape>(name: Name, own: Own) =>
  fields({ shape: z.literal(name), ...common, ...own });

const partSchema = oneOf("shape", [
  shape("box", { size: vector }),
  shape("cylinder", { height: vector, radius: z.number() }),
  shape("sphere", { radius: z.number() }),
  shape("wedge", { size: vector, top_size: pair(z.number()) }),
  shape("cone", { height: vector, radius: z.number(), top_radius: z.number() }),
]);
const anyPart = z.looseObject({ name: identifier });
const editsSchema = z.array(
  oneOf("action", [
    fields({ action: z.literal("move"), name: identifier, delta: vector }),
    z.looseObject({ action: z.literal("update"), name: identifier }),
    fields({ action: z.literal("add"), part: anyPart }),
    fields({ action: z.literal("remove"), name: identifier }),
  ]),
);
const specSchema = fields({
  name: z.string(),
  parts: z.array(anyPart).min(1),
  color: triple(z.int().min(0).max(255)).nullish(),
  expect_bbox: vector.nullish(),
  edits: editsSchema.default([]),
  // These only steer that program's pictures.
  views: z.unknown().optional(),
  render_size: z.unknown().optional(),
  lighting: z.unknown().optional(),
});

type Part = z.output<typeof partSchema>;
type Loose = z.output<typeof anyPart>;

const withoutNulls = (part: object) =>
  Object.fromEntries(Object.entries(part).filter(([, value]) => value !== null));

function edited(given: Loose[], edits: z.output<typeof editsSchema>): Loose[] {
  const parts = [...given];
  for (const [index, edit] of edits.entries()) {
    if (edit.action === "add") {
      parts.push(edit.part);
      continue;
    }
    const { action, ...changes } = edit;
    const at = parts.findIndex(({ name }) => name === edit.name);
    const part = parts[at];
    if (!part) {
      const names = parts.map(({ name }) => name);
      throw unknownName("part", edit.name, names, { path: `edits[${index}]` });
    }
    if (action === "remove") parts.splice(at, 1);
    else if (action === "move")
      parts[at] = { ...part, center: add(parseWith(common.center, part.center), edit.delta) };
    else parts[at] = { ...keptFor(changes, part), ...withoutNulls(changes), name: part.name };
  }
  return parts;
}

// A part that changes its shape leaves behind the dimensions that the new one does not have.
function keptFor({ shape }: Record<string, unknown>, part: Loose): object {
  const kind = partSchema.options.find((option) => option.shape.shape.value === shape);
  return kind
    ? Object.fromEntries(Object.entries(part).filter(([key]) => key in kind.shape))
    : part;
}

function featureOf(part: Part): Feature {
  const base = { id: part.name, mode: part.op === "add" ? ("add" as const) : ("cut" as const) };
  const { center } = part;
  if (part.shape === "box") return { ...base, op: "box", center, size: part.size };
  if (part.shape === "wedge")
    return {
      ...base,
      op: "wedge",
      at: along(center, part.size, -0.5),
      size: part.size,
      top: part.top_size,
    };
  const round = { ...base, at: center, diameter: 2 * part.radius };
  if (part.shape === "sphere") return { ...round, op: "sphere" };
  const rod = { ...round, height: norm(part.height), axis: part.height };
  return part.shape === "cone"
    ? { ...rod, op: "cone", topDiameter: 2 * part.top_radius }
    : { ...rod, op: "cylinder" };
}

/** The box around a part of a spec. */
function boundsOfPart(part: Part): Bounds {
  const around = (at: Vec3, half: Vec3) => [along(at, half, -1), add(at, half)];
  if ("size" in part) return boundsOf(around(part.center, along([0, 0, 0], part.size, 0.5)));
  if (part.shape === "sphere")
    return boundsOf(around(part.center, [part.radius, part.radius, part.radius]));
  const flare = (radius: number) =>
    unit(part.height).map((lean) => radius * Math.sqrt(Math.max(0, 1 - lean * lean))) as Vec3;
  const top = part.shape === "cone" ? part.top_radius : part.radius;
  return boundsOf([
    ...around(part.center, flare(part.radius)),
    ...around(add(part.center, part.height), flare(top)),
  ]);
}

// A round hole's claim is measured on the solid. Any other cutter's is held against the boxes.
function claimOf(part: Part, stock: Bounds, path: string): NonNullable<Design["requirements"]> {
  if (!part.hole || part.op === "add") return [];
  const through = part.hole === "through";
  if (part.shape === "cylinder") {
    const at = along(part.center, part.height, 0.5);
    return [{ check: "holes", diameter: 2 * part.radius, through, at, partial: true }];
  }
  const { min, max } = boundsOfPart(part);
  const spans = ([0, 1, 2] as const).some(
    (axis) => min[axis] <= stock.min[axis] && max[axis] >= stock.max[axis],
  );
  if (spans === through) return [];
  throw invalid(
    `"${part.name}" is called a ${part.hole} cut, but ${spans ? "crosses" : "does not cross"} the whole part.`,
    'Change its size or its "hole".',
    { path },
  );
}

/** Whether a document is a build spec rather than a design. */
export function isBuildSpec(document: unknown): document is object {
  return (
    typeof document === "object" &&
    document !== null &&
    "parts" in document &&
    !("features" in document)
  );
}

/** The design that a build spec stands for, after the edits in it and then those given. */
export function fromBuildSpec(document: unknown, edits: unknown = []): Design {
  const spec = parseWith(specSchema, document);
  const all = edited(edited(spec.parts, spec.edits), parseWith(editsSchema, edits, ["edits"]));
  const parts = all.map((part, index) =>
    parseWith(partSchema, withoutNulls(part), ["parts", index]),
  );
  const stock = unionOf(parts.filter(({ op }) => op === "add").map(boundsOfPart));
  const { name, color, expect_bbox: size } = spec;
  const hex = color?.map((channel) => channel.toString(16).padStart(2, "0")).join("");
  return {
    format: 1,
    name,
    ...(hex && { bodies: { main: { color: `#${hex}` } } }),
    features: parts.map(featureOf),
    requirements: [
      ...(size
        ? [{ check: "size" as const, size, tolerance: Math.max(0.01, Math.min(...size) / 1000) }]
        : []),
      ...parts.flatMap((part, index) => claimOf(part, stock, `parts[${index}]`)),
    ],
  };
}
