import type { Call } from "./format.js";

/** The reasoning effort for a call, or nothing if none is to be named. */
export function effortOf({ thinking, traits }: Call) {
  if (!thinking || traits.thinking === "never") return undefined;
  if (thinking === "off") return traits.thinking === "always" ? "low" : "none";
  return thinking === "on" ? "medium" : "high";
}

/** Tokens of thinking, for models that take a budget. */
export const thinkingBudgets = { on: 4096, extended: 16_384 };
