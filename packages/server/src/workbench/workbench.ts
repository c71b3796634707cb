import type { Tool } from "@datumkit/core";
import type { History } from "@datumkit/history";
import type { Designs } from "../designs/designs.js";
import type { Advice } from "./advice.js";
import type { Machining } from "./machining.js";

/**
 * What the routes ask of a project besides its tools. Every method takes `(input, work)`, and
 * takes and gives only what can be sent to another thread.
 */
export interface Services {
  advice?: Advice;
  history?: History;
  machining?: Machining;
  designs?: Designs;
}

/** All of a project that needs its engine. */
export interface Workbench {
  tools: readonly Tool[];
  services: Services;
  close(): Promise<void>;
}
