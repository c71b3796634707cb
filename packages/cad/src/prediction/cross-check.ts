import type { WorkOptions } from "@datumkit/core";
import { ASKEW, type Boundary, boundaryOf } from "../boundary/boundary.js";
import { type Sheet, spotNumber } from "../boundary/sheet.js";
import type { Part } from "../engine/engine.js";
import type { Step } from "../engine/steps.js";
import { toWorld } from "../geometry/frame.js";
import { combineIntervals, type Interval } from "../geometry/groups.js";
import { IDENTITY, type Transform, transformVector } from "../geometry/transform.js";
import { along, unit, type Vec3 } from "../geometry/vector.js";
import { DEFAULT_TOLERANCE, type Verdict } from "../requirements/check.js";
import { counted, listed, show } from "../wording.js";
import { type Predicted, predict } from "./predict.js";
import { Combination, type Solid } from "./solids.js";

/** Whether an engine's solid is the one that the design describes. */
export interface CrossCheck {
  verdict: Verdict;
  message: string;
  /** How many rays were compared. */
  rays: number;
  /** The feature that placed the ray that disagrees. */
  feature?: string;
}

interface Ray {
  feature: string | undefined;
  origin: Vec3;
  direction: Vec3;
  expected: Interval[] | undefined;
}

/** On a slanted face a hole starts further back, by at most this many of its widths. */
const MOST_LEAD_IN = 10;

const differs = (first: boolean, second: boolean) => first !== second;

// Slanted, so that in a plate it leaves soon and does not run the length of a row of holes.
function rayThrough(
  solid: Solid,
  sheet: Sheet,
  number: number,
  transform: Transform,
): Omit<Ray, "feature"> | undefined {
  const spot = spotNumber(sheet, number);
  if (!spot) return undefined;
  const origin = toWorld(transform, spot.point);
  const direction = unit(along(unit(transformVector(transform, spot.normal)), ASKEW, 0.45));
  return { origin, direction, expected: solid.material(origin, direction) };
}

/** Rays through each face that was drawn, where it should show. */
function* drawnRays(solid: Solid): Generator<Ray> {
  for (const { feature, sheet, isFlat, transform } of solid.faces()) {
    let wanted = isFlat ? 1 : 2;
    for (let number = 0; number < (isFlat ? 2 : 12) && wanted > 0; number++) {
      const ray = rayThrough(solid, sheet, number, transform);
      const shows = ray?.expected?.flat().some((end) => Math.abs(end) < 1e-4);
      if (shows) wanted--;
      if (ray && (shows || number === 0)) yield { feature, ...ray };
    }
  }
}

/** A ray through each face that was built, which finds what nobody drew. */
function* builtRays(solid: Solid, built: Boundary): Generator<Ray> {
  for (const { sheet, patch } of built.faces) {
    for (let number = 0; number < 40; number++) {
      const ray = rayThrough(solid, sheet, number, IDENTITY);
      if (!ray) continue;
      yield { feature: patch.origins[0]?.feature, ...ray };
      break;
    }
  }
}

function describe({ origin, direction }: Ray, wrong: Interval, isSolid: boolean): string {
  const [from, to] = wrong.map((distance) => show(along(origin, direction, distance)));
  const [found, expected] = isSolid ? ["material", "none"] : ["no material", "some"];
  return `The engine's solid has ${found} from ${from} to ${to}, where the design has ${expected}.`;
}

function checkBody(
  solid: Solid,
  drawn: readonly Ray[],
  built: Boundary,
  generous: () => Solid,
): CrossCheck {
  const disagreement = (
    origin: Vec3,
    direction: Vec3,
    expected = solid.material(origin, direction),
  ) => {
    const found = built.material(origin, direction);
    if (!found || !expected) return undefined;
    const isLong = ([from, to]: Interval) => to - from > DEFAULT_TOLERANCE;
    let wrong = combineIntervals(found, expected, differs).filter(isLong);
    if (wrong.length > 0) {
      const otherwise = combineIntervals(
        found,
        generous().material(origin, direction) ?? expected,
        differs,
      );
      wrong = combineIntervals(wrong, otherwise, (first, second) => first && second).filter(isLong);
    }
    return { found, wrong: wrong[0] };
  };
  let [rays, unclear] = [0, 0];
  for (const ray of [...drawn, ...builtRays(solid, built)]) {
    const { origin, direction, feature } = ray;
    const result = disagreement(origin, direction, ray.expected);
    if (result) rays++;
    else unclear++;
    // A ray that grazes a face magnifies rounding. A true difference also shows on one beside it.
    if (
      !result?.wrong ||
      !disagreement(along(origin, ASKEW.toReversed() as Vec3, 0.003), direction)?.wrong
    )
      continue;
    const middle = (result.wrong[0] + result.wrong[1]) / 2;
    const isSolid = result.found.some(([from, to]) => from < middle && middle < to);
    return { verdict: "fail", rays, feature, message: describe(ray, result.wrong, isSolid) };
  }
  if (unclear <= rays / 50) return { verdict: "pass", rays, message: "" };
  return {
    verdict: "unverified",
    rays,
    message: `${counted(unclear, "ray")} gave no clear answer.`,
  };
}

/** What each body should be, with the rays that its drawn faces place. */
export type Forecast = { name: string; solid: Predicted; drawn: Ray[] }[];

function forecast(steps: readonly Step[], frames: Part["frames"]): Forecast {
  return [...predict(steps, { frames })].map(([name, solid]) => ({
    name,
    solid,
    drawn: solid instanceof Combination ? [...drawnRays(solid)] : [],
  }));
}

/** The forecast, if it needs nothing from the engine. It first lets a request to the engine go out. */
export async function forecastOf(steps: readonly Step[]): Promise<Forecast | undefined> {
  if (steps.some(({ type }) => type === "frame")) return undefined;
  await new Promise((resolve) => setTimeout(resolve));
  return forecast(steps, new Map());
}

/**
 * Checks an engine's result against the design, without the engine's help: it predicts where rays
 * enter and leave primitives and their booleans, and compares that with the solid that was built.
 */
export async function checkAgainstDesign(
  steps: readonly Step[],
  part: Part,
  work: WorkOptions = {},
  expected = forecast(steps, part.frames),
): Promise<CrossCheck> {
  const { frames } = part;
  let generous: ReturnType<typeof predict> | undefined;
  const doubts = new Set<string>();
  let rays = 0;
  for (const { name, solid, drawn } of expected) {
    if (!(solid instanceof Combination)) {
      doubts.add(
        `The second check, by predicted rays, does not cover features like "${solid.stoppedBy}".`,
      );
      continue;
    }
    const built = await boundaryOf(part, { ...work, bodies: [{ name }] });
    const result = checkBody(solid, drawn, built, () => {
      generous ??= predict(steps, { frames, leadIn: MOST_LEAD_IN });
      return generous.get(name) as Solid;
    });
    rays += result.rays;
    if (result.verdict === "fail") return { ...result, rays };
    if (result.verdict === "unverified") doubts.add(result.message);
  }
  if (doubts.size > 0) return { verdict: "unverified", rays, message: listed([...doubts], 3, " ") };
  return {
    verdict: "pass",
    rays,
    message: `${counted(rays, "ray")} enter and leave where the design predicts.`,
  };
}
