import type { Feature, Pocket, Step } from "../part/features.js";
import { plan } from "../part/relief.js";
import { common, disc, grow, piecesOf, without, withoutSlivers } from "../plane/region.js";
import { clear, inTurn } from "./clearing.js";
import type { OperationOf } from "./job.js";
import { floorFor, type Pass, settingsOf } from "./pass.js";
import { centresOf, cornersOf } from "./reach.js";

/** Clears pockets in rings, round any islands. */
export async function cutPockets(
  pass: Pass,
  operation: OperationOf<"pocket">,
  features: Feature[],
) {
  const settings = settingsOf(pass, operation);
  for (const pocket of features as Pocket[]) {
    for (const [index, step] of pocket.steps.entries()) {
      await pass.breathe();
      const pieces = piecesOf(centresOf(step, pass.radius));
      if (pieces.length === 0 && index === 0)
        pass.fallShort(pocket, `${pass.tool.id} does not fit in it`);
      const allowance = step.isTerrace && settings.finish ? 0 : settings.allowance;
      for (const centres of inTurn(pieces, plan(pass.path.at)))
        clear(pass, centres, floorFor(pass, pocket, step.height), { ...settings, allowance });
    }
  }
}

/** Cuts only what earlier operations have left in pockets, and in the corners of the outline. */
export async function cutRest(pass: Pass, operation: OperationOf<"rest">, features: Feature[]) {
  const { cleared, radius } = pass;
  const { profile } = cleared;
  const settings = { ...settingsOf(pass, operation), allowance: 0 };
  const tabs =
    profile?.tabs.flatMap((tab) => disc(plan(tab), profile.radius + profile.tabWidth + radius)) ??
    [];
  for (const feature of features) {
    let steps: Step[] = feature.kind === "pocket" ? feature.steps : [];
    if (feature.kind === "outline" && profile?.isHeld) steps = [cornersOf(feature, profile.radius)];
    else if (feature.kind === "outline")
      pass.fallShort(feature, "no earlier profile leaves the part held");
    for (const step of steps) {
      await pass.breathe();
      const left = withoutSlivers(without(step.region, cleared.freeAt(step.height, step.region)));
      if (left.length === 0) continue;
      const centres = without(
        common(
          centresOf({ ...step, ...(step.walls && { region: left }) }, radius),
          grow(left, radius + 0.05),
        ),
        tabs,
      );
      for (const piece of inTurn(piecesOf(centres), plan(pass.path.at)))
        clear(pass, piece, floorFor(pass, feature, step.height), settings);
    }
  }
}
