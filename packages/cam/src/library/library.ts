import { invalid, suggest } from "@datumkit/cad/engine";
import {
  choice,
  fields,
  identifier,
  oneOf,
  parseWith,
  resolve,
  resolveParameters,
} from "@datumkit/cad/toolkit";
import * as z from "zod";
import { CUTTERS, MACHINES, MATERIALS } from "./defaults.js";
import {
  type Cutter,
  cutterSchema,
  type Machine,
  type Material,
  machineSchema,
  materialSchema,
} from "./schema.js";

interface Entries {
  material: Material;
  tool: Cutter;
  machine: Machine;
}

/** What a library holds. */
export type EntryKind = keyof Entries;

/** Materials, tools and machines, and those that a job gets when it names none. */
export interface Library {
  entries: { [Kind in EntryKind]: readonly Entries[Kind][] };
  /** The default tool is used wherever it fits. */
  defaults: { material: string; machine: string; tool?: string };
}

/** The library before any edit. */
export const DEFAULT_LIBRARY: Library = {
  entries: { material: MATERIALS, tool: CUTTERS, machine: MACHINES },
  defaults: { material: "aluminium", machine: "vmc" },
};

const SCHEMAS = { material: materialSchema, tool: cutterSchema, machine: machineSchema };
const kind = choice("material", "tool", "machine");

const editSchema = oneOf("action", [
  fields({ action: z.literal("upsert"), kind, entry: z.looseObject({ id: identifier }) }),
  fields({ action: z.literal("delete"), kind, id: identifier }),
  fields({ action: z.literal("default"), kind, id: identifier }),
]);

/** One change to a library. An upsert keeps the fields that it does not give. */
export type LibraryEdit = z.input<typeof editSchema>;

/** The entry of that id or alias, in any letter case, if there is one. */
export function findEntry<Kind extends EntryKind>(library: Library, kind: Kind, id: string) {
  const entries: readonly Entries[Kind][] = library.entries[kind];
  const isNamed = (name: string) => name.toLowerCase() === id.toLowerCase();
  return (
    entries.find((entry) => isNamed(entry.id)) ??
    entries.find((entry) => "aliases" in entry && entry.aliases?.some(isNamed))
  );
}

/** The entry of that id or alias. It throws a `Fault` that names the nearest if there is none. */
export function lookUp<Kind extends EntryKind>(library: Library, kind: Kind, id: string) {
  const entry = findEntry(library, kind, id);
  if (entry) return entry;
  const ids = library.entries[kind].map((one) => one.id);
  throw invalid(`The library has no ${kind} "${id}".`, suggest(id, ids));
}

function parseEntry(kind: EntryKind, given: unknown, path: PropertyKey[]): Entries[EntryKind] {
  const entry = resolve(parseWith(SCHEMAS[kind], given, path), resolveParameters({}).lookup, path);
  if ("stickout" in entry && entry.stickout < entry.fluteLength)
    throw invalid(`"${entry.id}" has flutes inside its holder.`, 'Give a longer "stickout".');
  if ("maxRpm" in entry && entry.maxRpm < entry.minRpm)
    throw invalid(`"${entry.id}" has no speed to run at.`, 'Give a "minRpm" below "maxRpm".');
  return entry;
}

/** An entry that is named, or written out. One written with a known id changes that entry's fields. */
export function entryOf<Kind extends EntryKind>(
  library: Library,
  kind: Kind,
  given: string | { id?: unknown },
  path: PropertyKey[] = [kind],
): Entries[Kind] {
  if (typeof given === "string") return lookUp(library, kind, given);
  const known = library.entries[kind].find(({ id }) => id === given.id);
  return parseEntry(kind, { id: kind, ...known, ...given }, path) as Entries[Kind];
}

/** A library with all of the edits made. It throws a `Fault` if one is wrong. */
export function editLibrary(before: Library, edits: readonly LibraryEdit[]): Library {
  const library = { entries: { ...before.entries }, defaults: { ...before.defaults } };
  const parsed = parseWith(z.array(editSchema).min(1).max(1000), edits, ["edits"]);
  for (const [index, edit] of parsed.entries()) {
    const given = edit.action === "upsert" ? edit.entry : edit.id;
    const entry = entryOf(library, edit.kind, given, ["edits", index, "entry"]);
    const others = library.entries[edit.kind].filter(({ id }) => id !== entry.id);
    if (edit.action === "default") library.defaults[edit.kind] = entry.id;
    else if (edit.action === "upsert")
      Object.assign(library.entries, { [edit.kind]: [entry, ...others] });
    else {
      Object.assign(library.entries, { [edit.kind]: others });
      if (library.defaults[edit.kind] !== entry.id) continue;
      if (edit.kind !== "tool")
        throw invalid(
          `"${entry.id}" is the default ${edit.kind}.`,
          "Make another the default first.",
        );
      library.defaults.tool = undefined;
    }
  }
  return library;
}
