import { resolve } from "node:path";
import * as z from "zod";
import { parameterValues } from "../design/names.js";
import { parseWith } from "../design/problems.js";
import { invalid } from "../diagnostic.js";

const list = z.array(
  z.looseObject({
    file: z.string().optional(),
    zone: z.looseObject({ file: z.string().optional() }).optional(),
  }),
);
const stated = z.looseObject({
  parameters: parameterValues.default({}),
  requirements: list.default([]),
});

/**
 * A design with the requirements of another document added: a list of them, or an object with
 * `requirements` and `parameters`, such as a design. Its file names are taken from `folder`.
 */
export function withRequirementsFile(design: unknown, document: unknown, folder: string): object {
  const own = parseWith(stated, design);
  const given = parseWith(stated, Array.isArray(document) ? { requirements: document } : document);
  if (given.requirements.length === 0) {
    throw invalid(
      "The requirements file states no requirement.",
      'Write a list, such as [{"check": "size", "size": [40, 30, 10]}].',
    );
  }
  for (const [name, value] of Object.entries(given.parameters)) {
    if (!Object.hasOwn(own.parameters, name) || own.parameters[name] === value) continue;
    throw invalid(
      `The design and the requirements give the parameter "${name}" different values.`,
      "Rename it in one of them.",
    );
  }
  const located = <Item extends { file?: string }>(item: Item) =>
    item.file ? { ...item, file: resolve(folder, item.file) } : item;
  const requirements: object[] = given.requirements.map((one) => ({
    ...located(one),
    ...(one.zone && { zone: located(one.zone) }),
  }));
  // A file from elsewhere is taken to be one piece unless something says otherwise.
  const isImported =
    own.requirements.length === 0 &&
    Array.isArray(own.features) &&
    own.features.length === 1 &&
    own.features[0]?.op === "import";
  const countsPieces = given.requirements.some(
    ({ check }) => check === "solids" || check === "matches",
  );
  if (isImported && !countsPieces) requirements.push({ check: "solids", count: 1 });
  return {
    ...own,
    parameters: { ...own.parameters, ...given.parameters },
    requirements: [...requirements, ...own.requirements],
  };
}
