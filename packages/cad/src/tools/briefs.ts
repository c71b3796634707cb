import {
  type Brief,
  DatumkitError,
  isFailure,
  type ToolPack,
  type WorkOptions,
} from "@datumkit/core";
import type { Edit } from "../design/edits.js";
import { parseValues } from "../design/quantities.js";
import { designSchema } from "../design/schema.js";
import { describeDiagnostic, diagnosticsOf } from "../diagnostic.js";
import { resolveParameters } from "../expressions/parameters.js";
import type { Project } from "../project/project.js";
import { type DesignResult, resultOfFailure } from "../project/results.js";
import { findHead, type Revision, requireHead } from "../project/revision.js";
import guide from "./briefs.md";

type Written = Record<string, unknown>;

function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "any");
}

function inWords({ check, ...fields }: Written): string {
  const said = Object.entries(fields).map(([key, value]) => {
    if (key === "size" && Array.isArray(value)) return value.map(show).join(" × ");
    return value === true ? key : `${key} ${show(value)}`;
  });
  return `${check}: ${said.join(", ")}`;
}

/** Where a design has a requirement, whatever the order of its fields. */
function indexesOf(head: Revision | undefined, wanted: Written): number[] {
  const spelling = (one: Written) => inWords(Object.fromEntries(Object.entries(one).sort()));
  const written: Written[] = head?.design.requirements ?? [];
  return written.flatMap((one, index) => (spelling(one) === spelling(wanted) ? [index] : []));
}

// With no parameters to read, what the person confirms is what will be measured.
function expectValid({ subject: name, requirements, assumptions }: Brief): void {
  const schema = designSchema.pick({ name: true, requirements: true, assumptions: true });
  try {
    parseValues(schema, { name, requirements, assumptions }, resolveParameters({}).lookup);
  } catch (error) {
    throw new DatumkitError(
      "invalid-input",
      diagnosticsOf(error).map(describeDiagnostic).join(" "),
    );
  }
}

const dropping = (indexes: number[]) =>
  [...new Set(indexes)].map((index): Edit => ({ action: "unrequire", index }));

/** States, as the user, whatever of the brief is not yet theirs. */
function stating(head: Revision, { requirements, replaces, assumptions }: Brief): Edit[] {
  const confirmed = requirements.flatMap((one) => indexesOf(head, one));
  const isUsers = (one: Written) =>
    indexesOf(head, one).some((index) => head.requirements[index]?.owner === "user");
  const isAssumed = ({ topic, chose }: Written) =>
    head.design.assumptions?.some((one) => one.topic === topic && one.chose === chose);
  return [
    ...dropping(
      replaces.flatMap((old) => indexesOf(head, old)).filter((index) => !confirmed.includes(index)),
    ),
    ...requirements
      .filter((one) => !isUsers(one))
      .map((requirement): Edit => ({ action: "require", requirement })),
    ...assumptions
      .filter((one) => !isAssumed(one))
      .map((assumption): Edit => ({ action: "assume", assumption })),
  ];
}

/** Drops the second copy of each requirement that the model had stated too. */
function tidying(head: Revision, { requirements }: Brief): Edit[] {
  return dropping(requirements.flatMap((one) => indexesOf(head, one).slice(1)));
}

async function adopt(project: Project, brief: Brief, work: WorkOptions) {
  let result: DesignResult | undefined;
  for (const editsFor of [stating, tidying]) {
    const head = await requireHead(project.storage.designs, brief.subject, "design");
    const edits = editsFor(head, brief);
    if (edits.length === 0) continue;
    result = await project.edit(brief.subject, edits, {
      ...work,
      author: "user",
      expectedRevision: head.revision,
    });
    if (isFailure(result)) break;
  }
  return result && { ...result, volumeChange: undefined };
}

/** Lets a person confirm a design's requirements before it is made, and makes them the user's. */
export function cadBriefs(project: Project): ToolPack["briefs"] {
  return {
    guide: () => guide.trim(),
    async describe(brief) {
      expectValid(brief);
      const { subject, requirements, replaces } = brief;
      const head = await findHead(project.storage.designs, subject);
      const unknown = replaces.find((old) => indexesOf(head, old).length === 0);
      if (unknown) {
        const hint = "Copy the requirement that is replaced as the design has it.";
        throw new DatumkitError(
          "invalid-input",
          `"${subject}" does not require ${show(unknown)}.`,
          { hint },
        );
      }
      return [...requirements.map(inWords), ...replaces.map((old) => `no longer ${inWords(old)}`)];
    },
    adopt: (brief, work) =>
      adopt(project, brief, work).catch((error) => resultOfFailure(error, brief.subject)),
  };
}
