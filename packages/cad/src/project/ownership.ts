import type { Built } from "../build.js";
import type { Plan, RequirementValues } from "../design/plan.js";
import { hashOf } from "../design/sources.js";
import { type Diagnostic, fault } from "../diagnostic.js";
import { stepsAsText } from "../engine/step-text.js";
import type { Step } from "../engine/steps.js";
import { groupBy } from "../geometry/groups.js";
import { allowsSolids } from "../measure/soundness.js";
import { checkOf } from "../requirements/index.js";
import { listed } from "../wording.js";
import type { Author, Revision } from "./revision.js";

// Requirements are compared by what they come to, so changing a parameter, a density or a file
// changes one that reads it.
async function valuesOf(
  requirement: RequirementValues,
  plan: Plan,
  given: Step[] | undefined,
): Promise<string> {
  const solid = given && (await hashOf(new TextEncoder().encode(stepsAsText(given))));
  const basis = checkOf(requirement).basis?.(requirement, plan) ?? solid;
  return JSON.stringify({ ...requirement, basis }, (_key, value) =>
    typeof value === "number" ? Number(value.toPrecision(12)) : value,
  );
}

/** What each of a plan's requirements comes to, as a revision records it. */
export function requirementValues(plan: Plan): Promise<string[]> {
  return Promise.all(
    plan.requirements.map((one, index) => valuesOf(one, plan, plan.givens.get(index))),
  );
}

/** Throws if there are any: the values of the user's requirements that a model's change would lose. */
export function expectNoneLost(lost: readonly string[]): void {
  if (lost.length === 0) return;
  throw fault(
    "user-requirement",
    `This would change or drop what the user requires: ${listed(lost, 5)}.`,
    "Keep the user's requirements, and the parameters they read, as they are. Only the user can change them.",
  );
}

/**
 * Works out who owns each requirement of a new revision. A model may not lose one of the user's,
 * and one of its own that it loses is remembered until it comes back or the user takes over.
 * `adopts` is for a whole design: when the user supplies one, all its requirements are theirs.
 */
export async function passOnRequirements(
  head: Revision | undefined,
  plan: Plan,
  author: Author,
  adopts: boolean,
): Promise<Pick<Revision, "requirements" | "relaxed">> {
  const next = await requirementValues(plan);

  const before = head?.requirements ?? [];
  const kept = new Set(next);
  const lostBy = (owner: Author) =>
    before
      .filter((one) => one.owner === owner && !kept.has(one.values))
      .map(({ values }) => values);
  if (author === "model") expectNoneLost(lostBy("user"));

  const usersOwn = new Set(
    before.filter(({ owner }) => owner === "user").map(({ values }) => values),
  );
  const known = groupBy(before, ({ values }) => values);
  const counts = groupBy(next, (values) => values);
  const requirements = next.map((values) => {
    // To state one again is how a person confirms one of the model's.
    const isStated = !known.has(values) || counts.get(values)?.length !== known.get(values)?.length;
    const isUsers = usersOwn.has(values) || (author === "user" && (isStated || adopts));
    return { owner: isUsers ? ("user" as const) : ("model" as const), values };
  });
  const relaxed = author === "user" ? [] : [...(head?.relaxed ?? []), ...lostBy("model")];
  return {
    requirements,
    relaxed: [...new Set(relaxed)].filter((values) => !kept.has(values)).slice(-20),
  };
}

/**
 * A requirement that names no body is measured on all of them, so a spare body could meet it in
 * place of the part. Throws if a model adds one without the user's leave.
 */
export function expectNoSpareBody(
  head: Pick<Revision, "measurements">,
  { plan, measurements: { solids } }: Built,
  isUsers: (index: number) => boolean,
): void {
  const onWhole = plan.requirements.filter((one, index) => isUsers(index) && !one.body);
  const isMore = plan.bodies.length > 1 && solids > head.measurements.solids;
  if (!isMore || onWhole.length === 0 || allowsSolids(onWhole, undefined, solids)) return;
  throw fault(
    "user-requirement",
    `This would make ${solids} solids of ${head.measurements.solids}, and the user's requirements are measured on all bodies together.`,
    `Change the bodies that are there. For another, the user must require {"check": "solids", "count": ${solids}}, or name a body in each requirement.`,
  );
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
