import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import type { Diagnostic } from "../diagnostic.js";
import { sumOf } from "../geometry/groups.js";
import { nearPairs, overlapsOf } from "../measure/contacts.js";
import { describeExcess } from "../measure/overlap.js";
import { DEFAULT_TOLERANCE } from "../requirements/check.js";
import { listed, show } from "../wording.js";

/** Edges shorter than this, and faces narrower, trouble meshers and CAM. In millimetres. */
const TINY = 0.02;

/** What is wrong or doubtful about a build: its own diagnostics, and what no check asked about. */
export async function healthOf(built: Built, work: WorkOptions): Promise<Diagnostic[]> {
  const { plan, part, crossCheck } = built;
  const found = [...built.diagnostics];
  const note = (
    severity: Diagnostic["severity"],
    code: string,
    message: string,
    hint: string,
    feature?: string,
  ) => found.push({ code, severity, ...(feature && { feature }), message, hint });

  const near = nearPairs(part.bodies, -DEFAULT_TOLERANCE);
  for (const overlap of await overlapsOf(built, near, DEFAULT_TOLERANCE, work)) {
    const message = `The bodies ${overlap.bodies.join(" and ")} share ${describeExcess(overlap)}.`;
    note(
      "error",
      "overlap",
      message,
      'Cut one from the other, or have "separate" find the smallest move.',
    );
  }
  const { faces, edges } = await part.topology(work);
  const rimOf = (indices: readonly number[]) =>
    sumOf(indices, (index) => edges[index]?.length ?? 0);
  const specks = [
    ...edges
      .filter(({ length }) => length < TINY)
      .map(({ curve, origins }) => ({ at: curve.middle, origins })),
    ...faces
      .filter((face) => 2 * face.area < TINY * rimOf(face.edges))
      .map(({ center, origins }) => ({ at: center, origins })),
  ];
  if (specks.length > 0) {
    const places = specks.map(({ at }) => show(at));
    const what = specks.length === 1 ? "1 edge or face" : `${specks.length} edges or faces`;
    const message = `It has ${what} under ${TINY} mm, at ${listed(places, 4)}.`;
    note(
      "warning",
      "sliver",
      message,
      "Make the dimensions that nearly meet there equal.",
      specks[0]?.origins[0]?.feature,
    );
  }
  const unused = Object.keys(plan.design.parameters ?? {}).filter(
    (name) => !plan.usedParameters.has(name),
  );
  if (unused.length > 0)
    note("warning", "unused-parameter", `Nothing reads ${listed(unused)}.`, "Use it or remove it.");
  if (plan.requirements.length === 0)
    note(
      "info",
      "no-requirements",
      "No requirements are stated.",
      "Add its size and holes at least.",
    );
  if (crossCheck.verdict === "unverified")
    note("info", "not-cross-checked", crossCheck.message, "State requirements for what it makes.");
  return found;
}
