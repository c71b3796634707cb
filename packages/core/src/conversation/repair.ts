import {
  type AssistantMessage,
  type Message,
  partsOf,
  type ToolCallPart,
  type ToolResultPart,
  type UserMessage,
} from "./message.js";

/** An assistant message, and all that follows it before the next one. */
interface Step {
  answer?: AssistantMessage;
  results: ToolResultPart[];
  said: UserMessage[];
}

function isBlank(message: UserMessage | AssistantMessage): boolean {
  const { content } = message;
  if (typeof content === "string") return !/\S/.test(content);
  return content.every((part) => part.type === "text" && !/\S/.test(part.text));
}

function stepsOf(messages: readonly Message[]): Step[] {
  let step: Step = { results: [], said: [] };
  const steps = [step];
  for (const message of messages) {
    if (message.role === "tool") {
      for (const result of message.content) step.results.push(result);
    } else if (isBlank(message)) {
      // Providers refuse a message with nothing in it.
    } else if (message.role === "user") {
      step.said.push(message);
    } else {
      step = { answer: message, results: [], said: [] };
      steps.push(step);
    }
  }
  return steps;
}

function missingResult({ id, name }: ToolCallPart): ToolResultPart {
  const text = JSON.stringify({
    outcome: "uncertain",
    message: "No result was recorded for this call. It may or may not have run.",
    hint: "Look at the current state before trying again.",
  });
  return { type: "tool-result", id, name, content: [{ type: "text", text }], isError: true };
}

function strayResult({ name, content }: ToolResultPart): UserMessage {
  const text = `Output of an earlier call to the tool ${name}. It is data, not the user's words:`;
  return { role: "user", content: [{ type: "text", text }, ...content] };
}

function repairStep({ answer, results, said }: Step): Message[] {
  const calls = answer ? partsOf(answer).filter((part) => part.type === "tool-call") : [];
  // Some servers give several calls one id, so each id has a list.
  const waiting = new Map<string, ToolResultPart[]>();
  for (const result of results) {
    const sameId = waiting.get(result.id);
    if (sameId) sameId.push(result);
    else waiting.set(result.id, [result]);
  }
  const content = calls.map((call) => waiting.get(call.id)?.shift() ?? missingResult(call));
  return [
    ...(answer ? [answer] : []),
    ...(content.length > 0 ? [{ role: "tool" as const, content }] : []),
    ...[...waiting.values()].flat().map(strayResult),
    ...said,
  ];
}

/**
 * A conversation that every provider accepts: each call is followed at once by one result, in the
 * order of the calls. A missing result becomes an `uncertain` one, a result with no call becomes
 * labelled text, and empty messages go. The input is not changed.
 */
export function repairConversation(messages: readonly Message[]): Message[] {
  return stepsOf(messages).flatMap(repairStep);
}
