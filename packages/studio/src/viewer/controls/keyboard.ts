import { edgeOf } from "@datumkit/cad/scene";
import type { Model } from "../model.js";
import { spotOn } from "../picking/picker.js";
import { runsOf } from "../runs.js";
import type { Selection, ViewName } from "../types.js";
import { VIEWS } from "../viewpoint.js";

const ARROWS = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
} as const;
const DEGREES = 15;
const PIXELS = 20;

/** Lets the keyboard do all that the pointer does. It picks what it stepped to, or what is under the crosshair. */
export function listenToKeys(viewport: HTMLElement, model: Model, signal: AbortSignal): void {
  const { viewpoint } = model;
  const atMiddle = (isFree = false) =>
    model.spotAt(viewpoint.width / 2, viewpoint.height / 2, { isFree });
  /** The face whose edges are being stepped through. */
  let face: number | undefined;

  function step(kind: Selection["kind"], isBack: boolean): void {
    const { scene, hovered, selection } = model.state;
    if (!scene) return;
    const current = hovered && hovered.kind !== "point" ? hovered : selection;
    if (current?.kind === "face") face = current.index;
    else if (current) {
      const { faces } = edgeOf(scene, current.index);
      if (face === undefined || !faces.includes(face)) [face] = faces;
    } else face = undefined;
    const choices = runsOf(scene, kind)
      .map(({ index }) => index)
      .filter(
        (index) =>
          kind === "face" || face === undefined || edgeOf(scene, index).faces.includes(face),
      );
    const from = choices.indexOf(
      (kind === current?.kind ? current.index : kind === "face" ? face : -1) ?? -1,
    );
    const index = choices.at(isBack ? Math.max(from, 0) - 1 : (from + 1) % choices.length);
    if (index !== undefined) model.hover(spotOn(scene, { kind, index }));
  }

  const moving = (move: (isShifted: boolean) => void) => (isShifted: boolean) => {
    move(isShifted);
    model.hover(atMiddle());
  };
  const pick = (isShifted: boolean) =>
    model.choose(
      isShifted && model.state.tool === "measure"
        ? atMiddle(true)
        : (model.state.hovered ?? atMiddle()),
    );
  const toggleHelp = () => model.set({ isHelpOpen: !model.state.isHelpOpen });
  const actions = new Map<string, (isShifted: boolean) => void>([
    ["+", moving(() => viewpoint.zoom(1.25))],
    ["=", moving(() => viewpoint.zoom(1.25))],
    ["-", moving(() => viewpoint.zoom(0.8))],
    ["f", moving(() => viewpoint.fit())],
    ["n", (isShifted) => step("face", isShifted)],
    ["e", (isShifted) => step("edge", isShifted)],
    ["enter", pick],
    [" ", pick],
    ["s", () => model.toggleSection()],
    ["m", () => model.toggleMeasuring()],
    ["h", toggleHelp],
    ["?", toggleHelp],
  ]);
  for (const [digit, name] of Object.keys(VIEWS).entries())
    actions.set(
      `${digit}`,
      moving(() => viewpoint.view(name as ViewName)),
    );
  for (const [key, [right, up]] of Object.entries(ARROWS)) {
    const turnOrMove = (isShifted: boolean) =>
      isShifted
        ? viewpoint.pan(PIXELS * right, PIXELS * up)
        : viewpoint.orbit(DEGREES * right, DEGREES * up);
    actions.set(key, moving(turnOrMove));
  }

  viewport.addEventListener(
    "keydown",
    (event) => {
      const action = actions.get(event.key.toLowerCase());
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      model.set({ isAiming: true });
      action(event.shiftKey);
    },
    { signal },
  );
  viewport.addEventListener(
    "blur",
    () => {
      if (model.state.isAiming) model.hover(undefined);
      model.set({ isAiming: false });
    },
    { signal },
  );
}
