import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import type { Values } from "../design/quantities.js";
import { invalid, unknownName } from "../diagnostic.js";
import type { BodyReport } from "../engine/engine.js";
import type { Frame } from "../geometry/frame.js";
import type { plane } from "../operations/operation.js";

/** What a caller may say about a file besides its format. */
export interface ExportOptions extends WorkOptions {
  /** Only these bodies. */
  bodies?: readonly string[];
  /** For DXF and SVG: the plane to cut. `"xy"`, the default, `"xz"` and `"yz"` pass through the middle. */
  plane?: Frame | Values<typeof plane>;
  /** For meshes: how far a triangle may stray, in millimetres. The default suits printing. */
  tolerance?: number;
  /** A person's reason to export in spite of the checks. It goes into the receipt, and no tool can give it. */
  override?: string;
}

/** A file format. */
export interface Exporter {
  /** What its files' names may end in, the usual one first. */
  extensions: readonly [string, ...string[]];
  /** Writes the bodies in `built.plan.bodies`, and throws a fault rather than write a wrong file. */
  write(built: Built, options: ExportOptions): Promise<Uint8Array>;
  /** Other files of the same part, to try in turn if one does not read back. */
  otherwise?(built: Built, options: ExportOptions): AsyncIterable<Uint8Array>;
  /** Reads the bytes as a recipient would, and says what they hold. Throws a fault if that is not the part. */
  readBack?(bytes: Uint8Array, built: Built, options: ExportOptions): Promise<string | undefined>;
}

/** A file to be written. */
export interface Output {
  path: string;
  bytes: Uint8Array;
  /** The name of the design that it is made from. Another design's file is not overwritten. */
  owner: string;
}

/** The engine's reports on the bodies in `built.plan.bodies`. */
export function reportsOf({ plan, part }: Pick<Built, "plan" | "part">): BodyReport[] {
  const names = new Set(plan.bodies.map(({ name }) => name));
  return part.bodies.filter(({ name }) => names.has(name));
}

/** A build whose plan lists only the named bodies, or all of them if none are named. */
export function withBodies(built: Built, names?: readonly string[]): Built {
  if (!names) return built;
  const all = new Map(built.plan.bodies.map((body) => [body.name, body]));
  if (names.length === 0) throw invalid("The list of bodies is empty.", "Leave it out for all.");
  const bodies = [...new Set(names)].map((name) => {
    const body = all.get(name);
    if (body) return body;
    throw unknownName("body", name, all.keys());
  });
  return { ...built, plan: { ...built.plan, bodies } };
}
