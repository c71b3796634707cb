import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import type { Project } from "../project/project.js";
import { referenceTopics } from "../reference/topics.js";
import { suggest } from "../wording.js";
import { orJson } from "./inputs.js";

/** `cad_help`. */
export const helpTool = (_project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_help",
    description:
      "The reference: the fields of operations and requirements, each with an example. Without topics, lists them all.",
    effects: [],
    pack,
    input: z.strictObject({
      topics: orJson(z.union([z.array(z.string()).max(12), z.string()]))
        .optional()
        .describe('Such as ["sketch", "extrude", "selectors"].'),
    }),
    run({ topics = [] }) {
      const all = referenceTopics();
      const asked = [topics]
        .flat()
        .flatMap((text) => text.toLowerCase().split(/[\s,]+/))
        .filter(Boolean);
      if (asked.length === 0) {
        return {
          help: all
            .map(({ name, kind, summary }) => `${name} (${kind}): ${summary.split(/(?<=\.) /)[0]}`)
            .join("\n"),
        };
      }
      const pages = asked.map((word) => {
        const topic = all.find(({ name }) => name === word);
        const names = all.map(({ name }) => name);
        return `# ${word}\n${topic?.text() ?? `There is no such topic. ${suggest(word, names)}`}`;
      });
      return { help: pages.join("\n\n") };
    },
  });
