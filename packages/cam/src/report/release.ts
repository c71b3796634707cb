import type { Output } from "@datumkit/cad";
import { Fault } from "@datumkit/cad/engine";
import type { Checked } from "../program.js";
import { renderToolpaths } from "./picture.js";
import { setupSheet } from "./sheet.js";

/**
 * The files of a verified program: its text at `path`, and beside it a picture and a set-up sheet.
 * For a program that failed its simulation, it throws a `Fault`.
 */
export async function releaseFiles(program: Checked, path: string): Promise<Output[]> {
  if (!program.ok) throw new Fault(program.diagnostics);
  const encoder = new TextEncoder();
  const bytes = encoder.encode(program.gcode);
  const { png } = await renderToolpaths(program.setup, bytes);
  const sheet = encoder.encode(setupSheet(program, png));
  const stem = path.replace(/\.[^./\\]*$/, "");
  const owner = program.setup.built.plan.design.name;
  return [
    { path, bytes, owner },
    { path: `${stem}.toolpaths.png`, bytes: png, owner },
    { path: `${stem}.setup.html`, bytes: sheet, owner },
  ];
}
