import type { BuildResult } from "../build.js";
import { Fault, invalid } from "../diagnostic.js";
import { suggest } from "../wording.js";
import { type Exporter, type ExportOptions, withBodies } from "./exporter.js";
import { dxf, svg } from "./flat.js";
import { glb, stl, threeMf } from "./meshes.js";
import { drawing, png } from "./pictures.js";
import { step } from "./step.js";

const exporters = new Map<string, Exporter>(
  Object.entries({ step, stl, "3mf": threeMf, glb, dxf, svg, png, drawing }),
);

/** The formats that a part can be written in. */
export const FORMATS = [...exporters.keys()];

/** The exporter of a format, named in any letter case or by one of its extensions. */
export function exporterOf(format: string): Exporter {
  const name = format.trim().toLowerCase();
  const found =
    exporters.get(name) ?? [...exporters.values()].find((one) => one.extensions.includes(name));
  if (found) return found;
  throw invalid(`There is no format "${format}".`, suggest(name, FORMATS));
}

/** A build as the bytes of a file. One that is unsound or misses a requirement is refused. */
export async function exportPart(
  build: BuildResult,
  format: string,
  options: ExportOptions = {},
): Promise<Uint8Array> {
  const exporter = exporterOf(format);
  if (!build.part || !build.ok) throw new Fault(build.diagnostics);
  return exporter.write(withBodies(build, options.bodies), options);
}
