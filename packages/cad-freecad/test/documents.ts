import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { type DocumentEdit, type DocumentsOptions, FreecadDocuments } from "../src/index.js";
import { plain, scratch } from "./plain.js";

/** A 40 × 30 × 10 block as a person makes it: a sketch with a named length, and a pad. */
export const BLOCK = `
doc = App.newDocument()
body = doc.addObject("PartDesign::Body", "Body")
sketch = body.newObject("Sketcher::SketchObject", "Sketch")
corners = [V(0, 0), V(40, 0), V(40, 30), V(0, 30)]
for at in range(4):
    sketch.addGeometry(Part.LineSegment(corners[at], corners[(at + 1) % 4]))
for at in range(4):
    sketch.addConstraint(Sketcher.Constraint("Coincident", at, 2, (at + 1) % 4, 1))
    sketch.addConstraint(Sketcher.Constraint("Vertical" if at % 2 else "Horizontal", at))
sketch.addConstraint(Sketcher.Constraint("Coincident", 0, 1, -1, 1))
sketch.renameConstraint(sketch.addConstraint(Sketcher.Constraint("DistanceX", 0, 40.0)), "long")
sketch.addConstraint(Sketcher.Constraint("DistanceY", 1, 30.0))
pad = body.newObject("PartDesign::Pad", "Pad")
pad.Profile, pad.Length = sketch, 10
doc.recompute()
`;

export const add = (feature: object) => ({ action: "add", feature }) as DocumentEdit;
export const hole = (id = "hole", at = [20, 15, 10], more = {}) =>
  add({ id, op: "hole", diameter: 6, at, ...more });
export const PART = { path: "part.FCStd" };

/** A project whose `part.FCStd` is a copy of a file, or was made by a script in plain FreeCAD. */
export async function project(
  program: string,
  source: string | { copy: string } = BLOCK,
  options: Partial<DocumentsOptions> = {},
) {
  const [dir, home] = [scratch(), scratch()];
  const file = join(dir, PART.path);
  if (typeof source === "string")
    await plain(program, `${source}\ndoc.recompute()\ndoc.saveAs(given)`, file);
  else copyFileSync(source.copy, file);
  const documents = new FreecadDocuments({ dir, home, path: program, ...options });
  onTestFinished(() => documents.close());
  return {
    dir,
    home,
    file,
    documents,
    /** Makes edits that must be taken. */
    async edit(...edits: DocumentEdit[]) {
      const result = await documents.edit(PART, edits);
      expect(result, result.message).toMatchObject({ outcome: "succeeded" });
      return result;
    },
    async volume() {
      const { bodies, message } = await documents.inspect(PART);
      expect(bodies, message).toBeDefined();
      return (bodies as { volume: number }[]).reduce((sum, { volume }) => sum + volume, 0);
    },
    /** Saves, and runs Python on the file in plain FreeCAD, where it is `doc`. */
    async reopened<Result>(code: string) {
      expect(await documents.save(PART)).toMatchObject({ outcome: "succeeded", saved: true });
      return plain<Result>(program, `doc = App.openDocument(given)\n${code}`, file);
    },
  };
}
