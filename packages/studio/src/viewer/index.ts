import { DatumkitViewer } from "./element.js";
import type { ViewerEvents } from "./types.js";

export type { Messages } from "./text/english.js";
export type * from "./types.js";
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
