import {
  emptyFault,
  expectPlausibleVolume,
  expectValid,
  Fault,
  idleFault,
  kernelFault,
  type Mode,
  overlaps,
  tracesOf,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { descend, historyOf } from "../body/lineage.js";
import { runBoolean, solidsOfBoolean } from "../kernel/boolean.js";
import { quickVolumeOf } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import { hashOf } from "../kernel/shape-map.js";
import { edgesOf, type Tool } from "./tool.js";

/** Less than this many cubic millimetres is no effect. */
const NO_VOLUME = 1e-9;
const MOST_REPORTED = 10;

/** The result of a boolean. */
export interface Combined {
  body: Body;
  /** For each tool, the faces of the result that come from it alone. */
  traces: Map<Tool, FaceRecord[]>;
}

/** The solids of a body that some of the tools may touch. */
export function solidsNear(body: Body, tools: readonly Tool[]): TopoDS_Shape[] {
  return body.solids
    .filter((solid) => tools.some(({ bounds }) => overlaps(solid.bounds, bounds, 1e-3)))
    .map(({ shape }) => shape);
}

// A face of its own in the result proves that a tool did something. One without may still have,
// if later tools covered its work or its faces merged, so it is tried by itself.
function hasEffect(
  outer: Scope,
  body: Body,
  tools: readonly Tool[],
  tool: Tool,
  mode: Mode,
): boolean {
  using scope = outer.child();
  const earlier = tools
    .slice(0, tools.indexOf(tool))
    .filter(({ bounds }) => overlaps(bounds, tool.bounds))
    .map(({ shape }) => shape);
  const near = solidsNear(body, [tool]);
  let changed = [tool.shape];
  if (mode === "cut")
    changed = near.length > 0 ? solidsOfBoolean(scope, "intersect", changed, near) : [];
  const covered = mode === "cut" ? earlier : [...earlier, ...near];
  if (changed.length > 0 && covered.length > 0)
    changed = solidsOfBoolean(scope, "cut", changed, covered);
  return changed.some((solid) => Math.abs(quickVolumeOf(scope, solid).amount) > NO_VOLUME);
}

function expectEffects(
  scope: Scope,
  before: Body,
  { body, traces }: Combined,
  tools: readonly Tool[],
  mode: Mode,
) {
  const idle: Tool[] = [];
  if (mode === "intersect") {
    if (before.volume - body.volume <= 1e-9 * before.volume) idle.push(tools[0] as Tool);
  } else {
    for (const tool of tools) {
      if (idle.length === MOST_REPORTED) break;
      if (!traces.has(tool) && !hasEffect(scope, before, tools, tool, mode)) idle.push(tool);
    }
  }
  if (idle.length > 0)
    throw new Fault(idle.flatMap((tool) => idleFault(before, tool, mode).diagnostics));
}

// A cut cannot wall in what was outside, but a boolean that has gone wrong can seem to.
function expectNoFalseVoid(scope: Scope, before: Body, { body, traces }: Combined): void {
  const voidsOf = ({ shape, solids }: Body) => scope.explore(shape, "SHELL").length - solids.length;
  if (voidsOf(before) > 0 || voidsOf(body) === 0) return;
  const own = new Set([...traces.values()].flat().map(({ hash }) => hash));
  const isOld = (shell: TopoDS_Shape) =>
    scope.explore(shell, "FACE").some((face) => !own.has(hashOf(scope.oc, face)));
  if (body.solids.every(({ shape }) => scope.explore(shape, "SHELL").filter(isOld).length <= 1))
    return;
  throw kernelFault("The kernel's result has a hollow that this cut cannot make.");
}

/** Meets a body with tools in one boolean, and proves that each had an effect. */
export function combine(outer: Scope, before: Body, tools: readonly Tool[], mode: Mode): Combined {
  using scope = outer.child();
  const [first] = tools as [Tool];
  const all = before.solids.map(({ shape }) => shape);
  const near = mode === "intersect" ? all : solidsNear(before, tools);
  const targets = near.length > 0 ? near : all;
  const untouched = all.filter((shape) => !targets.includes(shape));
  const builder = runBoolean(
    scope,
    mode,
    targets,
    tools.map(({ shape }) => shape),
  );
  const lineage = {
    before,
    faces: tools.flatMap(({ faces }) => faces),
    edges: tools.flatMap((tool) => edgesOf(scope, tool)),
    origin: { ...first.origin },
  };
  const bodyOf = (result: typeof builder) => {
    const shape = scope.assemble("Compound", [scope.keep(result.Shape()), ...untouched]);
    return descend(scope, shape, { ...lineage, history: historyOf(scope, result) });
  };

  // Joining edges goes over the whole body, and would rewrite spline faces that nothing has touched.
  builder.SimplifyResult(!before.faces.some(({ surface }) => surface.isSpline), true, 1e-9);
  let body = bodyOf(builder);
  if (body.solids.length === 0 && mode !== "add") {
    const covers = ({ shape }: Tool) => solidsOfBoolean(scope, mode, all, [shape]).length === 0;
    const culprit = (tools.length < 50 && tools.find(covers)) || (tools.at(-1) as Tool);
    throw emptyFault(culprit, mode);
  }
  // Merging the faces of one surface sometimes breaks a result that was sound without it.
  if (before.isValid && !body.isValid) {
    body = bodyOf(
      runBoolean(
        scope,
        mode,
        targets,
        tools.map(({ shape }) => shape),
      ),
    );
  }
  expectValid(before, body);
  const traces = tracesOf(body.faces, tools);
  expectEffects(scope, before, { body, traces }, tools, mode);
  expectPlausibleVolume(before, body, tools, mode);
  if (mode === "cut") expectNoFalseVoid(scope, before, { body, traces });
  const origins = tools.map(({ origin }) => origin);
  return { body: body.withPieces(body.piecesAfter(before, origins, mode)), traces };
}
