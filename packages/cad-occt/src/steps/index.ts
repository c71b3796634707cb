import {
  type FoundFrame,
  frameOf,
  frameOnFace,
  type Step,
  type StepOf,
  scale,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import type { Scope } from "../kernel/scope.js";
import { blend } from "./blend.js";
import { below, transform } from "./placement.js";
import { shell } from "./shell.js";

/** A design part of the way through its steps. */
export interface State {
  bodies: Map<string, Body>;
  /** The planes of sketches on faces, by feature. */
  frames: Map<string, FoundFrame>;
}

/** Every step but a shape, which is applied in runs. */
export type LoneStep = Exclude<Step, { type: "shape" }>;

type Runner<Run> = (
  scope: Scope,
  body: Body,
  step: Run,
  state: State,
) => Body | undefined | Promise<Body>;

const runners: { [Type in LoneStep["type"]]: Runner<StepOf<Type>> } = {
  fillet: blend,
  chamfer: blend,
  shell,
  transform,
  remove: () => undefined,
  async frame(_scope, body, step, { frames }) {
    frames.set(step.feature, await frameOnFace(body, step));
    return body;
  },
  split(scope, body, { plane, above, feature }, { bodies }) {
    const flipped = frameOf(plane.origin, scale(plane.z, -1));
    if (above) bodies.set(above, below(scope, body, flipped, feature));
    return below(scope, body, plane, feature);
  },
};

/** Applies a step to a state, in place. */
export async function applyStep(scope: Scope, state: State, step: LoneStep): Promise<void> {
  const before = state.bodies.get(step.body) as Body;
  const after = await (runners[step.type] as Runner<LoneStep>)(scope, before, step, state);
  if (after) state.bodies.set(step.body, after);
  else state.bodies.delete(step.body);
}
