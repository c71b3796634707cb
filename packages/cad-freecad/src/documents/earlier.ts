import type { Earlier } from "@datumkit/cad";
import { compose, type Frame, IDENTITY, piecesOf, type Shape } from "@datumkit/cad/engine";
import { profileOfCurves } from "@datumkit/cad/toolkit";
import { formOf } from "../body/body.js";
import { Census } from "../body/census.js";
import { descend } from "../body/lineage.js";
import type { Facts } from "../bridge/protocol.js";
import { toolsOf } from "../steps/tool.js";
import type { Output, Setup } from "../tree/job.js";
import { modeOf } from "./finals.js";
import { HERE } from "./measuring.js";
import type { OpenDocument } from "./open-document.js";

async function sketchOf({ bench }: OpenDocument, { name }: Facts): Promise<Earlier["sketch"]> {
  const shape = await bench.tell("brep", { name });
  const frame: Frame = compose(
    await bench.tell("placement_of", { name }),
    shape?.frame ?? IDENTITY,
  );
  const edges = shape ? [...new Census(formOf(shape).root).edges.numbers.keys()] : [];
  const curves = edges.flatMap((edge) => piecesOf(edge, frame));
  return {
    frame,
    profile: curves.length > 0 ? profileOfCurves(curves) : { regions: [], paths: [] },
  };
}

/** The document's own sketches and features that new features are made from or repeat. */
export async function earlierFor(
  document: OpenDocument,
  features: readonly Record<string, unknown>[],
) {
  const named = new Set(
    features.flatMap((feature) =>
      ["sketch", "sketches", "path", "of"].flatMap((key) => feature[key] ?? []),
    ),
  );
  const bodies = new Map([...document.finals].map(([body, { name }]) => [name, body]));
  const earlier: Earlier[] = [];
  const sketches = new Map<string, Facts>();
  const originals = new Map<Shape, Output>();
  for (const item of document.facts.filter(({ label }) => named.has(label))) {
    const { name, label: id, type, parent } = item;
    const [body, mode] = [bodies.get(parent ?? ""), modeOf(item)];
    if (type.startsWith("Sketcher::")) {
      earlier.push({ id, sketch: await sketchOf(document, item) });
      sketches.set(id, item);
    } else if (body && mode) {
      const shape: Shape = { kind: "document", object: name, ...HERE };
      const origin = { feature: id };
      const own = descend(await document.bench.formOf(name, { tool: true }), {
        origin,
        originsOf: () => [{ ...origin }],
      });
      earlier.push({ id, made: { shape, mode, body } });
      originals.set(shape, { tools: toolsOf(own, mode), feature: name });
    }
  }
  return { earlier, setup: { sketches, originals } satisfies Partial<Setup> };
}
