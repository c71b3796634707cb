import type { WorkOptions } from "@datumkit/core";
import { Fault, invalid } from "../diagnostic.js";
import { runScript } from "../script/run.js";
import { designNameOf } from "./names.js";
import { extensionOf } from "./sources.js";
import { isDocumentFile, readDocument } from "./text.js";

const SOLID_FILES = ["step", "stp", "stl"];
const isScript = (name: string) => ["js", "ts"].includes(extensionOf(name));

/** Whether a file's name marks it as a document or a script, as opposed to geometry. */
export function isWrittenFile(name: string): boolean {
  return isDocumentFile(name) || isScript(name);
}

/** Parses a document, or runs a script for the design that it makes. Neither is validated. */
export async function readWritten(
  bytes: Uint8Array,
  name: string,
  { signal }: WorkOptions = {},
): Promise<unknown> {
  if (!isScript(name)) return readDocument(bytes, name);
  const { design, diagnostics } = await runScript(new TextDecoder().decode(bytes), { signal });
  if (design) return design;
  throw new Fault(diagnostics);
}

/** The design that only imports a STEP or STL file. `units` are for STL, which states none. */
export function importing(file: string, units?: string): object {
  if (!SOLID_FILES.includes(extensionOf(file))) {
    throw invalid(
      `${file} is not named as a design or a solid.`,
      "Name a .json, .yaml, .js, .ts, .step, .stp or .stl file, or one of the engine's own.",
    );
  }
  const isMesh = extensionOf(file) === "stl";
  return {
    name: designNameOf(file),
    features: [{ id: "file", op: "import", file, units: isMesh ? units : undefined }],
  };
}
