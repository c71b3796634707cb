import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

/** A folder that goes when the test ends. */
export function scratch(): string {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Runs Python in a FreeCAD with none of our code. It reads `given`, and sets `result`. */
export async function plain<Result = never>(
  program: string,
  code: string,
  given: unknown = null,
): Promise<Result> {
  const dir = scratch();
  writeFileSync(join(dir, "job.json"), JSON.stringify({ code, given }));
  writeFileSync(
    join(dir, "plain_job.py"),
    `import json, os, traceback, FreeCAD, Part, Sketcher
job = json.load(open("job.json", encoding="utf-8"))
scope = {"App": FreeCAD, "Part": Part, "Sketcher": Sketcher, "V": FreeCAD.Vector, "given": job["given"], "result": None}
try:
    exec(job["code"], scope)
    answer = {"result": scope["result"]}
except BaseException:
    answer = {"error": traceback.format_exc()}
with open("answer.json", "w") as file:
    json.dump(answer, file)
os._exit(0)
`,
  );
  const env = { PATH: process.env.PATH, HOME: dir, LC_ALL: "C.UTF-8" };
  await promisify(execFile)(program, [join(dir, "plain_job.py")], {
    cwd: dir,
    env,
    maxBuffer: 1e9,
  });
  const { result, error } = JSON.parse(readFileSync(join(dir, "answer.json"), "utf8"));
  if (error) throw new Error(error);
  return result;
}

/** What plain FreeCAD finds after a change to the sheet. */
export interface Recomputed {
  volume: number;
  center: number[];
  problems: string[];
  /** The type and label of each object, origins aside. */
  tree: string[];
  /** The sketches that can still move, where FreeCAD tells. */
  loose: string[];
}

/** Opens a file once for each set of values, types those beside their names in the sheet, and recomputes. */
export function recomputed(
  program: string,
  bytes: Uint8Array,
  changes: Record<string, string | number>[],
): Promise<Recomputed[]> {
  const path = join(scratch(), "part.FCStd");
  writeFileSync(path, bytes);
  return plain(
    program,
    `
result = []
for change in given["changes"]:
    doc = App.openDocument(given["path"])
    for name, value in change.items():
        sheet = doc.getObject("Parameters")
        row = next(row for row in range(2, 999) if sheet.get(f"A{row}") == name)
        sheet.set(f"B{row}", str(value))
    for item in [] if change else doc.Objects:
        item.touch()
    doc.recompute()
    solids = [solid for item in doc.Objects if item.TypeId == "PartDesign::Body" and item.Visibility for solid in item.Shape.Solids]
    volume = sum(solid.Volume for solid in solids)
    result.append({
        "volume": volume,
        "center": list(sum((solid.CenterOfMass * (solid.Volume / volume) for solid in solids), V())),
        "problems": [f"{item.Label}: {item.getStatusString()}" for item in doc.Objects if "Invalid" in item.State],
        "tree": [f"{item.TypeId} {item.Label}" for item in doc.Objects if not item.TypeId.startswith("App::")],
        "loose": [item.Label for item in doc.Objects if not getattr(item, "FullyConstrained", True)],
    })
    App.closeDocument(doc.Name)
`,
    { path, changes },
  );
}
