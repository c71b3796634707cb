import * as z from "zod";
import { invalid, placed, unknownName } from "../diagnostic.js";
import { fields, identifier, oneOf } from "./fields.js";
import { parseWith } from "./problems.js";
import type { Design } from "./schema.js";

// What an edit carries is checked with the design that results, where its place can be named.
const anyObject = z.record(z.string(), z.unknown());
const action = <const Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  fields({ action: z.literal(name), ...shape });

const editSchema = oneOf("action", [
  action("add", { feature: anyObject, before: identifier.optional() }),
  action("update", { id: identifier, fields: anyObject }),
  action("remove", { id: identifier }),
  action("set", { parameter: z.string(), value: z.union([z.number(), z.string(), z.null()]) }),
  action("require", { requirement: anyObject }),
  action("unrequire", { index: z.int().min(0) }),
  action("style", { body: identifier, fields: anyObject }),
  action("assume", { assumption: anyObject }),
  action("refresh", {}),
]);

/** One change to a design. In `fields`, and as a parameter's `value`, null removes. */
export type Edit = z.input<typeof editSchema>;

type Fields = Record<string, unknown>;

interface Draft {
  parameters: Fields;
  bodies: Record<string, Fields>;
  features: Fields[];
  assumptions?: Fields[];
  /** A dropped one leaves a gap, so that every `index` means the list as it was before. */
  requirements: (Fields | undefined)[];
}

function merged(base: Fields | undefined, changes: Fields): Fields {
  return Object.fromEntries(
    Object.entries({ ...base, ...changes }).filter(([, value]) => value !== null),
  );
}

function positionOf({ features }: Draft, id: string): number {
  const index = features.findIndex((feature) => feature.id === id);
  if (index >= 0) return index;
  throw unknownName(
    "feature",
    id,
    features.map((one) => String(one.id)),
  );
}

const appliers: {
  [Name in Edit["action"]]: (draft: Draft, edit: Extract<Edit, { action: Name }>) => void;
} = {
  add(draft, { feature, before }) {
    draft.features.splice(before ? positionOf(draft, before) : draft.features.length, 0, feature);
  },
  update(draft, { id, fields }) {
    const index = positionOf(draft, id);
    draft.features[index] = merged(draft.features[index], fields);
  },
  remove: (draft, { id }) => void draft.features.splice(positionOf(draft, id), 1),
  set(draft, { parameter, value }) {
    draft.parameters = merged(draft.parameters, { [parameter]: value });
  },
  require: (draft, { requirement }) => void draft.requirements.push(requirement),
  unrequire({ requirements }, { index }) {
    if (!requirements[index]) {
      throw invalid(`There is no requirement ${index}.`, "Inspect the design for their indices.");
    }
    requirements[index] = undefined;
  },
  style(draft, { body, fields }) {
    const style = merged(draft.bodies[body], fields);
    draft.bodies = merged(draft.bodies, {
      [body]: Object.keys(style).length > 0 ? style : null,
    }) as Draft["bodies"];
  },
  // One on the same topic replaces it, and one that chooses null withdraws it.
  assume(draft, { assumption }) {
    const others = (draft.assumptions ?? []).filter(({ topic }) => topic !== assumption.topic);
    draft.assumptions = assumption.chose === null ? others : [...others, assumption];
  },
  refresh() {},
};

/** Parses a list of edits. */
export function parseEdits(edits: unknown): Edit[] {
  return parseWith(z.array(editSchema).min(1).max(20_000), edits, ["edits"]);
}

/** The design with the edits made, in order. It is not yet validated. */
export function applyEdits(design: Design, edits: readonly Edit[]): Design {
  const draft: Draft = {
    parameters: design.parameters ?? {},
    bodies: design.bodies ?? {},
    features: [...design.features],
    assumptions: design.assumptions,
    requirements: [...(design.requirements ?? [])],
  };
  for (const [index, edit] of edits.entries()) {
    try {
      (appliers[edit.action] as (draft: Draft, edit: Edit) => void)(draft, edit);
    } catch (error) {
      throw placed(error, { path: `edits[${index}]` });
    }
  }
  return { ...design, ...draft, requirements: draft.requirements.filter(Boolean) } as Design;
}

function subjectOf(edit: Edit): unknown {
  if ("id" in edit) return edit.id;
  if ("body" in edit) return edit.body;
  if ("index" in edit) return edit.index;
  if ("parameter" in edit) return `${edit.parameter} = ${edit.value}`;
  if ("feature" in edit) return edit.feature.id;
  if ("requirement" in edit) return edit.requirement.check;
  return "assumption" in edit ? edit.assumption.topic : undefined;
}

/** An edit in a few words. */
export function describeEdit(edit: Edit): string {
  return `${edit.action} ${subjectOf(edit) ?? ""}`.trim();
}
