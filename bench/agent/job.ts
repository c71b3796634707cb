/** The one tool that every contender is given. */
export const spec = {
  name: "work",
  description: "Does one step.",
  inputSchema: { type: "object" as const, properties: { step: { type: "number" as const } } },
};

/** What it answers. */
export const output = "r".repeat(200);

/** Large enough that nothing is compacted, which would hide any growth. */
export const contextWindow = 10_000_000;

/** Runs a session of so many tool calls, calling `work` for each. `url` is the session's server. */
export type Contender = (steps: number, url: string, work: () => string) => Promise<void>;
