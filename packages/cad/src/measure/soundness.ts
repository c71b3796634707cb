import type { Plan } from "../design/plan.js";
import { type Diagnostic, fault } from "../diagnostic.js";
import type { BodyReport, Part } from "../engine/engine.js";
import { totalOf } from "./totals.js";

/** Whether a `solids` requirement on a body, or on the whole part, asks for at least so many. */
export function allowsSolids(
  requirements: Plan["requirements"],
  body: string | undefined,
  solids: number,
): boolean {
  return requirements.some(
    (one) => one.check === "solids" && one.body === body && solids <= one.count,
  );
}

function parted(
  { name, measurements: { solids }, partedBy }: BodyReport,
  isUsersChoice: boolean,
): Diagnostic[] {
  const copy = partedBy?.instance ? `Copy ${partedBy.instance} of ` : "";
  const actor = partedBy ? `${copy}"${partedBy.feature}"` : "The design";
  const intended = `If that is meant, ${isUsersChoice ? "the user must " : ""}require {"check": "solids", "count": ${solids}, "body": "${name}"}.`;
  const [problem, mend] =
    partedBy?.mode === "add"
      ? [
          `is not joined to the rest, so the body "${name}" is`,
          "Make it share a face or overlap, or give it its own body.",
        ]
      : [`splits the body "${name}", which is left`, "Leave material that joins the pieces."];
  const message = `${actor} ${problem} in ${solids} pieces.`;
  return fault("split-body", message, `${mend} ${intended}`, { feature: partedBy?.feature })
    .diagnostics;
}

/**
 * What keeps a part from being sound: an invalid solid, or more pieces than were asked for.
 * Once the user requires anything of a body, only the user can ask for it in pieces.
 */
export function unsoundness(
  { requirements, steps }: Plan,
  part: Part,
  isUsers: (index: number) => boolean,
): Diagnostic[] {
  const users = requirements.filter((_, index) => isUsers(index));
  const whole = totalOf(part.bodies).solids;
  return part.bodies.flatMap((body) => {
    const { valid, solids } = body.measurements;
    if (!valid) {
      // An engine refuses a step that spoils a valid solid, so the fault came in with a file.
      const imported = steps.find(
        (step) => step.type === "shape" && ["step", "mesh", "document"].includes(step.shape.kind),
      );
      return fault(
        "invalid-solid",
        `The body "${body.name}" is not a valid solid.`,
        "Repair the imported file in the program that made it, and export it again.",
        { feature: imported?.feature },
      ).diagnostics;
    }
    const isUsersChoice = users.some((one) => (one.body ?? body.name) === body.name);
    const stated = isUsersChoice ? users : requirements;
    const isAllowed =
      solids <= body.assumedSolids ||
      allowsSolids(stated, undefined, whole) ||
      allowsSolids(stated, body.name, solids);
    return isAllowed ? [] : parted(body, isUsersChoice && users.length < requirements.length);
  });
}
