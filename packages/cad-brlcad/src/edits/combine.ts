import { choice } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import * as z from "zod";
import { contentsOf } from "../database/graph.js";
import { objectNamed } from "../database/names.js";
import { isRegion, type Tree } from "../database/objects.js";
import { defineEdit } from "./draft.js";

const OPERATORS = { union: "u", subtract: "-", intersect: "n" } as const;

/** Makes a combination, or extends the one that is named first among its own members. */
export const combine = defineEdit(
  "combine",
  {
    name: z.string(),
    op: choice("union", "subtract", "intersect").default("union"),
    of: z.array(z.string()).min(1),
    region: z.boolean().optional(),
  },
  ({ name, op, of, region }, draft) => {
    const [first] = of.map((member) => objectNamed(draft, member));
    const isExtended = first?.name === name;
    if (isExtended && first.type !== "comb")
      throw invalid(
        `"${name}" is a primitive, not a combination.`,
        "Give the result another name.",
      );
    if (!isExtended && draft.objects.has(name))
      throw invalid(`"${name}" exists already.`, 'To extend it, put it first in "of".');
    const own = isExtended ? first.tree : undefined;
    const goesOn = own && "op" in own && own.op === OPERATORS[op];
    const parts: Tree[] = [
      ...(goesOn ? own.parts : own ? [own] : []),
      ...of.slice(Number(isExtended)).map((member) => ({ name: member })),
    ];
    const tree = parts.length > 1 ? { op: OPERATORS[op], parts } : parts[0];
    if (isExtended) return draft.adjust(first, { tree });
    const holdsRegions = () =>
      [...contentsOf(draft, of)].some((member) => {
        const object = draft.objects.get(member);
        return object && isRegion(object);
      });
    const isPart = region ?? !holdsRegions();
    const attributes = { ...(isPart && { region: "R", region_id: String(draft.nextId()) }) };
    return draft.add({ name, type: "comb", attributes, tree });
  },
);
