import type { Diagnostic, Step } from "@datumkit/cad/engine";
import type { Progress } from "@datumkit/core";
import type { queries } from "./queries/index.js";

export type QueryName = keyof typeof queries;
export type InputsOf<Name extends QueryName> =
  Parameters<(typeof queries)[Name]> extends [unknown, unknown, ...infer Inputs] ? Inputs : never;
export type AnswerOf<Name extends QueryName> = ReturnType<(typeof queries)[Name]>;

/** Every request names its part by its steps, so a new worker can answer what an old one began. */
export interface Request {
  /** Left out when they are those of the request before. */
  steps?: readonly Step[];
  query: QueryName;
  inputs: unknown[];
}

/** What a worker sends: any number of progress reports, then one answer. */
export type Reply =
  | { progress: Progress }
  | {
      heapBytes: number;
      answer?: unknown;
      diagnostics?: Diagnostic[];
      module?: WebAssembly.Module;
    };
