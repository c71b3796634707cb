import { fields } from "../src/design/fields.js";
import { parseWith } from "../src/design/problems.js";
import { resolve } from "../src/design/quantities.js";
import { type Diagnostic, diagnosticsOf } from "../src/diagnostic.js";
import type { Profile, Region } from "../src/geometry/curve.js";
import { sumOf } from "../src/geometry/groups.js";
import { curveBounds, loopArea, loopsOf } from "../src/sketch/curves/measure.js";
import { sketchFields } from "../src/sketch/schema.js";
import { solveSketch } from "../src/sketch/solve.js";

const regionArea = ({ outer, holes }: Region) => sumOf([outer, ...holes], loopArea);

const profileBounds = ({ regions, paths }: Profile) =>
  curveBounds([...regions.map(({ outer }) => outer), ...paths].flat());

/** Every curve of a profile. */
export const curvesOf = ({ regions, paths }: Profile) => [...loopsOf(regions), ...paths].flat();

type Files = Record<string, string | Uint8Array>;

/** Parses and solves a sketch as it is written in a design, and measures it. */
export async function solved(written: object, files: Files = {}) {
  const sketch = resolve(parseWith(fields(sketchFields), written), (name) => {
    throw new Error(`No parameter ${name}`);
  });
  const result = await solveSketch(sketch, {
    readFile: async (name) => {
      const file = files[name] ?? "";
      return typeof file === "string" ? new TextEncoder().encode(file) : file;
    },
  });
  const { min, max } = profileBounds(result.profile);
  const area = result.profile.regions.reduce((sum, region) => sum + regionArea(region), 0);
  return { ...result, ...result.profile, area, box: [...min, ...max] };
}

/** The error that a sketch is refused with. */
export async function refusal(written: object, files?: Files): Promise<Diagnostic | undefined> {
  return solved(written, files).then(
    () => undefined,
    (error) => diagnosticsOf(error)[0],
  );
}
