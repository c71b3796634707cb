import {
  type Brief,
  DatumkitError,
  isFailure,
  type ToolPack,
  type WorkOptions,
} from "@datumkit/core";
import type { Edit } from "../design/edits.js";
import { planDesign } from "../design/plan.js";
import { describeDiagnostic, diagnosticsOf } from "../diagnostic.js";
import { passOnRequirements } from "../project/ownership.js";
import { PinnedSources } from "../project/pinned-sources.js";
import type { Project } from "../project/project.js";
import { type DesignResult, resultOfFailure } from "../project/results.js";
import { findHead, type Revision, requireHead } from "../project/revision.js";
import guide from "./briefs.md";

type Written = Record<string, unknown>;

function inWords({ check, ...fields }: Written): string {
  const show = (value: unknown): string =>
    Array.isArray(value)
      ? `[${value.map(show).join(", ")}]`
      : typeof value === "string"
        ? value
        : JSON.stringify(value ?? "any");
  const said = Object.entries(fields).map(([key, value]) => {
    if (key === "size" && Array.isArray(value))
      return value.map((one) => show(one ?? "any")).join(" × ");
    return value === true ? key : `${key} ${show(value)}`;
  });
  return `${check}: ${said.join(", ")}`;
}

const spelling = (requirement: Written) =>
  inWords(Object.fromEntries(Object.entries(requirement).sort()));

/** What each requirement comes to. They are planned on a stand-in, since there may be no design yet. */
async function valuesOf(
  { storage }: Project,
  { subject: name, requirements, assumptions }: Brief,
): Promise<string[]> {
  const bodies = new Set(["main", ...requirements.flatMap(({ body }) => body ?? [])]);
  const features = [...bodies].map((body, index) => ({
    id: `b${index}`,
    op: "box",
    size: [1, 1, 1],
    body,
  }));
  const plan = await planDesign(
    { name, features, requirements, assumptions },
    { sources: new PinnedSources(storage, {}).read },
  );
  return passOnRequirements(undefined, plan.requirements, "user").requirements.map(
    ({ values }) => values,
  );
}

function indexesOf(head: Revision | undefined, wanted: Written): number[] {
  const written: Written[] = head?.design.requirements ?? [];
  return written.flatMap((one, index) => (spelling(one) === spelling(wanted) ? [index] : []));
}

async function adopt(
  project: Project,
  brief: Brief,
  work: WorkOptions,
): Promise<DesignResult | undefined> {
  const { subject: name } = brief;
  const head = await requireHead(project.storage.designs, name, "design");
  const values = await valuesOf(project, brief);
  // One that the model has stated too would stay the model's, so it goes first.
  const dropped = new Set([
    ...brief.replaces.flatMap((old) => indexesOf(head, old)),
    ...head.requirements.flatMap((one, index) =>
      one.owner === "model" && values.includes(one.values) ? [index] : [],
    ),
  ]);
  const kept = head.requirements.filter((_, index) => !dropped.has(index)).map((one) => one.values);
  const added = brief.requirements.filter((_, index) => !kept.includes(values[index] as string));
  const assumed = brief.assumptions.filter(
    ({ topic, chose }) =>
      !head.design.assumptions?.some((one) => one.topic === topic && one.chose === chose),
  );
  const rounds: Edit[][] = [
    [...dropped].map((index) => ({ action: "unrequire", index })),
    [
      ...added.map((requirement): Edit => ({ action: "require", requirement })),
      ...assumed.map((assumption): Edit => ({ action: "assume", assumption })),
    ],
  ];
  let result: DesignResult | undefined;
  for (const edits of rounds.filter(({ length }) => length > 0)) {
    const expectedRevision = result?.revision ?? head.revision;
    result = await project.edit(name, edits, { ...work, author: "user", expectedRevision });
    if (isFailure(result)) break;
  }
  return result && { ...result, volumeChange: undefined };
}

/** Lets a person confirm a design's requirements before it is made, and makes them the user's. */
export function cadBriefs(project: Project): ToolPack["briefs"] {
  return {
    guide: () => guide.trim(),
    async describe(brief) {
      await valuesOf(project, brief).catch((error) => {
        throw new DatumkitError(
          "invalid-input",
          diagnosticsOf(error).map(describeDiagnostic).join(" "),
        );
      });
      const head = await findHead(project.storage.designs, brief.subject);
      const unknown = brief.replaces.find((old) => indexesOf(head, old).length === 0);
      if (unknown) {
        throw new DatumkitError(
          "invalid-input",
          `"${brief.subject}" does not require ${JSON.stringify(unknown)}.`,
          {
            hint: "Copy the requirement that is replaced as the design has it.",
          },
        );
      }
      return [
        ...brief.requirements.map(inWords),
        ...brief.replaces.map((old) => `no longer ${inWords(old)}`),
      ];
    },
    adopt: (brief, work) =>
      adopt(project, brief, work).catch((error) => resultOfFailure(error, brief.subject)),
  };
}
