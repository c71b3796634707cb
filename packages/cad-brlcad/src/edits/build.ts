import { invalid } from "@datumkit/cad/engine";
import * as z from "zod";
import { DESIGN_ATTRIBUTE, modelOf, regionNamesOf } from "../csg/naming.js";
import { nameLike } from "../database/names.js";
import { csgOf } from "../engine/design.js";
import { expectTraced } from "../engine/formats.js";
import { defineEdit } from "./draft.js";
import { removeUnneeded } from "./organise.js";

/**
 * Builds a design into the database, in place of an earlier build of it. Its regions keep their
 * names, attributes and users. A solid of the earlier build that something else uses stays.
 */
export const build = defineEdit(
  "build",
  { design: z.union([z.string(), z.looseObject({})]), faceted: z.boolean().optional() },
  async ({ design, faceted = false }, draft) => {
    const { setting, work } = draft;
    const built = await setting.design(design, work);
    const { name: title } = built.plan.design;
    const bodies = await csgOf(built, faceted, work);
    const isOwn = (name: string) => draft.objects.get(name)?.attributes[DESIGN_ATTRIBUTE] === title;
    const lasting = new Set([nameLike(title), ...regionNamesOf(title, bodies).values()]);
    for (const name of lasting) {
      const old = draft.objects.get(name);
      if (old && !(isOwn(name) && old.type === "comb")) {
        throw invalid(
          `"${name}" exists, and was not built from the design "${title}".`,
          "Rename that object, or the design.",
        );
      }
      if (old) draft.adjust(old, { tree: undefined });
    }
    const earlier = [...draft.objects.keys()].filter((name) => isOwn(name) && !lasting.has(name));
    removeUnneeded(draft, new Set(earlier));

    const taken = draft.objects.keys();
    const model = modelOf(title, bodies, { taken, firstId: draft.nextId(bodies.length) });
    for (const object of model.objects) {
      const old = draft.objects.get(object.name);
      const { color } = object.attributes;
      if (old) draft.adjust(old, { tree: object.tree });
      else draft.add(object);
      if (old && color) draft.setAttributes({ ...old, tree: object.tree }, { color });
    }
    const { bytes } = await draft.settled();
    const found = await expectTraced(setting.workshop, bytes, { built, model, bodies }, work);
    for (const report of built.part.bodies)
      draft.confirmed.set(model.regions.get(report.name) as string, report);
    return {
      built: model.top,
      message: `It is ${found}.`,
      requirements: built.verdicts.requirements,
    };
  },
);
