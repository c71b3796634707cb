import type { BodyMesh } from "../../engine/mesh.js";
import { type Bounds, centerOf, sizeOf, unionOf } from "../../geometry/bounds.js";
import type { Line } from "../../geometry/curve.js";
import { type Frame, toLocal } from "../../geometry/frame.js";
import { append } from "../../geometry/groups.js";
import { along, subtract, type Vec2, type Vec3 } from "../../geometry/vector.js";
import { vectorAt } from "../../mesh/triangles.js";
import { Camera } from "../../pictures/camera.js";
import { Layer } from "../../pictures/layer.js";
import { GENTLE_INK, surfaceOf } from "../../pictures/surface.js";
import type { Outline } from "./linework.js";

/** The longer side of the picture in which lines are tested. A pixel is about 0.1 mm of paper. */
const PIXELS = 2000;

/** Orders segments so that each starts where the last ended, which lets dashes run on. */
function chained(segments: [Vec2, Vec2][]): Line[] {
  const byEnd = new Map<string, [Vec2, Vec2][]>();
  for (const segment of segments) for (const end of segment) append(byEnd, end.join(), segment);
  const unused = new Set(segments);
  const walk = (start: Vec2): Line[] => {
    const lines: Line[] = [];
    for (let from = start; ; ) {
      const key = from.join();
      const next = byEnd.get(key)?.find((segment) => unused.delete(segment));
      if (!next) return lines;
      const to = next[0].join() === key ? next[1] : next[0];
      lines.push({ type: "line", from, to });
      from = to;
    }
  };
  return segments.flatMap(([start]) => {
    const ahead = walk(start);
    const behind = walk(start).map((line) => ({ ...line, from: line.to, to: line.from }));
    return [...behind.reverse(), ...ahead];
  });
}

/** Finds outlines from meshes, as chords. Unlike a kernel's exact ones, they are quick on any part. */
export function tracer(meshes: readonly BodyMesh[], bounds: Bounds): (view: Frame) => Outline {
  const surfaces = meshes.map(surfaceOf);
  return (view) => {
    const camera = new Camera(view.z, bounds, bounds, false);
    const extent = unionOf(surfaces.map(({ positions }) => camera.extentOf(positions)));
    const [across, up] = sizeOf(extent);
    const scale = PIXELS / Math.max(across, up);
    const [width, height] = [Math.ceil(scale * across) + 8, Math.ceil(scale * up) + 8];
    camera.aim(extent, scale, width / 2, height / 2);
    const [middleX, middleY] = vectorAt(camera.project(centerOf(bounds)), 0);
    const [x, y] = toLocal(view, centerOf(bounds));
    const flat = (point: Vec3): Vec2 => [
      x + (point[0] - middleX) / scale,
      y - (point[1] - middleY) / scale,
    ];

    const layer = new Layer({ width, height }, camera, surfaces);
    const [visible, hidden]: [[Vec2, Vec2][], [Vec2, Vec2][]] = [[], []];
    layer.forEachLine((from, to, ink, isBehind) => {
      const run = subtract(to, from);
      const length = Math.hypot(run[0], run[1]);
      if (ink < GENTLE_INK || length < 1e-2) return;
      const steps = Math.ceil(length);
      const shows = (step: number) =>
        !isBehind && layer.depth.shows(...along(from, run, (step + 0.5) / steps));
      let start = from;
      let isSeen = shows(0);
      for (let step = 1; step <= steps; step++) {
        if (step < steps && shows(step) === isSeen) continue;
        const end = step < steps ? along(from, run, step / steps) : to;
        // Where faces only blend into each other, a hidden edge would be clutter.
        if (isSeen || ink === 1) (isSeen ? visible : hidden).push([flat(start), flat(end)]);
        [start, isSeen] = [end, !isSeen];
      }
    });
    return { visible: chained(visible), hidden: chained(hidden) };
  };
}
