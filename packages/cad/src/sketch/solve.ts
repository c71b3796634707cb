import { amended, type Diagnostic, invalid, placed } from "../diagnostic.js";
import type { Curve, Profile } from "../geometry/curve.js";
import { counted, listed, show } from "../wording.js";
import { applyConstraints } from "./constraints/apply.js";
import { endOf, startOf } from "./curves/curves.js";
import { loopsOf } from "./curves/measure.js";
import { cyclic } from "./curves/plane.js";
import { importShape } from "./import.js";
import { type Chain, chainStrokes, JOIN_REACH, type Stroke } from "./loops/chains.js";
import { regionsOf } from "./loops/regions.js";
import { type Join, offsetRegions } from "./offset.js";
import type { Sketch } from "./schema.js";
import { drawShape } from "./shapes.js";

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
  /** The shapes, where the constraints have put them. */
  moved?: Sketch["shapes"];
}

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

function profileOf(
  strokes: Stroke[],
  { offset, join }: Sketch,
  diagnostics: Diagnostic[],
): Profile {
  const chains = chainStrokes(strokes, JOIN_REACH);
  if (chains.length === 0) {
    const hint = 'Add a shape that is not "construction".';
    throw invalid("The sketch has nothing to build.", hint, { path: "shapes" });
  }
  if (offset) return { regions: offsetChains(chains, offset, join), paths: [] };
  const open = chains.filter(({ closed }) => !closed);
  if (open.length > 0 && open.length < chains.length) diagnostics.push(openWarning(open));
  const regions = regionsOf(chains.filter(({ closed }) => closed));
  return { regions, paths: open.map(({ curves }) => curves) };
}

/** The areas and paths that loose curves make. */
export function profileOfCurves(curves: readonly Curve[]): Profile {
  return profileOf(
    curves.map((curve) => ({ curves: [curve], path: "shapes" })),
    { shapes: [] },
    [],
  );
}

/** Works a sketch out to exact regions and paths. Throws a `Fault` with a path in the sketch. */
export async function solveSketch(sketch: Sketch, context: SketchContext): Promise<SolvedSketch> {
  expectDistinctIds(sketch);
  const { shapes, diagnostics, ...rest } = sketch.constraints?.length
    ? await applyConstraints(sketch.shapes, sketch.constraints)
    : { shapes: sketch.shapes, diagnostics: [] as Diagnostic[] };
  const strokes: Stroke[][] = [];
  const layersAt = new Map<string | undefined, string[]>();
  let path = "shapes";
  const strokesOf = (runs: Curve[][]) => runs.map((curves) => ({ curves, path }));
  try {
    for (const [index, shape] of shapes.entries()) {
      if (shape.construction) continue;
      path = `shapes[${index}]`;
      let runs: Curve[][];
      if (shape.type === "file") {
        const file = await importShape(shape, await context.readFile(shape.file));
        diagnostics.push(...file.diagnostics.map((found) => ({ ...found, path })));
        layersAt.set(path, file.layers);
        runs = file.curves.map((curve) => [curve]);
      } else {
        runs = [drawShape(shape)];
      }
      if ("offset" in shape && shape.offset) {
        const chains = chainStrokes(strokesOf(runs), JOIN_REACH);
        runs = loopsOf(offsetChains(chains, shape.offset, sketch.join));
      }
      strokes.push(strokesOf(runs));
    }
    // Of what is left to do, only the sketch's offset can fail without naming a shape.
    path = "offset";
    const profile = profileOf(strokes.flat(), sketch, diagnostics);
    return { profile, diagnostics, ...rest, ...(shapes !== sketch.shapes && { moved: shapes }) };
  } catch (error) {
    throw amended(placed(error, { path }), (found) => {
      const layers = layersAt.get(found.path) ?? [];
      const choices = ` Or take one "layer" of the file: ${listed(layers)}.`;
      return layers.length > 1 ? { ...found, hint: found.hint + choices } : found;
    });
  }
}
