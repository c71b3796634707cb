import { type Diagnostic, Fault, fault, invalid } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import type { Ask } from "../bridge/channel.js";
import type { Bench } from "../tree/bench.js";

// These checks stop mistakes and the plain ways out. They are no wall: that is the sandbox, or a person.

const MOST_CODE = 200_000;
const MOST_OUTPUT = 8000;

const MODULES = new Set(
  `FreeCAD Part PartDesign Sketcher Spreadsheet Draft DraftGeomUtils DraftVecUtils BOPTools Mesh MeshPart InvoluteGearFeature fcgear
  math cmath itertools functools collections dataclasses enum typing copy random statistics fractions decimal json re string numpy __future__`.split(
    /\s+/,
  ),
);
const FILES = "Files are read and written by the other tools.";
const TRANSACTIONS = "The script is one transaction already.";
const REASONS = new Map(
  Object.entries({
    "name eval exec compile __import__ __builtins__ globals vars breakpoint input exit quit":
      "It would run code that cannot be checked.",
    "name open": FILES,
    "member save saveAs saveCopy load open openDocument closeDocument restore mergeProject loadFile read write export exportStep exportStl exportIges exportBrep":
      FILES,
    "member openTransaction commitTransaction abortTransaction setActiveTransaction closeActiveTransaction undo redo clearUndos UndoMode":
      TRANSACTIONS,
    "member ParamGet ConfigSet saveParameter": "It would change FreeCAD's own settings.",
    "member os sys subprocess builtins importlib ctypes": "It leads out of FreeCAD.",
  }).flatMap(([words, reason]) => {
    const [kind, ...names] = words.split(" ");
    return names.map((name) => [`${kind} ${name}`, reason] as const);
  }),
);

function objectionTo(kind: string, name: string, hasGui: boolean): string | undefined {
  const root = name.split(".")[0] as string;
  if (kind === "module")
    return MODULES.has(root) || (hasGui && root === "FreeCADGui")
      ? undefined
      : `Only these can be imported: ${[...MODULES].join(", ")}.`;
  const isInner =
    kind === "member" && /^__.*__$/.test(name) && !["__init__", "__name__"].includes(name);
  return isInner ? "It reaches into Python itself." : REASONS.get(`${kind} ${name}`);
}

/** Throws unless a script's syntax tree holds only what a modelling script needs. Comments and text do not count. */
export async function vet(
  ask: Ask,
  code: string,
  hasGui: boolean,
): Promise<{ setsShape: boolean }> {
  if (code.length > MOST_CODE)
    throw invalid(`The script is over ${MOST_CODE} characters.`, "Use a loop, or split it.");
  const { problem, line, uses = [] } = await ask("read_script", { code });
  if (problem) throw invalid(`Line ${line}: ${problem}.`, "Mend its syntax.");
  const objections = uses.flatMap(([kind, name, at]): Diagnostic[] => {
    const reason = objectionTo(kind === "store" ? "member" : kind, name, hasGui);
    return reason
      ? fault("script-refused", `Line ${at} uses "${name}", which a script may not.`, reason)
          .diagnostics
      : [];
  });
  if (objections.length > 0) throw new Fault(objections.slice(0, 5));
  return { setsShape: uses.some(([kind, name]) => kind === "store" && name === "Shape") };
}

/** Runs a script on a document, and gives what it printed. `seconds` is for a FreeCAD that cannot be killed. */
export async function runScript(bench: Bench, code: string, seconds?: number): Promise<string> {
  const { output, problem, line, overdue, strays } = await bench.tell("run_script", {
    code,
    limit: MOST_OUTPUT,
    seconds,
  });
  if (overdue)
    throw new DatumkitError("deadline", `The script was stopped after ${seconds} s.`, {
      hint: "Nothing was changed.",
    });
  const printed = output ? ` Before that it printed: ${output}` : "";
  if (problem)
    throw fault(
      "script-failed",
      `${line ? `Line ${line}: ` : ""}${problem}${printed}`,
      "All that it did has been taken back.",
    );
  if (strays)
    throw fault(
      "script-failed",
      "It made a document of its own, which would be lost.",
      'Work on "doc".',
    );
  return output;
}
