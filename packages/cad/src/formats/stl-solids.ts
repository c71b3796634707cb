import { type Diagnostic, diagnosticsOf, invalid } from "../diagnostic.js";
import type { Measurements } from "../engine/engine.js";
import type { ShapeOf } from "../engine/steps.js";
import type { FILE_UNITS } from "../expressions/units.js";
import { sizeOf } from "../geometry/bounds.js";
import { sumOf } from "../geometry/groups.js";
import { scale as scaled } from "../geometry/vector.js";
import { type Flaw, flawOf } from "../mesh/flaws.js";
import { solidsOf } from "../mesh/shells.js";
import { boundsOfPositions, measureMesh } from "../mesh/triangles.js";
import { type Welded, weld } from "../mesh/weld.js";
import { scaleOfFile } from "./file-units.js";
import { readStl } from "./stl-read.js";

/** The most triangles that are built into a solid, and the most that are measured. */
const MOST_IMPORTED = 50_000;
const MOST_MEASURED = 4_000_000;

/** What is known about an STL file besides its bytes. */
export interface StlOptions {
  /** What messages call it. */
  name?: string;
  units?: keyof typeof FILE_UNITS | undefined;
}

const MENDS: Record<Flaw["kind"], string> = {
  open: "Close its holes in a mesh editor or slicer, or export it again from the solid.",
  branched: "Export bodies that touch one to a file, or remove doubled triangles in a mesh editor.",
  flipped: "Repair it in a mesh editor.",
  flat: "Delete that shell in a mesh editor.",
  nested: "In a mesh editor, flip the inner shell to make it a cavity, or delete it.",
};

function solidsOrFlaw(mesh: Welded) {
  const flaw = flawOf(mesh);
  return flaw && flaw.kind !== "flipped" ? flaw : solidsOf(mesh);
}

function weldedStl(bytes: Uint8Array, name: string, mostTriangles: number): Welded {
  const mesh = weld(readStl(bytes, name, mostTriangles));
  if (mesh.triangles.length > 0) return mesh;
  throw invalid(`${name} holds no triangle with any area.`, "Export it again as STL.");
}

/** The decimal that a single-precision number most likely stood for: 0.1, not 0.10000000149. */
function intended(value: number): number {
  const short = Number(value.toPrecision(7));
  return Math.fround(short) === value ? short : value;
}

/** The solids of an STL file, in millimetres. Throws unless it has units and encloses solids. */
export function importStl(
  bytes: Uint8Array,
  { name = "The file", units }: StlOptions,
): Pick<ShapeOf<"mesh">, "mesh" | "solids"> {
  const mesh = weldedStl(bytes, name, MOST_IMPORTED);
  const solids = solidsOrFlaw(mesh);
  if ("problem" in solids) throw invalid(`${name} ${solids.problem}.`, MENDS[solids.kind]);
  const { scale } = scaleOfFile({
    name,
    given: units,
    size: sizeOf(boundsOfPositions(mesh.positions)),
  });
  return {
    mesh: {
      positions: Float64Array.from(mesh.positions, (value) => intended(value) * scale),
      triangles: Uint32Array.from(solids.flat().flatMap(({ triangles }) => [...triangles])),
    },
    solids: solids.map((shells) => shells.map(({ triangles }) => triangles.length / 3)),
  };
}

/**
 * Measures an STL file without an engine. With no `units` it assumes millimetres and warns. A mesh
 * that encloses no solid is not `valid`, and has no volume. An unreadable file throws a `Fault`.
 */
export function measureStl(
  bytes: Uint8Array,
  { name = "The file", units }: StlOptions = {},
): { measurements: Measurements; diagnostics: Diagnostic[] } {
  const mesh = weldedStl(bytes, name, MOST_MEASURED);
  const { min, max } = boundsOfPositions(mesh.positions);
  const diagnostics: Diagnostic[] = [];
  let scale = 1;
  try {
    ({ scale } = scaleOfFile({ name, given: units, size: sizeOf({ min, max }) }));
  } catch (error) {
    const [{ hint }] = diagnosticsOf(error) as [Diagnostic];
    const message = `${name} does not state its units, so millimetres are assumed.`;
    diagnostics.push({ code: "units-assumed", severity: "warning", message, hint });
  }
  const found = solidsOrFlaw(mesh);
  if ("problem" in found) {
    const message = `${name} ${found.problem}.`;
    diagnostics.push({
      code: "invalid-solid",
      severity: "error",
      message,
      hint: MENDS[found.kind],
    });
  }
  const solids = "problem" in found ? [] : found;
  const measurements = {
    volume: scale ** 3 * sumOf(solids.flat(), (shell) => measureMesh(shell).volume),
    area: scale ** 2 * measureMesh(mesh).area,
    bbox: { min: scaled(min, scale), max: scaled(max, scale) },
    solids: solids.length,
    valid: solids.length > 0,
  };
  return { measurements, diagnostics };
}
