import { operations } from "../operations/index.js";
import { checks } from "../requirements/index.js";
import { builderOf, type DesignBuilder, type DesignHeader, type Vocabulary } from "./builder.js";

/** What the builder has methods for. */
export const vocabulary: Vocabulary = {
  operations: operations.map(({ op }) => op),
  checks: checks.map(({ check }) => check),
};

/** Starts a design from its name, or from its name with its other top-level fields. */
export function createDesign(header: string | DesignHeader): DesignBuilder {
  return builderOf(vocabulary, header);
}
