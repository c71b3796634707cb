import { type Answer, usageOf } from "../answer.js";

interface Payload {
  message?: {
    content?: string;
    thinking?: string;
    tool_calls?: { id?: string; function: { name?: string; arguments?: object | string } }[] | null;
  };
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
}

/** Reads the lines of Ollama's own chat API. */
export function ollamaReader(answer: Answer): (payload: Payload) => void {
  return (payload) => {
    const { content, thinking, tool_calls } = payload.message ?? {};
    if (thinking) {
      const draft = answer.current("reasoning");
      // Nothing is signed, but only marked reasoning goes back to its model.
      draft.data ??= {};
      answer.append(draft, thinking);
    }
    if (content) answer.append(answer.current("text"), content);
    for (const { id, function: called } of tool_calls ?? []) {
      const given = called.arguments ?? {};
      const text = typeof given === "string" ? given : JSON.stringify(given);
      answer.open("tool-call", { id, name: called.name, text });
    }
    if (!payload.done) return;
    answer.usage = usageOf(payload.prompt_eval_count, payload.eval_count);
    answer.reason = payload.done_reason === "length" ? "length" : "stop";
    answer.finish();
  };
}
