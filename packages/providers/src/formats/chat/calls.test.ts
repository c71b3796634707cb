import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { replay, sse } from "../../../test/harness.js";
import type { CallPiece } from "./calls.js";

function assemble(pieces: CallPiece[]) {
  const chunks = pieces.map((piece) => ({ choices: [{ delta: { tool_calls: [piece] } }] }));
  const closing = sse({ choices: [{ delta: {}, finish_reason: "stop" }] }, "[DONE]");
  return replay("chat", chunks.map((chunk) => sse(chunk)).join("") + closing);
}

const indexes = {
  counted: (at: number) => at,
  fromOne: (at: number) => at + 1,
  same: () => 0,
  none: () => undefined,
};
const habits = Object.keys(indexes).flatMap((index) =>
  ["first", "every", "empty", "none", "shared"].flatMap((id) =>
    ["first", "every", "empty"].map((name) => [index as keyof typeof indexes, id, name] as const),
  ),
);

test.each(habits)("calls stay apart with index: %s, id: %s, name: %s", async (index, id, name) => {
  const random = seededRandom(7);
  for (let round = 0; round < 20; round++) {
    const calls = Array.from({ length: random.integer(1, 4) }, (_, at) => ({
      name: random.pick(["box", "hole"]),
      input: random.pick([{}, { at, text: '}{"} {é' }, { list: [{ at }, { b: {} }] }]),
    }));
    const pieces = calls.flatMap((call, at) => {
      const texts = JSON.stringify(call.input).match(
        new RegExp(`.{1,${random.integer(1, 12)}}`, "g"),
      );
      return [...random.pick([[], [""]]), ...(texts ?? [])].map((text, position): CallPiece => {
        const field = (habit: string, value: string) => {
          if (habit === "none") return undefined;
          if (position === 0 || habit === "every") return value;
          return habit === "empty" ? "" : undefined;
        };
        return {
          index: indexes[index](at),
          id: field(id, id === "shared" ? "same" : `id${at}`),
          function: { name: field(name, call.name), arguments: text },
        };
      });
    });
    const outcome = await assemble(pieces);
    expect(outcome.calls.map(({ name, input }) => ({ name, input }))).toEqual(calls);
    expect(new Set(outcome.calls.map((call) => call.id)).size).toBe(calls.length);
    expect(outcome.finish?.reason).toBe("tool-calls");
  }
});

test.each([
  ["index", { index: 0 }, { index: 1 }],
  ["id", { id: "a" }, { id: "b" }],
  ["id, at one index", { id: "a", index: 0 }, { id: "b", index: 0 }],
])("interleaved calls are told apart by %s", async (_how, first, second) => {
  const { calls } = await assemble([
    { ...first, id: "a", function: { name: "box", arguments: '{"w":' } },
    { ...second, id: "b", function: { name: "box", arguments: '{"w":' } },
    { ...first, function: { arguments: "1}" } },
    { ...second, function: { arguments: "2}" } },
  ]);
  expect(calls).toMatchObject([
    { id: "a", input: { w: 1 } },
    { id: "b", input: { w: 2 } },
  ]);
});

test("a signature in a piece of its own stays with its call", async () => {
  const extra_content = { google: { thought_signature: "signed" } };
  const { finish } = await assemble([
    { id: "a", function: { name: "box", arguments: { w: 1 } } },
    { extra_content },
  ]);
  expect(finish?.message.content).toMatchObject([
    { id: "a", input: { w: 1 }, providerData: { data: { extra_content } } },
  ]);
});

test("a finished call that is not JSON keeps its text, for the executor to refuse", async () => {
  const { calls } = await assemble([{ id: "a", function: { name: "box", arguments: "{w: 1}" } }]);
  expect(calls[0]?.input).toBe("{w: 1}");
});

test("a 2 MB argument arrives whole, from a server that repeats the name", async () => {
  const input = { points: Array.from({ length: 160_000 }, (_, x) => ({ x })) };
  const texts = JSON.stringify(input).match(/.{1,20}/g) ?? [];
  const { calls } = await assemble(
    texts.map((text) => ({ function: { name: "path", arguments: text } })),
  );
  expect(JSON.stringify(calls.map((call) => call.input))).toBe(JSON.stringify([input]));
});
