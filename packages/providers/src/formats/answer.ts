import {
  type AssistantPart,
  type FinishReason,
  isRecord,
  type ModelEvent,
  parseJson,
  partsOf,
  type Usage,
} from "@datumkit/core";
import { cutOff, Failure, failureOf, reported } from "../transport/failure.js";
import { foreign } from "../transport/framing.js";
import { Draft } from "./draft.js";
import type { Call, WireFormat } from "./format.js";

/** Token counts in our terms. Counts that the server left out stay out. */
export function usageOf(input?: number, output?: number, read?: number, written?: number): Usage {
  return {
    inputTokens: input ?? 0,
    outputTokens: output ?? 0,
    ...(typeof read === "number" && { cacheReadTokens: read }),
    ...(typeof written === "number" && { cacheWriteTokens: written }),
  };
}

/** Builds one answer from a stream. Calls are held back until the stream has ended properly. */
export class Answer {
  readonly drafts: Draft[] = [];
  usage = usageOf();
  reason: FinishReason | undefined;
  /** Set by a reader once the body may end without the answer being cut off. */
  whole = false;
  /** Nothing more is to be read. */
  done = false;
  failure: Failure | undefined;
  readonly #call: Call;
  readonly #frame: (text: string | undefined) => void;
  #events: ModelEvent[] = [];

  constructor(call: Call, format: WireFormat) {
    this.#call = call;
    const { parse = parseJson } = format;
    const read = format.reader(this);
    this.#frame = format.framing((data) => {
      if (this.done) return;
      if (data.length < 16 && data.trim() === "[DONE]") {
        // Only chat completions end this way, and then a finish reason may be missing.
        if (this.whole || (call.vendor.format === "chat" && this.drafts.length > 0)) this.finish();
        else throw cutOff();
        return;
      }
      const payload = parse(data);
      if (!isRecord(payload)) throw Array.isArray(payload) ? reported(data) : foreign(data);
      if (payload.error || payload.type === "error" || payload.object === "error") {
        throw reported(data);
      }
      read(payload as never);
    });
  }

  /** Reads a piece of the body, or `undefined` for its end. What came before a failure is kept. */
  feed(text: string | undefined): void {
    try {
      this.#frame(text);
      if (text !== undefined || this.done) return;
      if (!this.whole) throw cutOff();
      this.finish();
    } catch (error) {
      if (!this.done) this.failure = failureOf(error);
      this.done = true;
    }
  }

  /** The events since the last time. */
  takeEvents(): ModelEvent[] {
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** Starts a part. */
  open(type: Draft["type"], fields?: Partial<Draft>): Draft {
    const draft = Object.assign(new Draft(type), fields);
    this.drafts.push(draft);
    return draft;
  }

  /** The last part if it is of this type, or else a new one. */
  current(type: "text" | "reasoning"): Draft {
    const last = this.drafts[this.drafts.length - 1];
    return last?.type === type ? last : this.open(type);
  }

  /** Adds to a part, and reports the text unless the part is a call. */
  append(draft: Draft, text: unknown): void {
    if (typeof text !== "string" || text === "") return;
    draft.add(text);
    if (draft.type === "text") this.#events.push({ type: "text-delta", text });
    else if (draft.type === "reasoning") this.#events.push({ type: "reasoning-delta", text });
  }

  /** Ends the answer, and reports its calls. */
  finish(): void {
    const { provider, model } = this.#call;
    const identify = this.#identifier();
    const content = this.drafts.flatMap((draft): AssistantPart[] => {
      const { type, text, name, data } = draft;
      const kept = data && { providerData: { provider, model, data } };
      if (type !== "tool-call") return text || data ? [{ type, text, ...kept }] : [];
      const input = this.#inputOf(draft);
      if (input === undefined) return [];
      if (!name || typeof name !== "string") throw new Failure("A tool call has no name.");
      return [{ type, id: identify(draft.id && String(draft.id)), name, input, ...kept }];
    });
    const calls = content.filter((part) => part.type === "tool-call");
    for (const { type, id, name, input } of calls) this.#events.push({ type, id, name, input });
    // Servers disagree on the reason after a call, so the calls themselves decide.
    const stated = this.reason ?? "stop";
    const usual = calls.length > 0 ? "tool-calls" : "stop";
    const reason = stated === "stop" || stated === "tool-calls" ? usual : stated;
    const message = { role: "assistant" as const, content };
    this.#events.push({ type: "finish", reason, message, usage: this.usage });
    this.done = true;
  }

  /** A call's input, or `undefined` for a call that the model was stopped in. */
  #inputOf(draft: Draft): unknown {
    if (this.reason === "refusal") return undefined;
    const parsed = parseJson(draft.text);
    if (parsed !== undefined) return parsed ?? {};
    const empty = draft.text.trim() === "";
    if (this.reason === "length") return empty && draft !== this.drafts.at(-1) ? {} : undefined;
    if (draft.unfinished || !this.reason) throw cutOff("a tool call is incomplete");
    return empty ? {} : draft.text;
  }

  /** Keeps the server's ids, and makes one up where it is missing or repeats within the answer. */
  #identifier(): (id: string | undefined) => string {
    const used = new Set<string>();
    let earlier: Set<string> | undefined;
    let count = 0;
    return (id) => {
      let chosen = id;
      while (!chosen || used.has(chosen) || (chosen !== id && earlier?.has(chosen))) {
        earlier ??= this.#earlierIds();
        chosen = `call_${earlier.size + ++count}`;
      }
      used.add(chosen);
      return chosen;
    };
  }

  #earlierIds(): Set<string> {
    const parts = this.#call.messages.flatMap((message) =>
      message.role === "assistant" ? partsOf(message) : [],
    );
    return new Set(parts.flatMap((part) => (part.type === "tool-call" ? part.id : [])));
  }
}
