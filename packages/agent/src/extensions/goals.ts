import { defineTool } from "@datumkit/core";
import * as z from "zod";
import type { Extension } from "../hooks.js";
import { bulleted } from "../text.js";

/** One thing that the model means to do. Its status is the model's word, not a measurement. */
export interface Goal {
  text: string;
  status: "open" | "active" | "done";
}

/** Lets the model keep a list of goals, which outlasts compaction and is shown through events. */
export function goals(): Extension {
  const goal = z.strictObject({
    text: z.string().max(200),
    status: z.enum(["open", "active", "done"]),
  });
  return (currentTurn) => ({
    name: "goals",
    tools: [
      defineTool({
        name: "set_goals",
        description: "For work of many steps: replace your list of goals, which the user sees.",
        effects: [],
        input: z.strictObject({ goals: z.array(goal).max(20) }),
        async run({ goals }) {
          const { session, emit } = currentTurn();
          await session.set("goals", goals);
          await emit({ type: "goals", goals });
          return {};
        },
      }),
    ],
    context({ session }) {
      const left = session.get<Goal[]>("goals")?.filter(({ status }) => status !== "done") ?? [];
      return [
        { id: "Your open goals", kind: "state", text: bulleted(left.map(({ text }) => text)) },
      ];
    },
  });
}
