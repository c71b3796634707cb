import { type BuildResult, type Built, buildDesign } from "../build.js";
import { memorySources } from "../design/sources.js";
import { describeDiagnostic } from "../diagnostic.js";
import type { Engine } from "../engine/engine.js";

/** One thing that every engine must get right. `run` throws if it does not. */
export interface ConformanceCase {
  name: string;
  run(engine: Engine): Promise<void>;
}

/** Builds features, whatever comes of it. */
export function attempt(engine: Engine, features: object[], files = {}): Promise<BuildResult> {
  return buildDesign({ name: "part", features }, { engine, sources: memorySources(files) });
}

/** Builds features that must give a sound part. */
export async function built(engine: Engine, features: object[], files = {}): Promise<Built> {
  const result = await attempt(engine, features, files);
  if (result.ok) return result as Built;
  throw new Error(result.diagnostics.map(describeDiagnostic).join("\n"));
}

function isLike(found: unknown, expected: unknown, tolerance: number): boolean {
  if (typeof expected === "number") return Math.abs((found as number) - expected) <= tolerance;
  if (typeof expected !== "object" || expected === null) return found === expected;
  if (Array.isArray(expected) && (found as unknown[])?.length !== expected.length) return false;
  return Object.entries(expected).every(([key, value]) =>
    isLike((found as Record<string, unknown> | undefined)?.[key], value, tolerance),
  );
}

/** Throws unless what was found has every expected field, with numbers within the tolerance. */
export function expectLike(found: unknown, expected: unknown, tolerance = 1e-6): void {
  if (isLike(found, expected, tolerance)) return;
  throw new Error(`Expected ${JSON.stringify(expected)}, but found ${JSON.stringify(found)}.`);
}
