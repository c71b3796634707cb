import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import type { Frame } from "../geometry/frame.js";

/** What a caller may say about a file besides its format. */
export interface ExportOptions extends WorkOptions {
  /** Only these bodies. */
  bodies?: readonly string[];
  /** For DXF and SVG: the plane to cut. Defaults to the level one halfway up. */
  plane?: Frame;
}

/** A file format. */
export interface Exporter {
  /** What its files' names may end in, the usual one first. */
  extensions: readonly [string, ...string[]];
  /** Writes the bodies in `built.plan.bodies`, and throws a fault rather than write a wrong file. */
  write(built: Built, options: ExportOptions): Promise<Uint8Array>;
}
