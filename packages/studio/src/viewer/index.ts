import { DatumkitViewer } from "./element.js";
import type { ViewerEvents } from "./events.js";

export type { PickDetail, ViewerEvents } from "./events.js";
export type { Measurement } from "./picking/measure.js";
export type { Layers, Point, Section, Selection } from "./state.js";
export type { Messages } from "./text/english.js";
export type { ViewName } from "./viewpoint.js";
export { DatumkitViewer };

type Events = { [Name in keyof ViewerEvents]: CustomEvent<ViewerEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "datumkit-viewer": DatumkitViewer;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

if (!globalThis.customElements?.get("datumkit-viewer"))
  globalThis.customElements?.define("datumkit-viewer", DatumkitViewer);
