import { type Diagnostic, invalid, placed } from "../diagnostic.js";
import type { Curve, Profile } from "../geometry/curve.js";
import { counted, listed, show } from "../wording.js";
import { endOf, startOf } from "./curves/curves.js";
import { cyclic } from "./curves/plane.js";
import { type Chain, chainStrokes, type Stroke } from "./loops/chains.js";
import { regionsOf } from "./loops/regions.js";
import { type Join, offsetRegions } from "./offset.js";
import type { Sketch } from "./schema.js";
import { drawShape } from "./shapes.js";

export { endOf, reverseCurve, startOf, tangentOn } from "./curves/curves.js";
export { curveLength, curvesOf, profileBounds, regionArea } from "./curves/measure.js";
export { interpolateSpline } from "./curves/splines.js";

/** What a sketch needs from its surroundings. */
export interface SketchContext {
  readFile(name: string): Promise<Uint8Array>;
}

/** A sketch's exact curves, and what there is to say about them. */
export interface SolvedSketch {
  profile: Profile;
  diagnostics: Diagnostic[];
  /** In how many ways the shapes can still move. Given only when there are constraints. */
  freeDegrees?: number;
}

/** Ends this near, in millimetres, were meant to meet: people round their coordinates. */
const JOIN_REACH = 0.01;

function endsOf({ curves }: Chain): string {
  return `${show(startOf(cyclic(curves, 0)))} to ${show(endOf(cyclic(curves, -1)))}`;
}

function offsetChains(chains: Chain[], distance: number, join?: Join) {
  const open = chains.find(({ closed }) => !closed);
  if (!open) return offsetRegions(regionsOf(chains), distance, join);
  throw invalid(
    `Only closed outlines can be offset, and the one from ${endsOf(open)} is open.`,
    'Close it, or remove "offset".',
  );
}

function expectDistinctIds({ shapes }: Sketch): void {
  const seen = new Set<string>();
  shapes.forEach(({ id }, index) => {
    if (id === undefined) return;
    if (seen.has(id)) {
      const place = { path: `shapes[${index}].id` };
      throw invalid(`Two shapes have the id "${id}".`, "Give each its own.", place);
    }
    seen.add(id);
  });
}

function openWarning(open: Chain[]): Diagnostic {
  return {
    code: "open-outline",
    severity: "warning",
    path: cyclic(cyclic(open, 0).paths, 0),
    message: `The sketch has ${counted(open.length, "open chain")}, bounding no area: ${listed(open.map(endsOf), 4, "; ")}.`,
    hint: 'Close the gaps if it is an outline. Mark guides "construction", or choose a "layer".',
  };
}

/** Works a sketch out to exact regions and paths. Throws a `Fault` with a path in the sketch. */
export async function solveSketch(sketch: Sketch, _context: SketchContext): Promise<SolvedSketch> {
  expectDistinctIds(sketch);
  if (sketch.constraints?.length) throw invalid("Constraints are not supported.", "Remove them.");
  const { shapes } = sketch;
  const diagnostics: Diagnostic[] = [];
  const strokes: Stroke[][] = [];
  for (const [index, shape] of shapes.entries()) {
    if (shape.construction) continue;
    const path = `shapes[${index}]`;
    try {
      let runs: Curve[][];
      if (shape.type === "file") {
        throw invalid("Files are not supported.", "Draw the shapes.");
      } else {
        runs = [drawShape(shape)];
      }
      if ("offset" in shape && shape.offset) {
        const own = runs.map((curves) => ({ curves, path }));
        const grown = offsetChains(chainStrokes(own, JOIN_REACH), shape.offset, sketch.join);
        runs = grown.flatMap(({ outer, holes }) => [outer, ...holes]);
      }
      strokes.push(runs.map((curves) => ({ curves, path })));
    } catch (error) {
      throw placed(error, { path });
    }
  }
  const chains = chainStrokes(strokes.flat(), JOIN_REACH);
  if (chains.length === 0) {
    const hint = 'Add a shape that is not "construction".';
    throw invalid("The sketch has nothing to build.", hint, { path: "shapes" });
  }
  const open = chains.filter(({ closed }) => !closed);
  if (open.length > 0 && open.length < chains.length) diagnostics.push(openWarning(open));
  try {
    const regions = sketch.offset
      ? offsetChains(chains, sketch.offset, sketch.join)
      : regionsOf(chains.filter(({ closed }) => closed));
    return { profile: { regions, paths: open.map(({ curves }) => curves) }, diagnostics };
  } catch (error) {
    throw placed(error, { path: "offset" });
  }
}
