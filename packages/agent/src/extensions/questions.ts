import { defineTool, untilAborted, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Extension } from "../hooks.js";

/** Something that the model needs a person to say. */
export interface Question {
  question: string;
  /** Suggested answers. The person may give another. */
  options?: string[];
}

/** Puts a question to a person. No text means that they declined. */
export type Answer = (
  question: Question,
  options: WorkOptions,
) => string | undefined | Promise<string | undefined>;

const ASKED = "(Asked: ";

/** Of one of a session's requests, only what is certainly not a question that the model wrote. */
export function ownWordsOf(request: string): string {
  return request.startsWith(ASKED) ? request.slice(request.lastIndexOf(") ")) : request;
}

/** The `ask_user` tool. */
export function questions(answer: Answer): Extension {
  return (currentTurn) => ({
    name: "questions",
    tools: [
      defineTool({
        name: "ask_user",
        description: "Ask the user one question, when a wrong guess would waste the work.",
        effects: [],
        // A person may be away for a while.
        timeoutMs: Number.POSITIVE_INFINITY,
        input: z.strictObject({
          question: z.string().min(1),
          options: z.array(z.string()).max(9).optional(),
        }),
        async run(asked, work) {
          const { emit, session } = currentTurn();
          await emit({ type: "question", ...asked });
          work.signal.throwIfAborted();
          const said = (
            await untilAborted(Promise.resolve(answer(asked, work)), work.signal)
          )?.trim();
          if (!said) {
            const hint = "Choose for yourself, and say what you assumed.";
            return {
              outcome: "refused",
              code: "declined",
              message: "The user gave no answer.",
              hint,
            };
          }
          await session.append({ type: "request", request: `${ASKED}${asked.question}) ${said}` });
          return { answer: said };
        },
      }),
    ],
  });
}
