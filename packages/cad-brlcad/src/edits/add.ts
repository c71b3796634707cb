import { oneOrMore, planDesign } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import * as z from "zod";
import { treeMaker } from "../csg/naming.js";
import { namer } from "../database/names.js";
import { csgOf } from "../engine/design.js";
import { defineEdit } from "./draft.js";

/** Makes a primitive from a design's feature, or a combination from several. */
export const add = defineEdit(
  "add",
  { name: z.string(), feature: oneOrMore(z.looseObject({})) },
  async ({ name, feature }, draft) => {
    const { setting, work } = draft;
    draft.expectFree(name);
    const features = feature.map((one, index) => ({ id: `${one.op}${index + 1}`, ...one }));
    const plan = await planDesign({ name: "object", features });
    const [body, ...others] = await csgOf({ plan, engine: setting.reference }, false, work);
    if (!body || others.length > 0)
      throw invalid("The features must make one body.", 'For several, use the edit "build".');
    const { label, ...solid } = body.solid;
    if ("op" in solid) {
      const nameFor = namer([...draft.objects.keys(), name]);
      const tree = treeMaker(name, nameFor, (object) => draft.add(object))(solid);
      draft.add({ name, type: "comb", attributes: {}, tree });
    } else draft.add({ ...solid, name, attributes: {} });
  },
);
