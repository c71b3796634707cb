import { type ContentPart, partsOf } from "@datumkit/core";
import type { ChatDialect } from "./formats/chat/dialect.js";
import type { Call } from "./formats/format.js";
import { Failure } from "./transport/failure.js";

/** Something that a call can go without, when a server refuses just that. */
interface Concession {
  without: string;
  /** The server's complaint matches all of these. */
  complaint: RegExp[];
  /** It concerns a setting, so it holds for later calls too. */
  lasting?: boolean;
  /** The lesser call, or nothing if this one did not use the feature. */
  apply(call: Call): Call | undefined;
}

function withhold(call: Call, items: object[]): Call | undefined {
  const fresh = items.filter((item) => !call.withheld.has(item));
  for (const item of fresh) call.withheld.add(item);
  return fresh.length > 0 ? call : undefined;
}

function signaturesOf({ messages }: Call): object[] {
  return messages.flatMap((message) =>
    message.role === "assistant" ? partsOf(message).flatMap((part) => part.providerData ?? []) : [],
  );
}

function attachmentsOf({ messages }: Call, type: ContentPart["type"]): object[] {
  const shown = messages.flatMap((message) => {
    if (message.role === "tool") return message.content.flatMap((result) => result.content);
    return message.role === "user" ? partsOf(message) : [];
  });
  return shown.filter((part) => part.type === type);
}

function inDialect<Key extends keyof ChatDialect>(call: Call, key: Key, value: ChatDialect[Key]) {
  const { vendor } = call;
  if (vendor.format !== "chat" || vendor.chat?.[key] === value) return undefined;
  return { ...call, vendor: { ...vendor, chat: { ...vendor.chat, [key]: value } } };
}

const unsupported =
  /support|unknown variant|not a multi-?modal|not allowed|missing data|at most 0/i;

const concessions: Concession[] = [
  {
    without: "earlier reasoning",
    complaint: [/signature|encrypted.content|thinking\W+block/i],
    apply: (call) => withhold(call, signaturesOf(call)),
  },
  {
    without: "PDFs or pictures inside results",
    lasting: true,
    complaint: [/output of tool call should be|inside a result/i],
    apply: (call) => (call.textResults ? undefined : { ...call, textResults: true, pdf: false }),
  },
  {
    without: "pictures",
    complaint: [/image|vision|multi-?modal/i, unsupported],
    apply: (call) => (call.images ? withhold(call, attachmentsOf(call, "image")) : undefined),
  },
  {
    without: "PDFs",
    complaint: [/pdf|document|\b(input_)?file\b/i, unsupported],
    apply: (call) => (call.pdf ? withhold(call, attachmentsOf(call, "file")) : undefined),
  },
  {
    without: "the older name of the token limit",
    lasting: true,
    complaint: [/max_tokens/, /max_completion_tokens/, unsupported],
    apply: (call) => inDialect(call, "limitField", "max_completion_tokens"),
  },
  {
    without: "an enforced schema",
    complaint: [/schema|format|grammar|structured/i],
    apply: (call) => call.outputSchema && { ...call, outputSchema: undefined },
  },
  {
    without: "the temperature",
    lasting: true,
    complaint: [/temperature/i],
    apply: (call) =>
      call.temperature === undefined ? undefined : { ...call, temperature: undefined },
  },
  {
    without: "reasoning",
    lasting: true,
    complaint: [/function tools with reasoning/i],
    apply(call) {
      const canStop = call.traits.thinking !== "always" && call.thinking !== "off";
      return canStop && call.tools.length > 0 ? { ...call, thinking: "off" } : undefined;
    },
  },
  {
    without: "the thinking setting",
    lasting: true,
    complaint: [/think|reasoning|effort/i],
    apply: (call) => call.thinking && { ...call, thinking: undefined },
  },
  {
    without: "token counts",
    lasting: true,
    complaint: [/stream_options/],
    apply: (call) => inDialect(call, "usageUnasked", true),
  },
  {
    without: "prompt caching",
    lasting: true,
    complaint: [/cache_control/],
    apply: (call) => (call.cache ? { ...call, cache: false } : undefined),
  },
];

/** Throws for a server that is known to have accepted the call, but thrown its attachments away. */
export function objectToSilentLoss(call: Call, headers: Headers): void {
  if (call.vendor.format !== "anthropic" || call.textResults) return;
  if (headers.get("server") !== "llama.cpp") return;
  const attachments = [...attachmentsOf(call, "image"), ...attachmentsOf(call, "file")];
  if (attachments.every((part) => call.withheld.has(part))) return;
  throw new Failure("llama.cpp ignores PDFs, and any picture inside a result.", {
    objection: true,
    hint: "Use the provider llama.cpp.",
  });
}

/** Remembers, for one model, what its server has refused. */
export function createConcessions() {
  // By thinking level, because a server that refuses one level may take another.
  const made = new Map<Call["thinking"], Set<Concession>>();
  return {
    /** The call without the settings that were refused before. */
    recall(call: Call): Call {
      let lesser = call;
      for (const { apply } of made.get(call.thinking) ?? []) lesser = apply(lesser) ?? lesser;
      return lesser;
    },
    /** A call that the server may accept, given what it said against this one. */
    concede(call: Call, failure: Failure): { call: Call; without: string } | undefined {
      if (!failure.objection) return undefined;
      for (const concession of concessions) {
        const { without, complaint, apply, lasting } = concession;
        const lesser = complaint.every((words) => words.test(failure.message)) && apply(call);
        if (!lesser) continue;
        if (lasting)
          made.set(call.thinking, (made.get(call.thinking) ?? new Set()).add(concession));
        return { call: lesser, without };
      }
      return undefined;
    },
  };
}
