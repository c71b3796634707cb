import { sleep, type WorkOptions } from "@datumkit/core";
import { type Boundary, boundaryOf } from "../boundary/boundary.js";
import type { Part } from "../engine/engine.js";
import type { Step } from "../engine/steps.js";
import type { Vec3 } from "../geometry/vector.js";
import { DEFAULT_TOLERANCE, type Verdict } from "../requirements/check.js";
import { counted, listed } from "../wording.js";
import { type Predicted, predict } from "./predict.js";
import { beside, builtRays, describeStretch, drawnRays, type Ray, wrongStretches } from "./rays.js";
import { Combination, type Solid } from "./solids.js";
import { checkByRaytracer } from "./traced.js";

/** Whether an engine's solid is the one that the design describes. */
export interface CrossCheck {
  verdict: Verdict;
  message: string;
  /** How many rays were compared. */
  rays: number;
  /** The feature that placed the ray that disagrees. */
  feature?: string;
  /** From an engine's own raytracer: how far any entry or exit was off, in millimetres. */
  deviation?: number;
}

/** On a slanted face a hole starts further back, by at most this many of its widths. */
const MOST_LEAD_IN = 10;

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
    const otherwise = () => generous().material(origin, direction);
    return { found, wrong: wrongStretches(found, expected, DEFAULT_TOLERANCE, otherwise)[0] };
  };
  let [rays, unclear] = [0, 0];
  for (const ray of [...drawn, ...builtRays(built, solid)]) {
    const { origin, direction, feature } = ray;
    const result = disagreement(origin, direction, ray.expected);
    if (result) rays++;
    else unclear++;
    if (!result?.wrong || !disagreement(beside(origin), direction)?.wrong) continue;
    const message = describeStretch(
      ray,
      result.wrong,
      result.found,
      "The engine's solid",
      "the design",
    );
    return { verdict: "fail", rays, feature, message };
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

// Rays through the faces of other steps find what only those have, however small it is.
function aimedAlsoAt(steps: readonly Step[] | undefined, expected: Forecast): Forecast {
  if (!steps) return expected;
  const others = new Map(forecast(steps, new Map()).map(({ name, drawn }) => [name, drawn]));
  const keyOf = ({ origin, direction }: Ray) =>
    String([...origin, ...direction].map((part) => Math.round(1e6 * part)));
  return expected.map((body) => {
    const known = new Set(body.drawn.map(keyOf));
    const further = (others.get(body.name) ?? [])
      .filter((ray) => !known.has(keyOf(ray)))
      .map((ray) => ({ ...ray, expected: undefined }));
    return { ...body, drawn: [...body.drawn, ...further] };
  });
}

/** The forecast, if it needs nothing from the engine. It first lets a request to the engine go out. */
export async function forecastOf(steps: readonly Step[]): Promise<Forecast | undefined> {
  if (steps.some(({ type }) => type === "frame")) return undefined;
  await sleep(0);
  return forecast(steps, new Map());
}

/**
 * Checks an engine's result against the design, without the engine's help: it predicts where rays
 * enter and leave primitives and their booleans, and compares that with the solid that was built.
 * An engine's own raytracer is held against both that prediction and the part's faces.
 */
export async function checkAgainstDesign(
  steps: readonly Step[],
  part: Part,
  work: WorkOptions = {},
  expected = forecast(steps, part.frames),
): Promise<CrossCheck> {
  const { frames } = part;
  let generous: ReturnType<typeof predict> | undefined;
  const generousOf = (name: string) => {
    generous ??= predict(steps, { frames, leadIn: MOST_LEAD_IN });
    return generous.get(name) as Solid;
  };
  const { raytracer } = part;
  if (raytracer)
    return checkByRaytracer(
      part,
      raytracer,
      aimedAlsoAt(raytracer.steps, expected),
      generousOf,
      work,
    );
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
    const result = checkBody(solid, drawn, built, () => generousOf(name));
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
