import {
  type Diagnostic,
  distance,
  Fault,
  fault,
  IDENTITY,
  show,
  sizeOf,
} from "@datumkit/cad/engine";
import { makeSolids } from "../body/body.js";
import { checked } from "../body/soundness.js";
import type { Facts } from "../bridge/protocol.js";
import { FRANK } from "../steps/meet.js";
import { byName, finalsOf, modeOf } from "./finals.js";
import type { OpenDocument } from "./open-document.js";

// FreeCAD raises nothing when a recompute fails, and a clean state proves neither a sound shape nor
// an effect. People's files have old faults too, so only what is new is blamed.

type Before = ReadonlyMap<string, Facts>;

const problemOf = (code: string, { label }: Facts, message: string, hint: string) =>
  fault(code, message, hint, { feature: label }).diagnostics;

function newlyBroken({ facts }: OpenDocument, before: Before): Diagnostic[] {
  return facts.flatMap((item) => {
    const was = before.get(item.name);
    if (was?.problem) return [];
    if (item.problem)
      return problemOf(
        "recompute-failed",
        item,
        `FreeCAD cannot recompute it: ${item.problem.trim()}`,
        "Check its dimensions and what it refers to.",
      );
    const isHollow =
      !item.solids && (item.isFeature ? !was || was.solids : was?.solids && !item.members);
    return isHollow
      ? problemOf(
          "nothing-left",
          item,
          "It gives no solid.",
          "Check its dimensions against the body.",
        )
      : [];
  });
}

/** Each changed feature with the one that it starts from. */
function changedPairs(document: OpenDocument, before: Before): [Facts, Facts][] {
  const inBodies = document.facts.flatMap((body) =>
    document.layersOf(body).map((layer, index, all) => [layer, all[index - 1]] as const),
  );
  const booleans = document.facts
    .filter(({ type }) => type === "Part::Cut")
    .map((cut) => [cut, document.get(cut.operands?.[0])] as const);
  return [...inBodies, ...booleans].flatMap(([item, base]): [Facts, Facts][] =>
    base && item.stamp !== before.get(item.name)?.stamp && !document.bench.find(item.name)
      ? [[item, base]]
      : [],
  );
}

async function newlyIdle(document: OpenDocument, before: Before): Promise<Diagnostic[]> {
  const idleOf = async (pairs: [Facts, Facts][], earlier: boolean) => {
    const volumes =
      pairs.length > 0
        ? await document.bench.tell("volumes", {
            names: pairs.flat().map(({ name }) => name),
            earlier,
          })
        : [];
    return pairs.filter((_, index) => {
      const [own, base] = volumes.slice(2 * index, 2 * index + 2);
      return own && base && Math.abs(own - base) <= 1e-10 * base;
    });
  };
  const idle = await idleOf(changedPairs(document, before), false);
  const excused = new Set(await idleOf(idle, true));
  const blamed: Diagnostic[] = [];
  for (const pair of idle.filter((one) => !excused.has(one))) {
    const [item] = pair;
    const { properties } = await document.bench.tell("properties", { name: item.name });
    const isMeant = properties.some(
      ({ name, value }) =>
        (name === "Suppressed" && value) || (name === "Occurrences" && value === 1),
    );
    if (!isMeant)
      blamed.push(
        ...problemOf(
          "no-effect",
          item,
          "It neither adds nor removes anything.",
          "Check its position and direction, or remove it.",
        ),
      );
  }
  const beyond = document.facts.flatMap((body) =>
    document.layersOf(body, true).slice(document.layersOf(body).length),
  );
  for (const item of beyond.filter(({ name }) => !before.has(name)))
    blamed.push(
      ...problemOf(
        "no-effect",
        item,
        "It comes after its body's tip, so the body ignores it.",
        "Set the body's Tip to it.",
      ),
    );
  return blamed;
}

