import { clipped } from "../text.js";

const KINDS = ["rules", "state", "memory", "reference"] as const;
/** A block that would be cut shorter than this is left out. */
const SHORTEST = 400;

/** Something that the model should know besides the conversation. */
export interface ContextBlock {
  /** Its heading, and its identity from one turn to the next. */
  id: string;
  /** When there is not room for all, rules come first, then state, memory and references. */
  kind: (typeof KINDS)[number];
  text: string;
  /** The most characters of it that are sent. */
  limit?: number;
}

/** What became of the blocks, by id. */
export interface ContextReport {
  included: string[];
  truncated: string[];
  omitted: { id: string; reason: "duplicate" | "no room" }[];
}

/** Fits blocks into a budget of characters, the most important first, and records what it left out. */
export function assembleContext(
  blocks: readonly ContextBlock[],
  budget: number,
): ContextReport & { texts: Map<string, string> } {
  const texts = new Map<string, string>();
  const seen = new Set<string>();
  const truncated: string[] = [];
  const omitted: ContextReport["omitted"] = [];
  const rank = ({ kind }: ContextBlock) => KINDS.indexOf(kind);
  let left = budget;
  for (const block of blocks.toSorted((first, second) => rank(first) - rank(second))) {
    const { id, limit = Number.POSITIVE_INFINITY } = block;
    const text = block.text.trim();
    if (!text) continue;
    if (texts.has(id) || seen.has(text)) {
      omitted.push({ id, reason: "duplicate" });
    } else if (Math.min(text.length, limit) > left && left < SHORTEST) {
      omitted.push({ id, reason: "no room" });
    } else {
      const sent = clipped(text, Math.min(limit, left), "\n[The rest is left out.]");
      if (sent !== text) truncated.push(id);
      texts.set(id, sent);
      seen.add(text);
      left -= sent.length;
    }
  }
  return { texts, included: [...texts.keys()], truncated, omitted };
}
