import {
  across,
  along,
  type Bounds,
  boundsOf,
  dot,
  frameOf,
  type HoleShape,
  type Interval,
  inverseOf,
  isParallel,
  MOUTH,
  mergeIntervals,
  neighboursOf,
  norm,
  type Origin,
  overlaps,
  reachOf,
  show,
  subtract,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { solidsOfBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { combine, solidsNear } from "./combine.js";
import { Cutters, drill, type SitedHole } from "./drill.js";
import { Survey, widthOf } from "./drill-sites.js";
import { faultOf, type Tool } from "./tool.js";

/** One hole in its place. */
export interface PlacedHole {
  hole: HoleShape;
  origin: Origin;
  /** How deep its cutter goes: its depth, or past the end of the body. */
  length: number;
  bounds: Bounds;
}

/** Stretches of a hole that are further apart than this are in different walls. */
const AIR = 1e-3;

export function placeHole(hole: HoleShape, origin: Origin, body: Bounds): PlacedHole {
  const { at, axis, end, tip = 0 } = hole;
  const head = (hole.counterbore ?? hole.countersink)?.depth ?? 0;
  const length = typeof end === "number" ? end : Math.max(reachOf(body, at, axis), head + 1);
  const flare = axis.map((part) => widthOf(hole) * Math.sqrt(Math.max(0, 1 - part * part))) as Vec3;
  const ends = [at, along(at, axis, length + tip)];
  const bounds = boundsOf(
    ends.flatMap((point) => [along(point, flare, -1), along(point, flare, 1)]),
  );
  return { hole, origin, length, bounds };
}

/** Whether two holes whose boxes overlap may touch. */
export function mayTouch({ hole: a }: PlacedHole, { hole: b }: PlacedHole): boolean {
  if (!isParallel(a.axis, b.axis, 1e-10)) return true;
  return norm(across(subtract(a.at, b.at), a.axis)) < widthOf(a) + widthOf(b) + 1e-3;
}

// The stretches of a hole's axis that some shapes cover, in order.
function stretchesOf(scope: Scope, { at, axis }: HoleShape, shapes: readonly TopoDS_Shape[]) {
  const upright = inverseOf(frameOf(at, axis));
  const spans = shapes.map((shape): Interval => {
    const { min, max } = scope.bounds(scope.transformed(shape, upright));
    return [min[2], max[2]];
  });
  return mergeIntervals(spans, AIR);
}

// The depth halfway between the first wall in a cutter's way and the second, if there is one.
// The probe is a hair thinner, so that a cross bore of the same size counts as air.
function airAfterFirstWall(scope: Scope, body: Body, { hole, origin, length }: PlacedHole) {
  const plain = {
    ...hole,
    radius: 0.999 * hole.radius,
    counterbore: undefined,
    countersink: undefined,
  };
  const cutter = new Cutters(scope).of(plain, origin, 0, length);
  const near = solidsNear(body, [cutter]);
  const cores = near.length > 0 ? solidsOfBoolean(scope, "intersect", [cutter.shape], near) : [];
  const [first, second] = stretchesOf(scope, hole, cores);
  return first && second && (first[1] + second[0]) / 2;
}

// On a slanted or hollow face, half of a hole's start lies under the surface. A drill would come
// from further out, so the cutter does too.
function leadInOf(body: Body, hole: HoleShape): number {
  const spot = { min: hole.at, max: hole.at };
  const leads = body.faces
    .filter((face) => overlaps(face.bounds, spot, AIR) && face.distanceTo(hole.at) < AIR)
    .map(({ surface: { type, normal } }) => {
      if (type !== "plane") return 1;
      const cosine = -dot(normal, hole.axis);
      return cosine > 0.1 && cosine < 1 - 1e-12 ? Math.sqrt(1 - cosine ** 2) / cosine + 0.01 : 0;
    });
  return widthOf(hole) * Math.max(0, ...leads);
}

const hasRole = (faces: readonly FaceRecord[], role: string) =>
  faces.some(({ origins }) => origins.some((origin) => origin.role === role));

function expectAsDrawn(scope: Scope, before: Body, placed: PlacedHole, traces: FaceRecord[]) {
  const { hole } = placed;
  if (hasRole(traces, MOUTH)) {
    throw faultOf(
      placed,
      "buried-hole",
      `starts under the surface at ${show(hole.at)}, which would leave a skin over it`,
      'Move "at" back along the axis to the surface or beyond. Cut a cylinder for a hidden cavity.',
    );
  }
  if (hole.end === "only" && traces.length > 1) {
    const looksParted =
      stretchesOf(
        scope,
        hole,
        traces.map(({ shape }) => shape),
      ).length > 1;
    if (looksParted && airAfterFirstWall(scope, before, placed)) {
      throw faultOf(
        placed,
        "second-wall",
        "would go on through a second wall",
        'Say which you mean: "through": "first" stops after one wall, and "through": "all" crosses them all.',
      );
    }
  }
  const head = hole.counterbore ? "counterbore" : hole.countersink && "countersink";
  if (head && !(hasRole(traces, head) && hasRole(traces, "side"))) {
    throw faultOf(
      placed,
      "no-effect",
      hasRole(traces, head)
        ? `has a ${head} that goes right through`
        : `has a ${head} that cuts nothing`,
      `Start it on the surface, and keep the ${head} shallower than the material.`,
    );
  }
}

function cutByKernel(
  outer: Scope,
  before: Body,
  holes: readonly PlacedHole[],
  others: readonly Tool[],
): Body {
  using scope = outer.child();
  const cutters = new Cutters(scope);
  const cutterOf = (placed: PlacedHole, leadIn: number) => {
    const { hole, origin, length } = placed;
    const air = hole.end === "first" && airAfterFirstWall(scope, before, placed);
    const head = (hole.counterbore ?? hole.countersink)?.depth ?? 0;
    return cutters.of(hole, origin, -leadIn, air && air > head ? air : length);
  };
  let tools = holes.map((placed) => cutterOf(placed, 0));
  let result = combine(scope, before, [...others, ...tools], "cut");
  const tracesOf = (index: number) => result.traces.get(tools[index] as Tool) ?? [];
  const leads = holes.map(({ hole }, index) =>
    hasRole(tracesOf(index), MOUTH) ? leadInOf(before, hole) : 0,
  );
  if (leads.some((lead) => lead > 0)) {
    tools = holes.map((placed, index) => cutterOf(placed, leads[index] ?? 0));
    result = combine(scope, before, [...others, ...tools], "cut");
  }
  for (const [index, placed] of holes.entries()) {
    expectAsDrawn(scope, before, placed, tracesOf(index));
  }
  return result.body;
}

function sitesOf(
  scope: Scope,
  body: Body,
  holes: readonly PlacedHole[],
): Map<PlacedHole, SitedHole> {
  const surveys = new Map<string, Survey>();
  const plain = new Set(
    body.solids.filter(({ shape }) => scope.explore(shape, "SHELL").length === 1),
  );
  const sites = new Map<PlacedHole, SitedHole>();
  for (const placed of holes) {
    const { hole, origin } = placed;
    const key = hole.axis.map((part) => Math.round(part * 1e12)).join();
    const survey = surveys.get(key) ?? new Survey(body, hole.axis);
    surveys.set(key, survey);
    const site = survey.siteOf(hole);
    if (site && plain.has(site.solid)) sites.set(placed, { hole, origin, site });
  }
  return sites;
}

/** Cuts holes and other tools from a body: plain holes directly, and the rest in one boolean. */
export function cutHoles(
  scope: Scope,
  before: Body,
  holes: readonly PlacedHole[],
  others: readonly Tool[],
): Body {
  const near = neighboursOf<PlacedHole | Tool>([...holes, ...others], AIR);
  const alone = holes.filter((placed) =>
    near.get(placed)?.every((other) => "hole" in other && !mayTouch(placed, other)),
  );
  const sites = sitesOf(scope, before, alone);
  const rest = holes.filter((placed) => !sites.has(placed));
  if (rest.length + others.length === 0) return drill(scope, before, [...sites.values()]);
  // The boolean goes first, while the faces are still uncrowded.
  const body = cutByKernel(scope, before, rest, others);
  return sites.size > 0 ? cutHoles(scope, body, [...sites.keys()], []) : body;
}
