import { invalid, listed } from "@datumkit/cad/engine";
import { isOwn, type OpenDocument } from "./open-document.js";

/** Links that FreeCAD mends by itself when their object goes. */
const MENDED = ["BaseFeature", "Group", "Tip", "_Body"];

/** Removes an object, and a body with all that is in it. What still needs it would break without a word, so that refuses it. */
export async function applyRemove(document: OpenDocument, object: string): Promise<void> {
  const { bench } = document;
  const item = document.find(object);
  if (!isOwn(item))
    throw invalid(`"${item.label}" is part of an origin.`, "Remove its body instead.");
  const going = new Set([item.name, ...(item.members ?? [])]);
  const users: string[] = [];
  for (const name of new Set([...going].flatMap((one) => document.get(one)?.usedBy ?? []))) {
    if (going.has(name)) continue;
    const { properties } = await bench.tell("properties", { name });
    const keys = properties
      .filter(({ links }) => links?.some((link) => going.has(link)))
      .map((property) => property.name);
    const isMended =
      keys.length > 0 &&
      keys.every((key) => MENDED.includes(key)) &&
      (item.isFeature || !keys.includes("BaseFeature"));
    if (!isMended) users.push(`"${document.get(name)?.label}"`);
  }
  if (users.length > 0)
    throw invalid(
      `"${item.label}" is used by ${listed(users, 6)}.`,
      "Remove those first, in the same call if you like.",
    );
  await bench.tell("remove", { names: [item.name] });
}
