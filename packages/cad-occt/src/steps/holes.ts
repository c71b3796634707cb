import {
  AIR,
  expectAsDrawn,
  frameOf,
  type HoleShape,
  hasRole,
  headOf,
  type Interval,
  inverseOf,
  leadInOf,
  MOUTH,
  mayTouch,
  mergeIntervals,
  neighboursOf,
  type PlacedHole,
  probeRadiusOf,
  secondWallFault,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { solidsOfBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { combine, solidsNear } from "./combine.js";
import { Cutters, drill, type SitedHole } from "./drill.js";
import { Survey } from "./drill-sites.js";
import type { Tool } from "./tool.js";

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
function airAfterFirstWall(scope: Scope, body: Body, { hole, origin, length }: PlacedHole) {
  const plain = {
    ...hole,
    radius: probeRadiusOf(hole),
    counterbore: undefined,
    countersink: undefined,
  };
  const cutter = new Cutters(scope).of(plain, origin, 0, length);
  const near = solidsNear(body, [cutter]);
  const cores = near.length > 0 ? solidsOfBoolean(scope, "intersect", [cutter.shape], near) : [];
  const [first, second] = stretchesOf(scope, hole, cores);
  return first && second && (first[1] + second[0]) / 2;
}

function expectOneWall(scope: Scope, before: Body, placed: PlacedHole, traces: FaceRecord[]) {
  if (placed.hole.end !== "only" || traces.length < 2) return;
  const shapes = traces.map(({ shape }) => shape);
  const looksParted = stretchesOf(scope, placed.hole, shapes).length > 1;
  if (looksParted && airAfterFirstWall(scope, before, placed)) throw secondWallFault(placed);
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
    return cutters.of(hole, origin, -leadIn, air && air > headOf(hole) ? air : length);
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
    expectAsDrawn(placed, tracesOf(index));
    expectOneWall(scope, before, placed, tracesOf(index));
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
