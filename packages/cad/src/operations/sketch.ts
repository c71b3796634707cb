import { coordinate } from "../design/quantities.js";
import { along } from "../geometry/vector.js";
import { faceSelector } from "../selectors/schema.js";
import { sketchFields } from "../sketch/schema.js";
import { solveSketch } from "../sketch/solve.js";
import { BLOCK, defineOperation, expectOne, frameOfPlane, plane } from "./operation.js";

// Beside a plane, everyone reads "offset" as moving the plane.
const { offset: grow, ...contents } = sketchFields;

/** A flat drawing for later features to use. */
export const sketch = defineOperation({
  op: "sketch",
  summary:
    "Curves on a plane or a flat face, for extrude, pocket, revolve, loft, sweep or helix. A loop inside another is a hole. On a face, [0, 0] is the point nearest the world's origin, and x and y are as seen from outside with Z up (x is X on a level face).",
  fields: {
    plane: plane.optional().describe('Defaults to "xy".'),
    face: faceSelector.optional().describe("One flat face of the body, in place of plane."),
    offset: coordinate.prefault(0).describe("Moves the plane along its normal."),
    ...contents,
    grow,
  },
  example: [
    BLOCK,
    {
      id: "window",
      op: "sketch",
      face: { facing: "z" },
      shapes: [{ type: "rectangle", center: [20, 15], size: [20, 10], radius: 2 }],
    },
  ],
  async plan({ id, op: _op, body: _body, plane, face, offset, grow, ...drawn }, planner) {
    expectOne({ plane, face }, "optional");
    const readFile = async (name: string) => (await planner.read({ kind: "file", name })).bytes;
    const { profile, diagnostics, moved } = await solveSketch(
      { ...drawn, offset: grow },
      { readFile },
    );
    if (moved) planner.solved.set(id, moved);
    for (const diagnostic of diagnostics) planner.report(diagnostic);
    if (face) {
      planner.add({ type: "frame", face: planner.bind(face), offset });
      planner.addSketch({ profile, frame: id });
    } else {
      const frame = frameOfPlane(plane ?? "xy");
      planner.addSketch({
        profile,
        frame: { ...frame, origin: along(frame.origin, frame.z, offset) },
      });
    }
  },
});
