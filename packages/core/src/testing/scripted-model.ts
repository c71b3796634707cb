import type { AssistantPart } from "../conversation/message.js";
import type { FinishReason, Model, ModelRequest } from "../conversation/model.js";
import { abortError, DatumkitError } from "../error.js";

/** One answer of a scripted model. */
export interface ScriptedReply {
  text?: string;
  calls?: { name: string; input: unknown }[];
  reason?: FinishReason;
}

/** A model that also shows what it was sent. */
export interface ScriptedModel extends Model {
  readonly requests: ModelRequest[];
}

/** A model that gives the replies in order. It tests plumbing, and says nothing of real models. */
export function scriptedModel(replies: readonly ScriptedReply[]): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    provider: "scripted",
    id: "scripted",
    requests,
    async *stream(request) {
      if (request.signal?.aborted) throw abortError(request.signal);
      const step = requests.push({ ...request, messages: [...request.messages] });
      const reply = replies[step - 1];
      if (!reply) throw new DatumkitError("provider", `The script has no reply ${step}.`);
      const { text, calls = [], reason = calls.length > 0 ? "tool-calls" : "stop" } = reply;
      const content: AssistantPart[] = [];
      if (text) {
        content.push({ type: "text", text });
        yield { type: "text-delta", text };
      }
      for (const [index, call] of calls.entries()) {
        const part = { type: "tool-call" as const, id: `call_${step}_${index}`, ...call };
        content.push(part);
        yield part;
      }
      const usage = { inputTokens: 0, outputTokens: 0 };
      yield { type: "finish", reason, message: { role: "assistant", content }, usage };
    },
  };
}
