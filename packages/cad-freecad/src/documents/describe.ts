import { describeHoles } from "@datumkit/cad";
import { listed, sizeOf } from "@datumkit/cad/engine";
import { listingOf, pageOf, partListings } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import type { Facts } from "../bridge/protocol.js";
import { builtOf, needsHistory } from "./measuring.js";
import { type Found, isOwn, type OpenDocument } from "./open-document.js";
import { parametersOf } from "./parameters.js";
import { dimensionsOf, isShown } from "./setting.js";

/** What can be listed of a document. */
export const LISTS = ["objects", "parameters", "bodies", "faces", "edges", "holes"] as const;

/** What is asked about a document. With neither `object` nor `list`, an overview. */
export interface Question {
  object?: string;
  list?: (typeof LISTS)[number];
  /** A selector that narrows faces or edges. */
  where?: object;
  search?: string;
  offset?: number;
  limit?: number;
}

/** An overview shows this many of each kind of thing. */
const SHOWN = 40;
const MOST_TEXT = 200;

function entryOf(document: OpenDocument, { name, label, type, parent, problem, visible }: Facts) {
  return {
    label,
    ...(name !== label && { name }),
    type,
    in: document.get(parent)?.label,
    problem: problem?.trim().slice(0, MOST_TEXT),
    ...(!visible && !parent && { hidden: true }),
  };
}

async function parameterEntries(document: OpenDocument) {
  return (await parametersOf(document)).map(({ name, value, unit, holder, formula }) => ({
    name,
    value,
    unit,
    in: holder.label,
    formula,
  }));
}

async function bodyEntries(document: OpenDocument, most = Infinity) {
  const entries = [];
  for (const [name, item] of [...document.finals].slice(0, most)) {
    const body = await document.bodyOf(item);
    const { volume, area, bbox, solids, valid } = body.report(name).measurements;
    entries.push({
      body: name,
      object: item.name,
      volume,
      area,
      size: sizeOf(bbox),
      bbox,
      solids,
      faces: body.faces.length,
      valid,
    });
  }
  return entries;
}

async function overview(document: OpenDocument, work: WorkOptions): Promise<Found> {
  const objects = document.facts.filter(isOwn);
  const parameters = await parameterEntries(document);
  const { size } = document.finals;
  const isCut = Math.max(objects.length, parameters.length, size) > SHOWN;
  const { links } = document;
  const outside = objects.filter(({ linksTo }) => linksTo === "");
  const notes = [
    isCut &&
      `It has ${objects.length} objects, ${size} bodies and ${parameters.length} parameters; "list" pages through them.`,
    links.length > 0 &&
      "Edits go to bodies, each where it is itself. Measuring, pictures and exports take the links, where they are put together.",
    outside.length > 0 &&
      `Links to other files are not followed: ${listed(
        outside.map(({ label }) => label),
        6,
      )}.`,
  ].filter(Boolean);
  return {
    bodies: await bodyEntries(document, SHOWN),
    ...(size > 0 &&
      size <= SHOWN && {
        holes: describeHoles(await (await builtOf(document, {}, work)).part.holes()),
      }),
    ...(links.length > 0 && {
      links: Object.fromEntries(
        links.slice(0, SHOWN).map(({ label, linksTo }) => [label, document.get(linksTo)?.label]),
      ),
    }),
    parameters: parameters.slice(0, SHOWN),
    objects: objects.slice(0, SHOWN).map((item) => entryOf(document, item)),
    broken: objects
      .filter(({ problem }) => problem)
      .slice(0, SHOWN)
      .map((item) => entryOf(document, item)),
    ...(notes.length > 0 && { message: notes.join(" ") }),
  };
}

async function details(document: OpenDocument, item: Facts, page: Question): Promise<Found> {
  const found = await document.bench.tell("properties", { name: item.name });
  const labelOf = (name: string) => document.get(name)?.label ?? name;
  const properties = found.properties.filter(isShown).map(({ name, value, unit, links, modes }) => {
    const shown =
      typeof value === "string"
        ? value.slice(0, MOST_TEXT)
        : (value ?? links?.slice(0, SHOWN).map(labelOf));
    return [
      modes.includes("ReadOnly") ? `${name} (read-only)` : name,
      unit && typeof value === "number" ? `${Number(value.toFixed(6))} ${unit}` : shown,
    ];
  });
  const choices = found.properties.filter(
    (one) =>
      isShown(one) && one.choices && one.choices.length <= 8 && !one.modes.includes("ReadOnly"),
  );
  const dimensions = dimensionsOf(found).map(({ path: _path, driving, ...rest }) => ({
    ...rest,
    ...(!driving && { reference: true }),
  }));
  return {
    ...entryOf(document, item),
    usedBy: item.usedBy.slice(0, SHOWN).map(labelOf),
    properties: Object.fromEntries(properties.slice(0, 4 * SHOWN)),
    choices: Object.fromEntries(choices.map(({ name, choices }) => [name, choices])),
    expressions: Object.fromEntries(
      Object.entries(found.expressions)
        .filter(([path]) => !path.includes("Constraints"))
        .slice(0, SHOWN),
    ),
    ...(dimensions.length > 0 && {
      constraints: await pageOf(listingOf(dimensions), { limit: SHOWN, ...page }),
    }),
  };
}

/** Answers a question about a document. What is broken in it is named, and keeps nothing else from being read. */
export async function describeDocument(
  document: OpenDocument,
  question: Question,
  work: WorkOptions,
): Promise<Found> {
  const { object, list, where } = question;
  if (object !== undefined && !list) return details(document, document.find(object), question);
  if (!list) return overview(document, work);
  if (list === "objects")
    return pageOf(
      listingOf(document.facts.filter(isOwn).map((item) => entryOf(document, item))),
      question,
    );
  if (list === "parameters") return pageOf(listingOf(await parameterEntries(document)), question);
  if (list === "bodies") return pageOf(listingOf(await bodyEntries(document)), question);
  const built = await builtOf(
    document,
    { isTraced: list !== "holes" || needsHistory(where) },
    work,
  );
  return pageOf(await partListings[list]({ built }, { where, work }), question);
}
