import {
  type Built,
  buildDesign,
  describeDiagnostic,
  type Engine,
  memorySources,
  type RequirementResult,
  show,
} from "@datumkit/cad";
import {
  boundsOf,
  cornersOf,
  type Frame,
  IDENTITY,
  sizeOf,
  toLocal,
  toWorld,
  type Vec3,
} from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { appearanceIn, basesOf, featuresOnto, turnsOf } from "./frames.js";
import type { Check, Truth } from "./truth.js";

const SIZE_TOLERANCE = 0.01;
/** Of each length as a share of the longest. */
const PROPORTION_TOLERANCE = 0.03;

/** A frame on the part, at the truth's origin, and the part's box in it. */
interface Pose {
  frame: Frame;
  low: Vec3;
  size: Vec3;
}

type Build = (frame: Frame, rest?: object) => Promise<Built>;

const perAxis = (value: (axis: 0 | 1 | 2) => number): Vec3 => [value(0), value(1), value(2)];
const sharesOf = (size: Vec3) => perAxis((axis) => size[axis] / Math.max(...size));

function builderOf(step: Uint8Array, engine: Engine): Build {
  const sources = memorySources({ "part.step": step });
  return async (frame, rest) => {
    const features = [{ id: "part", op: "import", file: "part.step" }, ...featuresOnto(frame)];
    const built = await buildDesign({ name: "part", features, ...rest }, { engine, sources });
    if (built.part) return built;
    const reason = built.diagnostics.map(describeDiagnostic).join(" ");
    throw new DatumkitError("engine", `The STEP file could not be measured. ${reason}`);
  };
}

function checkBox({ size: wanted, proportions }: Truth, size: Vec3): Check[] {
  const checks: Check[] = [];
  const words = (lengths: (number | null)[]) =>
    lengths.map((length) => (length === null ? "any" : show(length))).join(" × ");
  const compare = (check: string, goal: (number | null)[], found: Vec3, tolerance: number) =>
    checks.push({
      check,
      passed: found.every((one, axis) => Math.abs(one - (goal[axis] ?? one)) <= tolerance),
      message: `Expected ${words(goal)} ± ${tolerance}; measured ${words(found)}.`,
    });
  if (wanted) compare("size", wanted, size, SIZE_TOLERANCE);
  if (proportions)
    compare("proportions", sharesOf(proportions), sharesOf(size), PROPORTION_TOLERANCE);
  return checks;
}

/** The poses whose box fits, or else the one that comes nearest, for the sake of its messages. */
async function* posesOf(truth: Truth, build: Build): AsyncGenerator<Pose> {
  const { part, measurements } = await build(IDENTITY);
  if (truth.placement === "fixed") {
    yield { frame: IDENTITY, low: measurements.bbox.min, size: sizeOf(measurements.bbox) };
    return;
  }
  const isFree = truth.placement === "free";
  const { faces } = await part.topology();
  const seen = new Set<string>();
  let nearest: { pose: Pose; miss: number } | undefined;
  for (const base of isFree ? basesOf(faces) : [IDENTITY]) {
    const corners = cornersOf((await build(base)).measurements.bbox).map((at) => toWorld(base, at));
    for (const turn of isFree ? turnsOf(base) : [base]) {
      const box = boundsOf(corners.map((corner) => toLocal(turn, corner)));
      const size = sizeOf(box);
      const low = perAxis((axis) => -truth.origin[axis] * size[axis]);
      const origin = toWorld(
        turn,
        perAxis((axis) => box.min[axis] - low[axis]),
      );
      const pose = { frame: { ...turn, origin }, low, size };
      if (checkBox(truth, size).every(({ passed }) => passed)) {
        const appearance = appearanceIn(pose.frame, faces);
        if (!seen.has(appearance)) yield pose;
        seen.add(appearance);
      } else {
        const goal = truth.size ?? truth.proportions;
        const miss = Math.hypot(...size.map((one, axis) => Math.log(one / (goal?.[axis] ?? one))));
        if (!nearest || miss < nearest.miss) nearest = { pose, miss };
      }
    }
  }
  if (seen.size === 0 && nearest) yield nearest.pose;
}

function checkOf({ check, verdict, message }: RequirementResult): Check {
  return { check, passed: verdict === "pass", message };
}

function checkRay(ray: Truth["rays"][number], result: RequirementResult): Check {
  if (ray.stretches === undefined || !Array.isArray(result.measured)) return checkOf(result);
  const { length } = result.measured;
  return {
    check: "ray",
    passed: length === ray.stretches,
    message: `Expected stretches of material from ${show(ray.from)} of the box along ${ray.direction}: ${ray.stretches}; found ${length}.`,
  };
}

async function checkPose(truth: Truth, { frame, low, size }: Pose, build: Build): Promise<Check[]> {
  const rays = truth.rays.map(({ from, direction, first }) => ({
    check: "ray",
    from: perAxis((axis) => low[axis] + from[axis] * size[axis]),
    direction,
    ...(first ? { first } : { hit: true }),
  }));
  // An import is allowed as many pieces as its file has, so one piece has to be asked for.
  const isCounted = truth.requirements.some(({ check }) => check === "solids");
  const common = [...(isCounted ? [] : [{ check: "solids", count: 1 }]), ...truth.requirements];
  const built = await build(frame, {
    parameters: { boxX: size[0], boxY: size[1], boxZ: size[2] },
    requirements: [...common, ...rays, ...truth.either.flat()],
  });
  const results = [...built.requirements];
  const checks = [
    { check: "valid", passed: built.measurements.valid, message: "The solid must be valid." },
    ...checkBox(truth, size),
    ...results.splice(0, common.length).map(checkOf),
    ...truth.rays.map((ray) => checkRay(ray, results.shift() as RequirementResult)),
  ];
  const readings = truth.either.map(({ length }) => results.splice(0, length).map(checkOf));
  if (readings.length === 0) return checks;
  const held = readings.find((reading) => reading.every(({ passed }) => passed));
  const message = (held ? [held] : readings)
    .map((reading) => reading.map((one) => one.message).join(" "))
    .join(" Or: ");
  return [...checks, { check: "either", passed: held !== undefined, message }];
}

/**
 * Measures a STEP file against the truth. All checks must hold in one and the same pose. If none
 * passes, the checks are those of the pose with the fewest failures, in the truth's coordinates.
 */
export async function checkGeometry(
  truth: Truth,
  step: Uint8Array,
  engine: Engine,
): Promise<Check[]> {
  const build = builderOf(step, engine);
  const failures = (checks: Check[]) => checks.filter(({ passed }) => !passed).length;
  let best: Check[] | undefined;
  for await (const pose of posesOf(truth, build)) {
    const checks = await checkPose(truth, pose, build);
    if (!best || failures(checks) < failures(best)) best = checks;
    if (failures(best) === 0) break;
  }
  return best as Check[];
}
