/** How one server's chat completions differ from the plainest kind. */
export interface ChatDialect {
  /** Defaults to `max_tokens`. */
  limitField?: "max_completion_tokens";
  /** How thinking is set. Defaults to `effort`. */
  thinking?: keyof typeof thinkingFields;
  /** The call ids it accepts, each once. */
  callIds?: RegExp;
  /** What asks for prompt caching, and for which models. */
  caching?: { models: RegExp; fields: object };
  /** It refuses `stream_options`. */
  usageUnasked?: boolean;
  /** Every past answer needs `reasoning_content`, even an empty one. */
  reasoningRequired?: boolean;
  /** Past calls need a thought signature. */
  signedCalls?: boolean;
  /** A user's message may not follow a tool's. */
  answerAfterResults?: boolean;
  /** It can promise JSON, but not a schema. */
  jsonModeOnly?: boolean;
}

/** The fields with which each kind of server is told an effort. */
export const thinkingFields = {
  effort: (effort: string) => ({ reasoning_effort: effort }),
  "high-effort": (effort: string) => ({ reasoning_effort: effort === "medium" ? "high" : effort }),
  reasoning: (effort: string) => ({ reasoning: { effort } }),
  template: (effort: string) => ({ chat_template_kwargs: { enable_thinking: effort !== "none" } }),
  switch: (effort: string) =>
    effort === "none"
      ? { thinking: { type: "disabled" } }
      : { thinking: { type: "enabled" }, reasoning_effort: effort === "high" ? "max" : "high" },
};
