import {
  type BodyRay,
  dot,
  groupBy,
  type Interval,
  scale,
  subtract,
  type Vec3,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { failureOf, type Programs } from "../programs/programs.js";
import { MAGNIFIED, type Probe } from "./probe.js";

/** A stretch of a ray in material. */
export interface Stretch {
  /** Along the ray, from its origin. */
  span: Interval;
  /** Of the surfaces where it enters and leaves, if they were asked for. */
  normals: Vec3[];
}

/** Traces rays, each through one region, in one run. */
export type Trace = (
  rays: readonly BodyRay[],
  work?: WorkOptions & { normals?: boolean },
) => Promise<Stretch[][]>;

const itemsOf = (prefix: string) =>
  ["in", "out"].flatMap((end) => ["x", "y", "z"].map((axis) => `${prefix}${axis}_${end}`));

/**
 * The script for some rays, whose `body` names a region. Only one region is drawn at a time, so
 * none can claim another's material. By default a ray starts outside the model, wherever its origin is.
 */
function scriptOf(rays: readonly BodyRay[], normals = false): string {
  const items = [...itemsOf(""), ...(normals ? itemsOf("nm_") : [])];
  const lines = [
    'fmt r "R\\n"',
    `fmt p "P${" %.17g".repeat(items.length)}\\n" ${items.join(" ")}`,
    ...["h", "f", "m", "o", "g"].map((kind) => `fmt ${kind} ""`),
    "units mm",
    "backout 1",
  ];
  let drawn = rays[0]?.body;
  for (const { body, origin, direction } of rays) {
    if (body !== drawn) lines.push(`erase ${drawn}`, `draw ${body}`);
    drawn = body;
    lines.push(`xyz ${origin.join(" ")}; dir ${direction.join(" ")}; s`);
  }
  return `${lines.join("\n")}\n`;
}

/** What `nirt` printed, as the stretches of each ray. It gives nothing unless every ray was answered. */
export function stretchesIn(
  output: string,
  rays: readonly Pick<BodyRay, "origin" | "direction">[],
  magnified = 1,
): Stretch[][] | undefined {
  const all: Stretch[][] = [];
  for (const line of output.split("\n")) {
    if (line[0] === "R") all.push([]);
    const ray = rays[all.length - 1];
    if (line[0] !== "P" || !ray) continue;
    const numbers = line.split(" ", 13).map(Number);
    const vector = (at: number) => numbers.slice(at, at + 3) as Vec3;
    // Its own distances are not measured from the origin, so the points are used.
    const span = [1, 4].map(
      (at) => dot(subtract(vector(at), ray.origin), ray.direction) / magnified,
    ) as Interval;
    if (span[1] > span[0])
      all.at(-1)?.push({ span, normals: numbers.length > 7 ? [vector(7), vector(10)] : [] });
  }
  return all.length === rays.length ? all : undefined;
}

/** Traces the bodies of a probe with `nirt`. */
export function tracer(programs: Programs, { bytes, regions }: Probe): Trace {
  return async (rays, { normals, signal } = {}) => {
    const numbered = rays.map(({ body, origin, direction }, index) => ({
      index,
      body: regions.get(body) as string,
      origin: scale(origin, MAGNIFIED),
      direction,
    }));
    const sorted = [...groupBy(numbered, ({ body }) => body).values()].flat();
    if (!sorted[0]) return [];
    const run = { files: { "model.g": bytes }, input: scriptOf(sorted, normals), signal };
    const { stdout, stderr } = await programs.run(
      "nirt",
      ["-s", "-H", "0", "model.g", sorted[0].body],
      run,
    );
    const found = stretchesIn(stdout, sorted, MAGNIFIED);
    // Its status is 0 whatever went wrong.
    if (!found) throw failureOf("nirt", stderr.replace(/^erase_cmd.*\n/gm, ""));
    const answers = new Array<Stretch[]>(rays.length);
    for (const [at, { index }] of sorted.entries()) answers[index] = found[at] as Stretch[];
    return answers;
  };
}
