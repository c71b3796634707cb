import { type Built, buildDesign, Fault, type Project } from "@datumkit/cad";
import { liveReader } from "@datumkit/cad/toolkit";
import { DatumkitError, type WorkOptions } from "@datumkit/core";

/** A design of the project, or one that comes with the request and is not stored. */
export interface Subject {
  drawingId?: string;
  design?: object;
}

/** Builds the design that a request is about. One that gives no part throws a `Fault`. */
export async function builtOf(
  project: Project,
  { drawingId, design }: Subject,
  work: WorkOptions,
): Promise<Built> {
  if ((drawingId === undefined) === (design === undefined)) {
    throw new DatumkitError("invalid-input", "This needs one part.", {
      hint: "Give either drawingId, the name of a design in the project, or a design itself.",
    });
  }
  if (drawingId !== undefined) return (await project.open(drawingId, work)).built;
  const built = await buildDesign(design, {
    ...work,
    engine: project.engine,
    sources: liveReader(project.storage),
  });
  if (built.part) return built;
  throw new Fault(built.diagnostics);
}
