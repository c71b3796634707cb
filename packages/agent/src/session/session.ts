import {
  type CompletedCall,
  type ContentPart,
  estimateTokens,
  isFailure,
  type Message,
  partsOf,
  resultContent,
  type ToolCallPart,
  type ToolResult,
  type ToolResultPart,
  type UserMessage,
  withoutReasoning,
} from "@datumkit/core";
import { clipped } from "../text.js";

/** One record of a session's log. The log only grows, and all else is worked out from it. */
export type Entry =
  | {
      type: "message";
      message: Message;
      /** The part of it that is the user's own words. */
      request?: string;
      /** The context blocks that it carries. An empty one is withdrawn. */
      context?: Record<string, string>;
      /** The size of the conversation up to here, as the provider counted it. */
      tokens?: number;
    }
  /** Answers the first open call. The model is shown `shown` characters of it. */
  | { type: "result"; call: CompletedCall; shown: number }
  /** A call that belongs to the turn but not to the conversation, such as a background task's. */
  | { type: "aside"; call: CompletedCall }
  /** Words of the user's that came outside a message, and that compaction must keep. */
  | { type: "request"; request: string }
  /** `message` takes the place of all but the last `keep` messages. */
  | { type: "compaction"; message: UserMessage; keep: number }
  /** The system prompt and the tool list from here on, as one text, and their size. */
  | { type: "setup"; setup: string; tokens: number }
  | { type: "value"; key: string; value: unknown }
  | { type: "title"; title: string }
  | { type: "end" };

/** Where a session's entries go. */
export interface SessionLog {
  readonly id: string;
  /** Stores an entry durably, whole or not at all. Entries are stored in the order of the calls. */
  append(entry: Entry): Promise<void>;
  close(): Promise<void>;
}

function shownContent(result: ToolResult, most: number): ContentPart[] {
  return resultContent(result).map((part) => {
    if (part.type !== "text") return part;
    const marker = `\n[Cut from ${part.text.length} characters. Ask for less, or for one page.]`;
    return { ...part, text: clipped(part.text, most, marker) };
  });
}

/** A conversation, and what an agent has to remember about it. Without a log it lives in memory. */
export class Session {
  readonly id: string;
  readonly #log: SessionLog | undefined;
  readonly #values = new Map<string, unknown>();
  readonly #context = new Map<string, string>();
  readonly #requests: string[] = [];
  #messages: Message[] = [];
  #openCalls: ToolCallPart[] = [];
  #calls: CompletedCall[] = [];
  #attachments: ContentPart[] = [];
  #setup = { setup: "", tokens: 0 };
  #tokens = 0;
  #counted = 0;
  #title = "";

  constructor(entries: Iterable<Entry> = [], log?: SessionLog) {
    this.id = log?.id ?? crypto.randomUUID();
    this.#log = log;
    for (const entry of entries) this.#apply(entry);
  }

  /** What the model is sent. */
  get messages(): readonly Message[] {
    return this.#messages;
  }

  /** About how many tokens the next prompt holds. */
  get tokens(): number {
    return this.#tokens;
  }

  /** Empty until the first message. */
  get title(): string {
    return this.#title;
  }

  /** The calls of the last answer that have no result yet. */
  get openCalls(): readonly ToolCallPart[] {
    return this.#openCalls;
  }

  /** The calls made since the last turn that came to an end. */
  get calls(): readonly CompletedCall[] {
    return this.#calls;
  }

  /** Everything that the user has said, oldest first. */
  get requests(): readonly string[] {
    return this.#requests;
  }

  /** The pictures and documents of the last request that had any. */
  get attachments(): readonly ContentPart[] {
    return this.#attachments;
  }

  /** The context blocks that the model has in front of it, by id. */
  get context(): ReadonlyMap<string, string> {
    return this.#context;
  }

  /** The system prompt and tool list that the conversation was held with. */
  get setup(): string {
    return this.#setup.setup;
  }

  /** Stores an entry, and only then lets it take effect. */
  async append(entry: Entry): Promise<void> {
    await this.#log?.append(entry);
    this.#apply(entry);
  }

  /** Adds a message for the model that is not the user's words. */
  tell(content: string): Promise<void> {
    return this.append({ type: "message", message: { role: "user", content } });
  }

  /** A value that an extension has stored. */
  get<Value>(key: string): Value | undefined {
    return this.#values.get(key) as Value | undefined;
  }

  /** Stores a JSON value with the session. */
  set(key: string, value: unknown): Promise<void> {
    return this.append({ type: "value", key, value });
  }

  /** Gives it a title of one line. */
  rename(title: string): Promise<void> {
    return this.append({ type: "title", title: clipped(title.replace(/\s+/g, " ").trim(), 60) });
  }

  /** Lets go of the log, so that another process may open it. */
  async close(): Promise<void> {
    await this.#log?.close();
  }

  #apply(entry: Entry): void {
    switch (entry.type) {
      case "message":
        this.#addMessage(entry);
        break;
      case "result":
        this.#addResult(entry);
        break;
      case "aside":
        this.#calls.push(entry.call);
        break;
      case "request":
        this.#requests.push(entry.request);
        break;
      case "compaction":
        this.#context.clear();
        this.#replace([entry.message, ...this.#messages.slice(this.#messages.length - entry.keep)]);
        break;
      case "setup": {
        const isFirst = !this.#setup.setup;
        this.#setup = entry;
        if (isFirst) this.#tokens += entry.tokens;
        else this.#replace(this.#messages);
        break;
      }
      case "value":
        this.#values.set(entry.key, entry.value);
        break;
      case "title":
        this.#title = entry.title;
        break;
      case "end":
        this.#calls = [];
        break;
      default:
        throw new TypeError("It is no entry of a session.");
    }
  }

  #addMessage({ message, request, context = {}, tokens = 0 }: Entry & { type: "message" }): void {
    this.#messages.push(message);
    // A count that has not grown is not of the whole prompt: some servers leave out what is cached.
    this.#tokens = tokens > this.#counted ? tokens : this.#tokens + estimateTokens(message);
    this.#counted = Math.max(this.#counted, tokens);
    this.#openCalls =
      message.role === "assistant"
        ? partsOf(message).filter((part) => part.type === "tool-call")
        : [];
    for (const [id, text] of Object.entries(context)) {
      if (text) this.#context.set(id, text);
      else this.#context.delete(id);
    }
    if (request === undefined || message.role !== "user") return;
    this.#requests.push(request);
    const attachments = partsOf(message).filter(({ type }) => type !== "text");
    if (attachments.length > 0) this.#attachments = attachments;
  }

  #addResult({ call, shown }: Entry & { type: "result" }): void {
    const { id, name } = this.#openCalls.shift() as ToolCallPart;
    const content = shownContent(call.result, shown);
    const part: ToolResultPart = {
      type: "tool-result",
      id,
      name,
      content,
      isError: isFailure(call.result),
    };
    const last = this.#messages.at(-1);
    if (last?.role === "tool") last.content.push(part);
    else this.#messages.push({ role: "tool", content: [part] });
    this.#tokens += estimateTokens({ role: "tool", content: [part] });
    this.#calls.push(call);
  }

  // A provider may tie its signed reasoning to all that came before, which has now changed.
  #replace(messages: readonly Message[]): void {
    this.#messages = withoutReasoning(messages);
    this.#counted = 0;
    this.#tokens = this.#messages.reduce(
      (sum, one) => sum + estimateTokens(one),
      this.#setup.tokens,
    );
  }
}
