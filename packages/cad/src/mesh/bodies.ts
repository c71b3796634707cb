import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import { fault, invalid } from "../diagnostic.js";
import type { BodyReport, MeshOptions, Part } from "../engine/engine.js";
import type { BodyMesh } from "../engine/mesh.js";
import { type ExportOptions, reportsOf } from "../formats/exporter.js";
import { type Bounds, sizeOf, unionOf } from "../geometry/bounds.js";
import { norm } from "../geometry/vector.js";
import { show } from "../wording.js";
import { flawOf } from "./flaws.js";
import { measureMesh } from "./triangles.js";
import { roundingOf, type Welded, weld } from "./weld.js";

/** The finest tolerance of a file, as a share of the part's diagonal. */
const FINEST = 1e-6;
/** Keeps small holes round, whatever the tolerance. */
const ANGLE = 20;

/** No printer shows a hundredth of a millimetre, but a tiny part must still keep its shape. */
const usualTolerance = (diagonal: number) =>
  Math.max(diagonal / 10_000, Math.min(0.01, diagonal / 2000));

/** The box around the bodies in `built.plan.bodies`. */
export function boundsOfBodies(built: Pick<Built, "plan" | "part">): Bounds {
  return unionOf(reportsOf(built).map(({ measurements }) => measurements.bbox));
}

/** The meshes of the bodies in `built.plan.bodies`, with their colours. */
export async function styledMeshes(
  { plan, part }: Pick<Built, "plan" | "part">,
  options: MeshOptions,
  work: WorkOptions,
): Promise<BodyMesh[]> {
  const styles = new Map(plan.bodies.map(({ name, color }) => [name, { color }]));
  const meshes = await part.mesh({ ...options, bodies: [...styles.keys()] }, work);
  return meshes.map((mesh) => ({ ...mesh, ...styles.get(mesh.name) }));
}

/** A body's mesh as the engine gave it, and as one closed surface. */
export interface SoundMesh {
  body: BodyMesh;
  welded: Welded;
}

/** Welds a body's mesh, and throws unless it is watertight, faces outward and has the body's volume. */
export function proveMesh(body: BodyMesh, report: BodyReport, tolerance: number): SoundMesh {
  const refusal = (problem: string, hint: string) =>
    fault("export-mismatch", `The mesh of "${body.name}" ${problem}.`, hint);
  const retry = 'Try another "tolerance", or export it as STEP.';
  const welded = weld(body);
  const flaw = flawOf(welded);
  if (flaw) {
    const part =
      "The body touches itself along a line there. Part or overlap its faces by 0.01 mm.";
    throw refusal(flaw.problem, flaw.kind === "branched" ? part : retry);
  }
  const { volume, area, uncertainty = 0 } = report.measurements;
  const found = measureMesh(welded).volume;
  // No point of the surface has moved by more than the tolerance and the rounding.
  const allowed = area * (tolerance + roundingOf(welded.positions)) + volume * uncertainty;
  if (found > 0 && Math.abs(found - volume) <= allowed) return { body, welded };
  throw refusal(`holds ${show(found)} mm³, not ${show(volume)} mm³`, retry);
}

/** One body as a closed surface that has been proved. */
export async function meshOfBody(
  part: Part,
  name: string,
  tolerance: number,
  work: WorkOptions,
): Promise<Welded> {
  const [mesh] = await part.mesh({ tolerance, angle: ANGLE, bodies: [name] }, work);
  const report = part.bodies.find((body) => body.name === name) as BodyReport;
  return proveMesh(mesh as BodyMesh, report, tolerance).welded;
}

/** How far the triangles of a file may stray. */
export function toleranceOf(built: Pick<Built, "plan" | "part">, options: ExportOptions): number {
  const diagonal = norm(sizeOf(boundsOfBodies(built)));
  const { tolerance = usualTolerance(diagonal) } = options;
  if (!(tolerance >= FINEST * diagonal && Number.isFinite(tolerance))) {
    throw invalid(
      `A tolerance of ${tolerance} mm is out of range for a part of this size.`,
      `Give ${(1.1 * FINEST * diagonal).toPrecision(2)} mm or more, or leave it out.`,
    );
  }
  return tolerance;
}

/** The proved meshes that a file is written from. */
export async function soundMeshes(built: Built, options: ExportOptions): Promise<SoundMesh[]> {
  const tolerance = toleranceOf(built, options);
  const reports = new Map(built.part.bodies.map((report) => [report.name, report]));
  const meshes = await styledMeshes(built, { tolerance, angle: ANGLE }, options);
  return meshes.map((mesh) => proveMesh(mesh, reports.get(mesh.name) as BodyReport, tolerance));
}
