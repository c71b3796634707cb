import type { BuildResult, Built } from "../build.js";
import { diagnosticsOf, Fault, invalid, unknownName } from "../diagnostic.js";
import type { Engine } from "../engine/engine.js";
import { type Exporter, type ExportOptions, type Output, withBodies } from "./exporter.js";
import { dxf, svg } from "./flat.js";
import { glb, stl, threeMf } from "./meshes.js";
import { drawing, png } from "./pictures.js";
import { type Provenance, type Receipt, receiptOf, receiptPathOf } from "./receipt.js";
import { step } from "./step.js";

const exporters = new Map<string, Exporter>(
  Object.entries({ step, stl, "3mf": threeMf, glb, dxf, svg, png, drawing }),
);

/** The formats that a part can be written in with any engine. */
export const FORMATS = [...exporters.keys()];

/** The exporter of a format, named in any letter case or by one of its extensions. */
export function exporterOf(format: string, engine?: Pick<Engine, "formats">): Exporter {
  const name = format.trim().toLowerCase();
  const all = new Map([...exporters, ...Object.entries(engine?.formats ?? {})]);
  const found = all.get(name) ?? [...all.values()].find((one) => one.extensions.includes(name));
  if (found) return found;
  throw unknownName("format", format.trim(), all.keys());
}

/** Where an export goes: the path that is given, which must suit the format, or else one from a name. */
export function exportPathOf(
  name: string,
  target: { format: string; path?: string },
  engine?: Pick<Engine, "formats">,
): string {
  const { extensions } = exporterOf(target.format, engine);
  const { path = `${name}.${extensions[0]}` } = target;
  const ends = extensions.map((extension) => `.${extension.split(".").at(-1)?.toLowerCase()}`);
  if (ends.some((end) => path.toLowerCase().endsWith(end))) return path;
  throw invalid(`The path "${path}" does not suit the format.`, `End it in .${extensions[0]}.`);
}

async function writeAndReadBack(exporter: Exporter, built: Built, options: ExportOptions) {
  const readBack = async (bytes: Uint8Array) => ({
    bytes,
    found: await exporter.readBack?.(bytes, built, options),
  });
  const first = await exporter.write(built, options);
  try {
    return await readBack(first);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    for await (const bytes of exporter.otherwise?.(built, options) ?? []) {
      const result = await readBack(bytes).catch((again) => void diagnosticsOf(again));
      if (result) return result;
    }
    throw error;
  }
}

async function gatedExport(build: BuildResult, format: string, options: ExportOptions) {
  if (!build.part || !(build.ok || options.override?.trim())) throw new Fault(build.diagnostics);
  const exporter = exporterOf(format, build.engine);
  const built = withBodies(build, options.bodies);
  const { bytes, found } = await writeAndReadBack(exporter, built, options);
  const readBack: Receipt["readBack"] = found
    ? { verdict: "pass", message: `The file reads back as ${found}.` }
    : { verdict: "unverified", message: "A picture or drawing is not read back." };
  return { built, bytes, readBack };
}

/**
 * A build as the bytes of a file, which have been read back and measured. One that is unsound or
 * misses a requirement is refused, unless a person overrides that.
 */
export async function exportPart(
  build: BuildResult,
  format: string,
  options: ExportOptions = {},
): Promise<Uint8Array> {
  return (await gatedExport(build, format, options)).bytes;
}

/** The same, as a file for a path and the receipt that goes beside it. */
export async function exportWithReceipt(
  build: BuildResult,
  { format, path, ...options }: { format: string; path: string } & ExportOptions & Provenance,
): Promise<{ outputs: [file: Output, receipt: Output]; receipt: Receipt }> {
  const { built, bytes, readBack } = await gatedExport(build, format, options);
  const receipt = await receiptOf(
    built,
    { name: path.replace(/^.*[/\\]/, ""), format, bytes, readBack },
    options,
  );
  const text = new TextEncoder().encode(`${JSON.stringify(receipt, undefined, 2)}\n`);
  const { name: owner } = built.plan.design;
  return {
    outputs: [
      { path, bytes, owner },
      { path: receiptPathOf(path), bytes: text, owner },
    ],
    receipt,
  };
}
