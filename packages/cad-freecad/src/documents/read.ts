import { hashOf } from "@datumkit/cad";
import {
  type DocumentFile,
  IDENTITY,
  invalid,
  type ShapeOf,
  type Step,
} from "@datumkit/cad/engine";
import { explore } from "../brep/read.js";
import { type Ask, Refusal } from "../bridge/channel.js";
import type { Facts, Recipe } from "../bridge/protocol.js";
import { Bench } from "../tree/bench.js";
import { bodyNamesOf, finalsOf } from "./finals.js";
import { ViewData } from "./view.js";

/** A file that FreeCAD has opened. */
export interface Loaded {
  bench: Bench;
  view: ViewData;
  facts: Facts[];
}

/** Opens a document's bytes. The caller closes it. */
export async function load(ask: Ask, file: Pick<DocumentFile, "name" | "bytes">): Promise<Loaded> {
  const view = new ViewData(file);
  const name = await ask("open_document", {
    label: file.name,
    data: Buffer.from(file.bytes).toString("base64"),
  }).catch((error) => {
    throw error instanceof Refusal
      ? invalid(
          `FreeCAD cannot open ${file.name}: ${error.message}`,
          "Use one of its .FCBak backups, or a newer FreeCAD.",
        )
      : error;
  });
  const bench = new Bench(ask, name);
  const facts = await bench.tell("survey", {});
  // Files from before 0.19 keep it only among the view's data.
  for (const item of facts) {
    const Visibility = view.isVisible(item.name) ?? item.visible;
    if (Visibility !== item.visible) await bench.set(item.name, { Visibility });
    item.visible = Visibility;
  }
  return { bench, view, facts };
}

/** The step that stands for an object of a file. */
export function stepOf({ name, bytes, hash }: DocumentFile, body: string, object: string): Step {
  const shape = { kind: "document" as const, object, name, bytes, hash };
  return {
    type: "shape",
    feature: body,
    body,
    mode: "add",
    shape,
    placements: [{ transform: IDENTITY }],
  };
}

/** Each is asked for in turn, so they are kept for as long as the file's bytes are. */
const known = new WeakMap<Uint8Array, Map<string, { body: string; recipe: Recipe }>>();

async function finalsIn(ask: Ask, file: DocumentFile) {
  const finals = known.get(file.bytes) ?? new Map<string, { body: string; recipe: Recipe }>();
  if (finals.size > 0) return finals;
  const { bench, facts } = await load(ask, file);
  for (const [body, { name }] of bodyNamesOf(finalsOf(facts))) {
    const { root, recipe } = await bench.formOf(name);
    finals.set(name, {
      body,
      recipe: ["parts", recipe, "Solids", [...explore(root, "So").keys()]],
    });
  }
  await bench.tell("close_document", {});
  known.set(file.bytes, finals);
  return finals;
}

/** A step for each of a file's final solids. */
export async function stepsOf(ask: Ask, file: DocumentFile): Promise<Step[]> {
  const steps = [...(await finalsIn(ask, file))].map(([object, { body }]) =>
    stepOf(file, body, object),
  );
  if (steps.length > 0) return steps;
  throw invalid(
    `${file.name} holds no solid.`,
    "Recompute it in FreeCAD and save it again, or add a solid.",
  );
}

/** Steps for shapes that are at hand. They stand for a file that is never read. */
export async function stepsOfShapes(
  name: string,
  shapes: readonly { body: string; recipe: Recipe }[],
): Promise<Step[]> {
  const bytes = new TextEncoder().encode(JSON.stringify(shapes));
  const file = { name, bytes, hash: await hashOf(bytes) };
  known.set(bytes, new Map(shapes.map((one) => [one.body, one])));
  return shapes.map(({ body }) => stepOf(file, body, body));
}

/** The shape of one of a file's final solids. */
export async function finalOf(ask: Ask, shape: ShapeOf<"document">): Promise<Recipe> {
  const found = (await finalsIn(ask, shape)).get(shape.object);
  if (found) return found.recipe;
  throw invalid(
    `${shape.name} has no final solid "${shape.object}".`,
    "Inspect it for those that it has.",
  );
}
