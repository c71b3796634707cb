import type { SessionEvent } from "@datumkit/server/client";
import { expect, test } from "vitest";
import { splitSelections, withSelections } from "./selections.js";
import { Transcript } from "./transcript.js";

function transcriptOf(...events: object[]): Transcript {
  const transcript = new Transcript();
  const numbered = [{ type: "turn_start" }, ...events].map((event, index) => {
    return { id: index + 1, turnId: "first", ...event } as SessionEvent;
  });
  // A reader that reconnects may be given events again.
  for (const event of [...numbered, ...numbered]) transcript.apply(event);
  return transcript;
}

const said = (text: string) => ({ type: "delta", text });

test("an answer that starts again replaces only its own step's text", () => {
  const { entries } = transcriptOf(
    ...[{ type: "step" }, said("One"), said(" two."), { type: "step" }, said("Thr")],
    ...[{ type: "retry", restarts: true }, said("Three.")],
  );
  expect(entries.slice(1)).toMatchObject([said("One two."), { type: "retry" }, said("Three.")]);
});

test("a turn that is stopped leaves no call running and no card open", () => {
  const transcript = transcriptOf(
    { type: "tool_call", callId: "a" },
    { type: "permission_request", requestId: "b" },
    { type: "queued", turnId: "second" },
    { type: "error", kind: "aborted" },
    { type: "error", kind: "aborted", turnId: "second" },
  );
  expect(transcript.entries.slice(1)).toMatchObject([
    { closed: {} },
    { isCutOff: true },
    { type: "error" },
  ]);
  expect(transcript.isBusy).toBe(false);
});

test("a provider that uses one id for every call still has each result with its own call", () => {
  const call = (input: number) => ({ type: "tool_call", callId: "same", input });
  const result = (revision: number) => ({
    type: "tool_result",
    callId: "same",
    result: { revision },
  });
  const { entries } = transcriptOf(call(1), call(2), result(1), result(2));
  expect(entries.slice(1)).toMatchObject(
    [1, 2].map((input) => ({ input, result: { revision: input } })),
  );
});

test("selections come back out of a message as they went in", () => {
  const label = 'Flat face of "a", (top)';
  const selections = [{ design: "a (1)", label, point: "[1,2,3]", selector: '{"of":"a"}' }];
  const text = "Drill it.\n\n2 * 3";
  expect(splitSelections(withSelections(text, selections))).toEqual({ text, selections });
});
