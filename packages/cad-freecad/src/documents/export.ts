import {
  type Built,
  buildDesign,
  designNameOf,
  exporterOf,
  exportWithReceipt,
  type Storage,
} from "@datumkit/cad";
import { Fault, fault, invalid, listed, type Step, suggest } from "@datumkit/cad/engine";
import { exportPathOf } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { solidsOf } from "../part/part.js";
import type { Found, OpenDocument } from "./open-document.js";
import { stepsOfShapes } from "./read.js";

/** A file to be made of a document's final solids. */
export interface DocumentExport {
  format: string;
  /** Defaults to the document's name with the format's extension. */
  to?: string;
  bodies?: string[];
  tolerance?: number;
}

async function stepsFor(document: OpenDocument, names?: readonly string[]): Promise<Step[]> {
  const { shown } = document;
  const shapes = [];
  for (const body of new Set(names ?? shown.keys())) {
    const item = shown.get(body);
    if (!item) throw invalid(`There is no body "${body}".`, suggest(body, shown.keys()));
    const broken = document.brokenIn(document.get(item.linksTo) ?? item);
    if (broken)
      throw fault(
        "broken-body",
        `"${body}" is out of date, as "${broken.label}" cannot be recomputed.`,
        'Mend that, or choose other "bodies".',
      );
    shapes.push({ body, recipe: solidsOf(await document.bodyOf(item)) });
  }
  if (shapes.length === 0)
    throw invalid(`${document.name} holds no solid.`, "Add one, such as a box.");
  return stepsOfShapes(document.name, shapes);
}

/** Writes a document's solids as they are shown, and a receipt. */
export async function exportDocument(
  document: OpenDocument,
  { format, to, bodies, tolerance }: DocumentExport,
  storage: Storage,
  work: WorkOptions,
): Promise<Found> {
  const { engine } = document;
  if (exporterOf(format, engine).extensions[0] === "FCStd")
    throw invalid("That would lose its history.", 'Save it with "to".');
  const name = designNameOf(document.name);
  const path = exportPathOf(name, { format, path: to }, engine);
  const built = await buildDesign(
    { name },
    { ...work, engine, base: await stepsFor(document, bodies) },
  );
  const write = (only?: string[]) =>
    exportWithReceipt(built, { ...work, format, path, tolerance, bodies: only });
  const { outputs } = await write().catch(async (error) => {
    const all = built.ok && error instanceof Fault ? (built as Built).plan.bodies : [];
    const culprits: string[] = [];
    for (const body of all.length > 1 ? all : [])
      await write([body.name]).catch(() => culprits.push(body.name));
    if (culprits.length === 0) throw error;
    throw fault(
      "export-mismatch",
      `As ${format}, ${listed(culprits)} would not read back as the same valid solid.`,
      'Choose the other "bodies", or another format.',
    );
  });
  const [file, receipt] = await storage.writeFiles(outputs);
  return { files: [file], receipts: [receipt], measurements: built.measurements };
}
