import { type ContentPart, partsOf } from "@datumkit/core";
import type { Call } from "./formats/format.js";
import type { Failure } from "./transport/failure.js";

/** Something that a call can go without, when a server refuses just that. */
interface Concession {
  without: string;
  /** The server's complaint matches all of these. */
  complaint: RegExp[];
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

const unsupported = /support|unknown variant|not a multi-?modal|not allowed/i;

const concessions: Concession[] = [
  {
    without: "earlier reasoning",
    complaint: [/signature|encrypted.content|thinking\W+block/i],
    apply: (call) => withhold(call, signaturesOf(call)),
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
    without: "an enforced schema",
    complaint: [/schema|format|grammar|structured/i],
    apply: (call) => call.outputSchema && { ...call, outputSchema: undefined },
  },
  {
    without: "the thinking setting",
    complaint: [/think|reasoning|effort/i],
    apply: (call) => call.thinking && { ...call, thinking: undefined },
  },
  {
    without: "token counts",
    complaint: [/stream_options/],
    apply({ vendor, ...call }) {
      if (vendor.format !== "chat" || vendor.chat?.usageUnasked) return undefined;
      return { ...call, vendor: { ...vendor, chat: { ...vendor.chat, usageUnasked: true } } };
    },
  },
  {
    without: "prompt caching",
    complaint: [/cache_control/],
    apply: (call) => (call.cache ? { ...call, cache: false } : undefined),
  },
];

/** A call that the server may accept, given what it said against this one. */
export function concede(call: Call, failure: Failure): { call: Call; without: string } | undefined {
  if (!failure.objection) return undefined;
  for (const { without, complaint, apply } of concessions) {
    const lesser = complaint.every((words) => words.test(failure.message)) && apply(call);
    if (lesser) return { call: lesser, without };
  }
  return undefined;
}
