// Independent ways to measure a built part, shared by the tests of this folder.
import {
  type Built,
  buildDesign,
  type Design,
  describeDiagnostic,
  type PlanOptions,
} from "@datumkit/cad";
import { flatten, frameOf, type Target } from "@datumkit/cad/engine";
import { occt } from "@datumkit/cad-occt";
import { afterAll, expect } from "vitest";

/** The engine of a test file. */
export const engine = occt();
afterAll(() => engine.close());

/** Builds a design that must be sound and meet its requirements. */
export async function build(design: unknown, options: PlanOptions = {}): Promise<Built> {
  const result = await buildDesign(design, { ...options, engine });
  expect(result.diagnostics.map(describeDiagnostic), JSON.stringify(design)).toEqual([]);
  return result as Built;
}

/** The volume of one body. */
export function volumeOf({ part }: Built, body = "main"): number {
  return part.bodies.find(({ name }) => name === body)?.measurements.volume ?? Number.NaN;
}

/** The volume that two bodies share, once the second has been moved. */
export async function overlap(
  { plan: { design } }: Built,
  [body, other]: [string, string],
  by = [0, 0, 0],
  options: PlanOptions = {},
): Promise<number> {
  const features = [
    ...design.features,
    ...(by.some(Boolean) ? [{ id: "shift", op: "move", body: other, by }] : []),
    { id: "shared", op: "boolean", body, with: other, mode: "intersect" },
  ] as Design["features"];
  const result = await buildDesign(
    { ...design, bodies: {}, features, requirements: [] },
    { ...options, engine },
  );
  if (result.part) return volumeOf(result, body);
  expect(result.diagnostics).toMatchObject([{ feature: "shared", code: "nothing-left" }]);
  return 0;
}

/** An integral by the midpoint rule. */
export function integral(from: number, to: number, value: (at: number) => number): number {
  const step = (to - from) / 20_000;
  const samples = Array.from({ length: 20_000 }, (_, index) => value(from + (index + 0.5) * step));
  return step * samples.reduce((sum, sample) => sum + sample);
}

/** A spur gear, with angles in degrees. */
export interface Gear {
  module: number;
  teeth: number;
  pressureAngle?: number;
  shift?: number;
  backlash?: number;
  angle?: number;
}

/** A section follows each flank to about a micrometre, and a span takes in two. */
export const SPAN_TOLERANCE = 0.003;

/** The gap between two gears whose axes lie along X. Only the faces near `pitchPoint` can meet. */
export async function meshGap({ part }: Built, pitchPoint: number, reach: number): Promise<number> {
  const { faces } = await part.topology();
  const [first, second] = part.bodies.map(({ name }) => ({
    faces: faces.flatMap(({ body, surface: { type, point } }, index) =>
      body === name && type !== "plane" && Math.hypot(point[0] - pitchPoint, point[1]) < reach
        ? [index]
        : [],
    ),
  })) as [Target, Target];
  return (await part.distance(first, second)).distance;
}

/**
 * How far a disc micrometer's reading over k teeth is from the base tangent length of ISO 21771.
 * It is rocked, since only on a true involute does the reading stay the same.
 */
export async function spanError(
  { part }: Built,
  gear: Gear,
  body = "main",
  centre = 0,
): Promise<number> {
  const { module, teeth, pressureAngle = 20, shift = 0, backlash = 0, angle = 0 } = gear;
  const alpha = (pressureAngle * Math.PI) / 180;
  const base = (module * teeth * Math.cos(alpha)) / 2;
  const tip = module * (teeth / 2 + 1 + shift);
  const spanOver = (k: number) =>
    Math.cos(alpha) *
      (module * (Math.PI * (k - 0.5) + teeth * (Math.tan(alpha) - alpha)) - backlash) +
    2 * shift * module * Math.sin(alpha);
  // The jaws touch where the tangent to the base circle is half the span long.
  const [low, high] = [Math.max(base, tip - 1.3 * module), tip - 0.05 * module];
  const [shortest, longest] = [low, high].map((radius) => Math.sqrt(radius ** 2 - base ** 2)) as [
    number,
    number,
  ];
  const k = Math.max(
    1,
    1 + Math.round((shortest + longest - spanOver(1)) / (spanOver(2) - spanOver(1))),
  );
  const play = Math.min(longest - spanOver(k) / 2, spanOver(k) / 2 - shortest) / base;
  expect(play).toBeGreaterThan(0);

  const sections = await part.section(frameOf([centre, 0, 0.5], [0, 0, 1], [1, 0, 0]));
  const middle = (angle * Math.PI) / 180 + (Math.PI * (k - 1)) / teeth;
  const points = (sections.find((section) => section.body === body)?.curves ?? [])
    .flatMap((curve) => flatten(curve, 1e-5))
    .map(([x, y]) => ({ radius: Math.hypot(x, y), turn: Math.atan2(y, x) - middle }))
    .filter(({ radius, turn }) => radius > low && Math.cos(turn) > Math.cos((Math.PI * k) / teeth));
  const errors = [-0.8, -0.4, 0, 0.4, 0.8].map((share) => {
    const across = points.map(({ radius, turn }) => radius * Math.sin(turn + share * play));
    return Math.abs(Math.max(...across) - Math.min(...across) - spanOver(k));
  });
  return Math.max(...errors);
}
