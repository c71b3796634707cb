/** The two wire formats that every client compared here speaks. */
export type Format = "chat" | "anthropic";

/** The jobs. Each is also the model's id, which tells the server what to send. */
export const workloads = ["deltas", "argument", "loop"] as const;
export type Workload = (typeof workloads)[number];

export const deltaCount = 50_000;
export const delta = "word ";
export const argument = { text: "0123456789".repeat(20_000) };
export const steps = 30;
export const toolResult = "r".repeat(1000);

export const tools = Array.from({ length: 30 }, (_, index) => ({
  name: `tool_${index}`,
  description: "Does one step of the work, and reports what it measured.",
  inputSchema: {
    type: "object" as const,
    properties: { text: { type: "string" as const }, step: { type: "number" as const } },
  },
}));

/** What a client saw, for checking. */
export interface Seen {
  text: string;
  inputs: unknown[];
}

/** Streams one job. Only the loop answers calls and goes on. */
export type Client = (format: Format, workload: Workload, url: string) => Promise<Seen>;

/** What every client has to end with. */
export function expected(workload: Workload): Seen {
  if (workload === "deltas") return { text: delta.repeat(deltaCount), inputs: [] };
  if (workload === "argument") return { text: "", inputs: [argument] };
  return { text: "Done.", inputs: Array.from({ length: steps }, (_, step) => ({ step })) };
}
