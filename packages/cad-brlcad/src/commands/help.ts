import { suggest } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Workshop } from "../programs/workshop.js";
import { CATALOGUE, CATEGORIES, type Category, INSTEAD } from "./catalogue.js";

/** The catalogue of commands, one category with what each does, or the installed MGED's help on one. */
export async function helpOn(workshop: Workshop, topic: string | undefined, work: WorkOptions) {
  const ask = async (verb: string) => (await workshop.ask(["help", verb], work)).trim();
  if (topic === undefined) {
    const entries = Object.entries(CATALOGUE).map(([category, verbs]) => [
      category,
      verbs.join(" "),
    ]);
    return { categories: Object.fromEntries(entries) };
  }
  if (Object.hasOwn(CATALOGUE, topic)) {
    const commands: Record<string, string> = {};
    for (const verb of CATALOGUE[topic as Category])
      commands[verb] = /Description: *(.*)/.exec(await ask(verb))?.[1] ?? "";
    return { commands };
  }
  const category = CATEGORIES.get(topic);
  if (category) return { category, help: await ask(topic) };
  throw invalid(
    `"${topic.slice(0, 40)}" is no category, and no command that is passed on.`,
    INSTEAD.find(([verbs]) => verbs.includes(topic))?.[1] ??
      suggest(topic, [...Object.keys(CATALOGUE), ...CATEGORIES.keys()]),
  );
}
