import type { Diagnostic } from "@datumkit/cad";
import type { ErrorCode, Progress, ToolDescription, ToolPack } from "@datumkit/core";

/** What a worker is started with. */
export interface Start {
  /** The address of the module that opens a workbench. */
  module: string;
  dir: string;
  data: unknown;
}

/** A workbench without its code. */
export interface Description {
  tools: ToolDescription[];
  packs: { instructions?: string; guide?: string; has: (keyof ToolPack)[] }[];
}

/** Calls the function at `path` with the `inputs`, and then the options of its work. */
export interface Job {
  path: readonly (string | number)[];
  inputs: readonly unknown[];
  subject?: string;
}

/** What a worker is told. */
export type Order = ({ id: number } & Job) | { id: number; abort: true } | { close: true };

/** Something thrown, as it crosses threads. */
export interface Thrown {
  message: string;
  code?: ErrorCode;
  hint?: string;
  diagnostics?: Diagnostic[];
  stack?: string;
}

/** What a worker says of a job. */
export type Report = { id: number } & (
  | { started: true }
  | { progress: Progress }
  | { value: unknown }
  | { thrown: Thrown }
);
