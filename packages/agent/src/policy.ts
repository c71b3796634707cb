import type { Policy } from "@datumkit/core";
import * as z from "zod";
import { parseDocument } from "./documents.js";

const NOUNS = { providers: "provider", tools: "tool", bridge: "bridge tool" };
const names = z.array(z.string());
const rule = z.strictObject({ allow: names.optional(), deny: names.optional() }).optional();

/** A policy file. `*` in a name stands for any text. */
export const policySchema = z.strictObject({
  format: z.literal(1).default(1),
  providers: rule,
  tools: rule,
  /** Narrows the tools further for those who hold a bridge token. */
  bridge: rule,
});

function matches(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => {
    const source = pattern.split("*").map((piece) => piece.replace(/[^\w]/g, "\\$&"));
    return new RegExp(`^${source.join(".*")}$`, "i").test(name);
  });
}

/** The policy that a document states: a name must be allowed, if any are, and not denied. */
export function policyOf(document: z.input<typeof policySchema>, source = "The policy"): Policy {
  const rules = parseDocument(policySchema, document);
  return (kind, name) => {
    const { allow = ["*"], deny = [] } = rules[kind] ?? {};
    if (matches(allow, name) && !matches(deny, name)) return undefined;
    return `${source} does not allow the ${NOUNS[kind]} ${name}.`;
  };
}
