import type { Mode, Origin, Transform, Use } from "@datumkit/cad/engine";
import { type Body, type Form, placedForm, SolidRecord } from "../body/body.js";
import { Census } from "../body/census.js";
import type { FaceRecord } from "../body/face.js";
import { explore } from "../brep/read.js";

/** One solid in its place, about to meet a body. */
export interface Tool extends Use {
  mode: Mode;
  form: Form;
  /** Their origins are this tool's own objects, so a face of the result can be traced to it. */
  faces: readonly FaceRecord[];
}

/** The solids of a feature's own shape. */
export function toolsOf({ shape: { form }, solids }: Body, mode: Mode): Tool[] {
  return explore(form.root, "So").map((root, index) => {
    const { faces, bounds } = solids[index] as SolidRecord;
    const { feature, instance } = (faces[0] as FaceRecord).origins.at(-1) as Origin;
    return {
      origin: instance ? { feature, instance } : { feature },
      bounds,
      mode,
      faces,
      form: { root, recipe: ["parts", form.recipe, "Solids", [index]] },
    };
  });
}

/** A moved, turned or mirrored copy of a tool. */
export function copyOf(tool: Tool, transform: Transform, origin: Origin): Tool {
  const form = placedForm(tool.form, transform);
  const { faces, bounds } = new SolidRecord(
    new Census(form.root).solids[0] as Census["solids"][number],
  );
  for (const [index, face] of faces.entries()) {
    const role = tool.faces[index]?.origins.at(-1)?.role;
    face.origins = [role ? { ...origin, role } : { ...origin }];
  }
  return { origin, bounds, mode: tool.mode, form, faces };
}
