import type { Engine } from "@datumkit/cad";
import type { Tool } from "@datumkit/core";
import type { Context } from "../context.js";

/** Makes the tools of a pack, which is given its name and those of all that are switched on. */
export type MakePack = (
  context: Context,
  name: string,
  names: readonly string[],
) => Promise<Tool[]>;

/** What the commands know of an engine before its package is loaded. */
export interface EngineEntry {
  /** Its program is looked for only when it is first needed. */
  load(options: {
    preload: boolean;
    timeoutMs: number;
    faceted?: boolean;
    /** Gives another engine, which it may share. */
    other(name: string): Promise<Engine>;
  }): Promise<Engine>;
  /** The engine that builds in its place, if its program is absent and these formats do not need it. */
  standIn?(engine: Engine, formats: readonly string[]): string | undefined;
  /** The extensions of each format that only it writes. */
  formats?: Record<string, readonly [string, ...string[]]>;
  /** The extensions of its program's own files, in lower case. */
  documents?: readonly string[];
  packs?: Record<string, MakePack>;
  /** What `doctor` says of it besides that it works. */
  remark?(engine: Engine): Promise<string>;
}
