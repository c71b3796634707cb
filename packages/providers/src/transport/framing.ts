import { parseJson } from "@datumkit/core";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { cutOff, Failure, reported } from "./failure.js";

/** Cuts a body into payloads. It is fed each piece of text, then `undefined` at the end. */
export type Framing = (onPayload: (data: string) => void) => (text: string | undefined) => void;

/** The failure for a body, or a piece of one, that is not in the provider's format. */
export function foreign(text: string): Failure {
  return new Failure(`This is not a model's answer: ${text.slice(0, 2 ** 16) || "(nothing)"}`, {
    hint: "Check the base URL and the provider. Many servers want the URL to end in /v1.",
  });
}

/** Server-sent events. A body that is one JSON value instead counts as one payload. */
export const serverSentEvents: Framing = (onPayload) => {
  let unframed: string | undefined = "";
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const deliver = () => {
    if (events.length > 0) unframed = undefined;
    for (const { event, data } of events.splice(0)) {
      if (event === "error") throw reported(data);
      if (data !== "" && event !== "ping") onPayload(data);
    }
  };
  return (text) => {
    if (text !== undefined) {
      if (unframed !== undefined) unframed += text;
      parser.feed(text);
      return deliver();
    }
    // Some servers leave out the blank line after their last event.
    parser.feed("\n\n");
    if (events.some(({ data }) => data !== "[DONE]" && parseJson(data) === undefined))
      throw cutOff();
    deliver();
    if (unframed === undefined) return;
    if (parseJson(unframed) !== undefined) onPayload(unframed);
    else if (!/^\s*($|:|d|e)/.test(unframed)) throw foreign(unframed);
  };
};

/** One JSON value a line. */
export const jsonLines: Framing = (onPayload) => {
  let partial = "";
  return (text) => {
    if (text === undefined && partial.startsWith("{") && parseJson(partial) === undefined) {
      throw cutOff();
    }
    const lines = (text ?? "\n").split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) if (line.trim()) onPayload(line);
  };
};