// Where a body holds one solid, these keep one piece of their result and drop the others without a word.
async function newlyDropping(document: OpenDocument, before: Before): Promise<Diagnostic[]> {
  const { bench } = document;
  const blamed: Diagnostic[] = [];
  for (const [item, base] of changedPairs(document, before)) {
    const mode = modeOf(item);
    if (!mode || FRANK.test(item.type) || document.get(item.parent)?.allowsPieces !== false)
      continue;
    const forms = [await bench.formOf(base.name), await bench.formOf(item.name, { tool: true })];
    const { length } = await makeSolids(bench.ask, [
      mode === "add" ? "fuse" : "cut",
      ...forms.map(({ recipe }) => recipe),
    ]);
    if (length > (item.solids ?? 1))
      blamed.push(
        ...problemOf(
          "split-body",
          item,
          `It leaves ${length} pieces, of which FreeCAD keeps one.`,
          "Leave material that joins them.",
        ),
      );
  }
  return blamed;
}

/** What a change has done to a body. */
export interface BodyChange {
  body: string;
  volume: number;
  /** Of its volume. */
  change: number;
  size: number[];
  solids: number;
}

/** Recomputes a document, and throws if anything is wrong with it that was not before. Gives the bodies that have changed. */
export async function verified(
  document: OpenDocument,
  facts: readonly Facts[],
  allowsPieces: (body: string, solids: number) => boolean,
): Promise<BodyChange[]> {
  const { bench } = document;
  const before = byName(facts);
  await bench.tell("recompute", {});
  await document.survey();
  const broken = newlyBroken(document, before);
  const faults =
    broken.length > 0
      ? broken
      : [...(await newlyDropping(document, before)), ...(await newlyIdle(document, before))];
  if (faults.length > 0) throw new Fault(faults.slice(0, 10));

  const oldFinals = finalsOf(facts);
  const changes: BodyChange[] = [];
  for (const [name, item] of document.finals) {
    const was =
      oldFinals.find((one) => one.name === item.name) ??
      oldFinals.find(({ label, name }) => label === item.label || name === item.operands?.[0]);
    if (was?.stamp === item.stamp) continue;
    const body = await document.bodyOf(item);

    const { length: solids } = body.solids;
    const earlier = was && !body.isValid && (await document.earlierBodyOf(was));
    if (!body.isValid && (!earlier || (await checked(bench.ask, earlier)).isValid))
      faults.push(
        ...problemOf(
          "invalid-solid",
          item,
          "It is not a valid solid.",
          "A fillet, chamfer or wall may be too large for the faces beside it.",
        ),
      );
    if (solids > (was?.solids ?? solids) && !allowsPieces(name, solids)) {
      const hint = `If that is meant, require {"check": "solids", "count": ${solids}, "body": ${JSON.stringify(name)}} in the same call.`;
      faults.push(...problemOf("split-body", item, `It is left in ${show(solids)} pieces.`, hint));
    }

    changes.push({
      body: name,
      volume: body.volume,
      change: body.volume - (was ? await document.earlierVolumeOf(was) : 0),
      size: sizeOf(body.bounds),
      solids,
    });
  }
  if (faults.length > 0) throw new Fault(faults);
  return changes;
}

/** Throws if a link has moved, as it does when a joint loses the face that it was on. */
export function expectInPlace(document: OpenDocument, before: readonly Facts[]): void {
  const hasMoved = ({ name, placement = IDENTITY }: Facts) => {
    const now = document.get(name)?.placement ?? placement;
    return (
      distance(now.origin, placement.origin) +
        distance(now.x, placement.x) +
        distance(now.z, placement.z) >
      1e-4
    );
  };
  const moved = before.find((item) => item.linksTo && hasMoved(item));
  if (moved)
    throw new Fault(
      problemOf(
        "side-effect",
        moved,
        "It would move, as a joint loses its face.",
        "Make this change in FreeCAD, where the joint can be mended.",
      ),
    );
}
