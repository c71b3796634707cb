import { renderView } from "../pictures/view.js";
import type { Exporter } from "./exporter.js";

/** A shaded isometric picture. */
export const png: Exporter = {
  extensions: ["png"],
  write: async (built, { signal, onProgress }) =>
    (await renderView(built, { signal, onProgress })).png,
};

/** A dimensioned sheet of several views. */
export const drawing: Exporter = {
  extensions: ["drawing.svg"],
  write: async (built, options) => (await import("./sheet/sheet.js")).writeSheet(built, options),
};
