import type { Curve, Frame, PlacedSketch, Profile } from "@datumkit/cad/engine";
import { landmarksOf } from "../symbols/landmarks.js";
import * as terms from "../symbols/vectors.js";
import type { Job } from "../tree/job.js";
import { constrainedDrawing } from "./constrained.js";
import { Drawing } from "./drawing.js";
import type { SketchSpec } from "./sketch.js";

/** The id of the design's sketch that a test holds for. */
function idOf({ setup }: Job, isIt: (sketch: PlacedSketch) => boolean): string | undefined {
  for (const [id, sketch] of setup.plan?.sketches ?? []) if (isIt(sketch)) return id;
  return undefined;
}

/** A sketch's plane now. */
export const frameIn = (job: Job, frame: Frame | string): Frame =>
  typeof frame === "string" ? (job.state.frames.get(frame)?.frame as Frame) : frame;

/** The whole sketch that a sweep's chain of curves is in. */
export function sketchOfChain(
  job: Job,
  { frame, curves }: { frame: Frame | string; curves: Curve[] },
): PlacedSketch {
  const id = idOf(job, ({ profile }) => (profile.paths[0] ?? profile.regions[0]?.outer) === curves);
  return (
    job.setup.plan?.sketches.get(id ?? "") ?? { frame, profile: { regions: [], paths: [curves] } }
  );
}

/** A sketch of the design under a placement: all of it, or only a `part`. */
export function specOf(
  job: Job,
  sketch: PlacedSketch,
  { place, label }: { place: terms.Pose; label: string },
  part?: Profile,
): SketchSpec {
  const id = idOf(job, ({ profile }) => profile === sketch.profile);
  const source = job.sourceOf(id ?? "");
  const [frame, offset] = [frameIn(job, sketch.frame), source.at("offset").term()];
  const onFace = typeof sketch.frame === "string" ? job.state.frames.get(sketch.frame) : undefined;
  const plane = onFace ? terms.fixedPose(frame) : source.at("plane").plane;
  const pose = terms.likePose(
    {
      ...plane,
      origin: terms.along(plane.origin, plane.z, onFace ? offset.minus(offset.value) : offset),
    },
    frame,
  );
  const isWhole = id !== undefined && !part && place === terms.AT_REST;
  const isAsWritten =
    source.at("constraints").items.length === 0 && !source.at("grow").term().value;
  const plain = () =>
    new Drawing().addProfile(
      part ?? sketch.profile,
      landmarksOf(isAsWritten ? source.at("shapes").items : []),
    );
  const solved = part ? undefined : job.setup.plan?.solved.get(id ?? "");
  const constrained = solved ? [() => constrainedDrawing(source, solved)] : [];
  return {
    label: isWhole ? job.labelOf(id) : `${label} sketch`,
    pose: terms.compose(pose, place),
    seat: onFace?.seat,
    drawings: [
      ...constrained,
      plain,
      () => new Drawing(0).addProfile(part ?? sketch.profile, landmarksOf([])),
    ],
    isShared: isWhole,
    existing: isWhole ? job.setup.sketches?.get(id) : undefined,
  };
}
