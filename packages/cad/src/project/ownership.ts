import type { RequirementValues } from "../design/plan.js";
import { type Diagnostic, fault } from "../diagnostic.js";
import { listed } from "../wording.js";
import type { Author, Revision } from "./revision.js";

// Requirements are compared by what they come to, so changing a parameter changes one that reads it.
function valuesOf(requirement: RequirementValues): string {
  return JSON.stringify(requirement, (_key, value) =>
    typeof value === "number" ? Number(value.toPrecision(12)) : value,
  );
}

/**
 * Works out who owns each requirement of a new revision. A model may not lose one of the user's,
 * and one of its own that it loses is remembered until it comes back or the user takes over.
 */
export function passOnRequirements(
  head: Revision | undefined,
  next: readonly RequirementValues[],
  author: Author,
): Pick<Revision, "requirements" | "relaxed"> {
  const before = head?.requirements ?? [];
  const kept = new Set(next.map(valuesOf));
  const lostBy = (owner: Author) =>
    before
      .filter((one) => one.owner === owner && !kept.has(one.values))
      .map(({ values }) => values);
  if (author === "model" && lostBy("user").length > 0) {
    throw fault(
      "user-requirement",
      `This would change or drop what the user requires: ${listed(lostBy("user"), 5)}.`,
      "Keep the user's requirements, and the parameters they read, as they are. Only the user can change them.",
    );
  }
  const usersOwn = new Set(
    before.filter(({ owner }) => owner === "user").map(({ values }) => values),
  );
  const known = new Set(before.map(({ values }) => values));
  const requirements = next.map(valuesOf).map((values) => {
    const isUsers = usersOwn.has(values) || (author === "user" && !known.has(values));
    return { owner: isUsers ? ("user" as const) : ("model" as const), values };
  });
  const relaxed = author === "user" ? [] : [...(head?.relaxed ?? []), ...lostBy("model")];
  return {
    requirements,
    relaxed: [...new Set(relaxed)].filter((values) => !kept.has(values)).slice(-20),
  };
}

/** The warning that goes with every result of a design whose requirements a model has relaxed. */
export function relaxedWarning({ relaxed }: Pick<Revision, "relaxed">): Diagnostic[] {
  if (relaxed.length === 0) return [];
  return [
    {
      code: "requirement-relaxed",
      severity: "warning",
      message: `The model has changed or dropped requirements that it stated: ${listed(relaxed.toReversed(), 3)}.`,
      hint: "Tell the user, unless they asked for the change.",
    },
  ];
}
