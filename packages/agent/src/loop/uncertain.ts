import { type CompletedCall, isFailure, type ToolResult, writes } from "@datumkit/core";
import type { Turn } from "./turn.js";

type Call = Pick<CompletedCall, "name" | "input">;

const KEY = "uncertain";
const doubtsOf = ({ session }: Turn) => session.get<Call[]>(KEY) ?? [];

function spelling({ name, input }: Call): string {
  return JSON.stringify([name, input ?? {}], (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)),
        )
      : value,
  );
}

/** Refuses a write that may already have happened, until the model has looked. */
export function refusalOfRepeat(turn: Turn, call: Call): ToolResult | undefined {
  if (!doubtsOf(turn).some((doubt) => spelling(doubt) === spelling(call))) return undefined;
  return {
    outcome: "refused",
    code: "repeat",
    message: "This same call may already have taken effect, so it was not run again.",
    hint: "Read the current state first. If you cannot, tell the user.",
  };
}

/** Remembers an uncertain write, and forgets it when a read from the same pack has succeeded. */
export async function noteDoubt(turn: Turn, { name, input, result }: CompletedCall): Promise<void> {
  const doubts = doubtsOf(turn);
  if (result.outcome === "uncertain") return turn.session.set(KEY, [...doubts, { name, input }]);
  const { registry } = turn.executor;
  const tool = registry.get(name);
  if (doubts.length === 0 || !tool?.pack || writes(tool) || isFailure(result)) return;
  await turn.session.set(
    KEY,
    doubts.filter((doubt) => registry.get(doubt.name)?.pack !== tool.pack),
  );
}

/** Forgets every doubt. Once the model has answered, it is for the person to say what is repeated. */
export async function clearDoubts(turn: Turn): Promise<void> {
  if (doubtsOf(turn).length > 0) await turn.session.set(KEY, []);
}
