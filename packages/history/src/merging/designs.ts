import type { Design } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { isRecord } from "@datumkit/core";
import { isSame } from "../fields/changes.js";
import { type Named, type Outline, outlinesOf, sourceGroups } from "../fields/outline.js";
import {
  type Content,
  namesOf,
  type Snapshot,
  type Version,
  versionOf,
} from "../snapshots/version.js";
import { mergeFields, type Settle } from "./fields.js";

/** The three states that a merge starts from. */
export interface Sides<Each> {
  base: Each;
  ours: Each;
  theirs: Each;
}

/** A merged project. The values of requirements in designs that both sides changed are not yet known. */
export interface Merged {
  designs: Snapshot;
  /** By design and index: the values of requirements that are the user's on one side alone. */
  unshared: Map<string, Map<number, string>>;
}

// Whether a requirement is the user's is never in dispute: it is, if either side says so.
function usersOwn(outline: Outline, { requirements }: Content): Map<string, string | undefined> {
  return new Map(
    outline.requirements.flatMap(({ id, owner }, index) =>
      owner === "user" ? [[id, requirements[index]?.values]] : [],
    ),
  );
}

async function mergeDesign(versions: Sides<Version>, settle: Settle) {
  const [base, ours, theirs] = await Promise.all([
    versions.base.content(),
    versions.ours.content(),
    versions.theirs.content(),
  ]);
  const [old, own, other] = outlinesOf(base, ours, theirs);
  const [ourUsers, theirUsers] = [usersOwn(own, ours), usersOwn(other, theirs)];
  const isUsers = ({ id }: Named) => ourUsers.has(id) || theirUsers.has(id);
  const known = new Set(old.requirements.map(({ id }) => id));
  for (const one of [...own.requirements, ...other.requirements]) {
    if (isUsers(one) && !known.has(one.id)) one.owner = "user";
  }
  // A side that no longer reads a source has no say in it.
  for (const side of [own, other]) side.sources = { ...old.sources, ...side.sources };
  const { requirements, sources, records, ...rest } = mergeFields(
    old,
    own,
    other,
    [],
    settle,
  ) as Outline;
  if (!requirements.every(isRecord))
    throw invalid("A requirement must be an object.", 'Give one, or take "ours" or "theirs".');

  const unshared = new Map<number, string>();
  for (const [index, { id }] of requirements.entries()) {
    const values = ourUsers.get(id) ?? theirUsers.get(id);
    if (values && ourUsers.has(id) !== theirUsers.has(id)) unshared.set(index, values);
  }

  const written = { ...rest, requirements: requirements.map(({ id, owner, ...fields }) => fields) };
  const isSaid = ([key, value]: [string, unknown]) =>
    key in ours.design || key in theirs.design || Object.keys(value as object).length > 0;
  const design = {
    ...Object.fromEntries(Object.keys(ours.design).map((key) => [key, undefined])),
    ...Object.fromEntries(Object.entries(written).filter(isSaid)),
  };
  const groups = [ours, theirs].flatMap((side) => sourceGroups(side.sources));
  const pins = groups
    .filter(({ name, mark }) => sources[name] === mark)
    .flatMap(({ pins }) => pins);
  const content: Content = {
    design: JSON.parse(JSON.stringify(design)) as Design,
    requirements: requirements.map((one) => ({
      owner: isUsers(one) ? "user" : "model",
      values: "",
    })),
    relaxed: [...new Set([...ours.relaxed, ...theirs.relaxed])],
    sources: Object.fromEntries(pins),
    measurements: ours.measurements,
    records,
  };
  const getBlob = (hash: string) =>
    (Object.values(ours.sources).includes(hash) ? versions.ours : versions.theirs).getBlob(hash);
  return { version: versionOf(content, getBlob), unshared };
}

async function mergeWhole({ base, ours, theirs }: Sides<Version | undefined>, settle: Settle) {
  const versions = [base, ours, theirs];
  const documents = await Promise.all(versions.map(async (one) => (await one?.content())?.design));
  const [old, own, other] = documents;
  const chosen = settle({ field: "design", base: old, ours: own, theirs: other, isEitherOr: true });
  return versions[documents.indexOf(chosen)];
}

/** Merges every design. `settlerOf` gives what settles the clashes in one. */
export async function mergeSnapshots(
  sides: Sides<Snapshot>,
  settlerOf: (name: string) => Settle,
): Promise<Merged> {
  const designs = new Map<string, Version>();
  const unshared: Merged["unshared"] = new Map();
  for (const name of namesOf(sides.ours, sides.theirs)) {
    const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map((one) => one.get(name));
    let version: Version | undefined;
    if ((await isSame(base, theirs)) || (await isSame(ours, theirs))) version = ours;
    else if (await isSame(base, ours)) version = theirs;
    else if (base && ours && theirs) {
      const merged = await mergeDesign({ base, ours, theirs }, settlerOf(name));
      version = merged.version;
      unshared.set(name, merged.unshared);
    } else version = await mergeWhole({ base, ours, theirs }, settlerOf(name));
    if (version) designs.set(name, version);
  }
  return { designs, unshared };
}
