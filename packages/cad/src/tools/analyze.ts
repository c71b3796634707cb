import { defineTool, type Tool, type ToolPack, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import { analyses, analyze } from "../analysis/index.js";
import { compareParts } from "../compare/compare.js";
import { renderComparison } from "../compare/picture.js";
import { fields } from "../design/fields.js";
import { designName } from "../design/names.js";
import { parseWith } from "../design/problems.js";
import { invalid } from "../diagnostic.js";
import type { Opened, Project } from "../project/project.js";
import { rounded } from "../wording.js";
import description from "./analyze.md";
import { anyObject, name, whole } from "./inputs.js";
import { imageOf } from "./view.js";

const comparisonSchema = fields({
  design: designName.optional(),
  revision: whole(1).optional(),
  tolerance: z.number().min(1e-4).optional(),
  picture: z.boolean().default(false),
});

/** This many differences are listed. */
const SHOWN = 12;

async function compare(
  project: Project,
  { head, built }: Opened,
  options: unknown,
  work: WorkOptions,
) {
  const { design, revision, tolerance, picture } = parseWith(comparisonSchema, options, [
    "options",
  ]);
  if (!design && !revision && head.revision === 1)
    throw invalid("There is no earlier revision.", 'Name another "design" to compare it with.');
  const other = await project.open(design ?? head.design.name, {
    ...work,
    revision: revision ?? (design ? undefined : head.revision - 1),
  });
  const comparison = await compareParts(other.built.part, built.part, { ...work, tolerance });
  const { differences } = comparison;
  return {
    from: { name: other.head.design.name, revision: other.head.revision },
    ...rounded({
      ...comparison,
      total: differences.length,
      differences: differences.slice(0, SHOWN),
    }),
    ...(picture && {
      attachments: [imageOf(await renderComparison(other.built, built, comparison, work))],
    }),
  };
}

/** `cad_analyze`. */
export const analyzeTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_analyze",
    description: description.trim(),
    effects: [],
    pack,
    input: z.strictObject({
      name,
      analysis: z.enum(["compare", ...Object.keys(analyses)]),
      options: anyObject.default({}),
    }),
    run: ({ name, analysis, options }, work) =>
      project.inspect(name, work, async (opened) => {
        if (analysis === "compare") return compare(project, opened, options, work);
        const { isClear, found } = await analyze(opened.built, analysis, options, {
          ...work,
          sources: opened.sources,
        });
        return { isClear, ...found };
      }),
  });
