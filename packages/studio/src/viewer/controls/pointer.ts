import { markAt } from "../drawing/annotations.js";
import type { Model } from "../model.js";

/** A press that moves by more pixels than this is a drag. */
const CLICK_TRAVEL = 4;

/** Lets the pointer turn the part, and hover over and pick what is on it. */
export function listenToPointer(viewport: HTMLElement, model: Model, signal: AbortSignal): void {
  const { viewpoint } = model;
  const pixelOf = ({ clientX, clientY }: MouseEvent) => {
    const { left, top, width, height } = viewport.getBoundingClientRect();
    return {
      x: ((clientX - left) * viewpoint.width) / width,
      y: ((clientY - top) * viewpoint.height) / height,
    };
  };
  const spotOf = (event: PointerEvent) => {
    const { x, y } = pixelOf(event);
    const isFree = event.shiftKey && model.state.tool === "measure";
    return model.spotAt(x, y, { reach: event.pointerType === "touch" ? 10 : 5, isFree });
  };
  const on = (
    type: `pointer${"down" | "move" | "up" | "leave"}`,
    listener: (event: PointerEvent) => void,
  ) => viewport.addEventListener(type, listener, { signal });
  let press: PointerEvent | undefined;

  on("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
    model.set({ isAiming: false });
    if (viewpoint.isFitted) return;
    // Close up, turning about the depth of the whole part would swing what is looked at out of view.
    const pivot = model.spotAt(viewpoint.width / 2, viewpoint.height / 2, { isFree: true });
    if (pivot) viewpoint.centerOn(pivot.point);
  });
  on("pointermove", (event) => {
    if (
      press &&
      Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_TRAVEL
    )
      press = undefined;
    if (model.state.isAiming) model.set({ isAiming: false });
    if (!press) model.hover(event.buttons === 0 ? spotOf(event) : undefined);
  });
  on("pointerup", (event) => {
    const { scene, layers, openMark } = model.state;
    if (!press || !scene) return;
    press = undefined;
    const mark = layers.marks ? markAt(scene, viewpoint, pixelOf(event)) : undefined;
    if (mark === undefined) model.choose(spotOf(event));
    else model.set({ openMark: mark === openMark ? undefined : mark });
  });
  on("pointerleave", () => model.hover(undefined));

  viewpoint.controls.connect(viewport);
  signal.addEventListener("abort", () => viewpoint.controls.disconnect());
}
