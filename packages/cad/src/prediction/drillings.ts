import type { Part } from "../engine/engine.js";
import { transformHole, widthOf } from "../engine/hole-outline.js";
import type { HoleShape, Step } from "../engine/steps.js";
import { frameOf, toWorld } from "../geometry/frame.js";
import type { Vec2 } from "../geometry/vector.js";
import { Predictor } from "./predict.js";
import { depthOf } from "./shapes.js";
import { Combination, type Solid } from "./solids.js";

/** A hole in its place, with how far its cutter reaches. */
export interface Drilling {
  hole: HoleShape;
  /** How far before its start, so that it leaves no lip on a slanted or hollow face. */
  lead: number;
  depth: number;
}

const ON_SURFACE = 1e-3;
const COMPASS = Array.from({ length: 8 }, (_, index): Vec2 => {
  const angle = 0.1 + (index * Math.PI) / 4;
  return [Math.cos(angle), Math.sin(angle)];
});

function leadOf(hole: HoleShape, body: Solid): number {
  const { at, axis } = hole;
  const frame = frameOf(at, axis);
  const width = widthOf(hole);
  const lineAt = ([x, y]: Vec2, away: number) =>
    body.material(toWorld(frame, [away * x, away * y]), axis) ?? [];
  const isBuried = COMPASS.some((way) =>
    lineAt(way, 0.999 * width).some(([from, to]) => from < -1e-5 && to > -1e-5),
  );
  if (!isBuried) return 0;
  const step = width / 20;
  const heights = COMPASS.map((way) =>
    lineAt(way, step).reduce(
      (best, [from]) => (Math.abs(from) < Math.abs(best) ? from : best),
      Infinity,
    ),
  );
  const height = (index: number) => heights[index] as number;
  const bends = [0, 1, 2, 3].map((index) => Math.abs(height(index) + height(index + 4)));
  if (bends.every((bend) => bend < 1e-7))
    return width * (Math.hypot(height(0), height(2)) / step + 0.01);
  const startsOnSurface = lineAt([0, 0], 0).some(([from]) => Math.abs(from) < ON_SURFACE);
  return startsOnSurface ? width : 0;
}

/** The holes of each step that drills, for an engine that cannot ask its solid where it ends. */
export function drillingsOf(steps: readonly Step[], frames: Part["frames"]): Map<Step, Drilling[]> {
  const predictor = new Predictor({ frames });
  const found = new Map<Step, Drilling[]>();
  let done = 0;
  for (const [index, step] of steps.entries()) {
    if (step.type !== "shape" || step.shape.kind !== "hole") continue;
    const body = predictor.run(steps.slice(done, index)).get(step.body);
    done = index;
    if (!(body instanceof Combination)) continue;
    const { shape } = step;
    const holes = step.placements.map(({ transform }) => transformHole(shape, transform));
    found.set(
      step,
      holes.map((hole) => ({ hole, lead: leadOf(hole, body), depth: depthOf(hole, body) })),
    );
  }
  return found;
}
