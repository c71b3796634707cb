import { type DocumentFile, listed } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { manifestOf } from "./archive.js";
import type { OpenDocument } from "./open-document.js";

/** Throws if this FreeCAD has not read all of a file, and so would drop the rest when it saves. */
export async function expectWhole(
  file: DocumentFile,
  document: OpenDocument,
  own: string,
): Promise<void> {
  const { version, objects } = manifestOf(file);
  const refusal = (problem: string, hint: string) =>
    new DatumkitError("config", `${file.name} ${problem}, so it can be read but not changed.`, {
      hint,
    });
  // An older file's properties are renamed as it is read, but a newer one's are dropped.
  if (version.join(".").localeCompare(own.split(".", 2).join("."), "en", { numeric: true }) > 0) {
    const kept = await document.bench.tell("property_names", {});
    const lost = new Set(
      [...objects].flatMap(([name, { properties }]) =>
        properties.filter((key) => !kept[name]?.includes(key)),
      ),
    );
    if (lost.size > 0)
      throw refusal(
        `is from FreeCAD ${version.join(".")}, and ${own} would lose its ${listed([...lost], 3)}`,
        "Set DATUMKIT_FREECAD to a FreeCAD that is as new.",
      );
  }
  const lost = [...objects].filter(
    ([name, { module }]) => !document.get(name) || (module && !document.get(name)?.proxy),
  );
  if (lost.length === 0) return;
  const names = listed(
    lost.map(([name, { module }]) => `${name}${module ? ` (${module})` : ""}`),
    5,
  );
  throw refusal(
    `has objects whose add-on this FreeCAD lacks: ${names}`,
    "Install that add-on, or edit the document in the running FreeCAD.",
  );
}

/**
 * Has the document name its edges in full, so that a new fillet keeps its edge when a dimension
 * changes. That recomputes everything. Gives false if it changed anything, and the document is then spoilt.
 */
export async function unhashed(document: OpenDocument): Promise<boolean> {
  const { bench, facts: before } = document;
  const names = [...document.finals.values()].map(({ name }) => name);
  const measure = () => bench.tell("volumes", { names, earlier: false });
  if (!(await bench.tell("unhash", {}))) return true;
  const was = await measure();
  await bench.tell("recompute", {});
  await document.survey();
  const isSame = (await measure()).every(
    (volume, index) => Math.abs((volume ?? 0) - (was[index] ?? 0)) <= 1e-7 * Math.abs(volume ?? 0),
  );
  const isAsBefore = ({ name, problem, placement }: (typeof before)[number]) =>
    Boolean(document.get(name)?.problem) === Boolean(problem) &&
    JSON.stringify(document.get(name)?.placement) === JSON.stringify(placement);
  return isSame && before.every(isAsBefore);
}
