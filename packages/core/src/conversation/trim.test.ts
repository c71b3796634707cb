import { describe, expect, test } from "vitest";
import { type Random, seededRandom } from "../testing/index.js";
import { type Message, partsOf } from "./message.js";
import { repairConversation } from "./repair.js";
import { estimateTokens, trimConversation } from "./trim.js";

const user = (content: string): Message => ({ role: "user", content });
const said = (content: string): Message => ({ role: "assistant", content });
const calls = (...ids: string[]): Message => ({
  role: "assistant",
  content: ids.map((id) => ({ type: "tool-call", id, name: "box", input: {} })),
});
const results = (...ids: string[]): Message => ({
  role: "tool",
  content: ids.map((id) => ({
    type: "tool-result",
    id,
    name: "box",
    content: [{ type: "text", text: `result ${id}` }],
  })),
});

function idsOf(message: Message | undefined, role: "assistant" | "tool"): string[] {
  if (message?.role !== role) return [];
  return partsOf<{ type: string; id?: string }>(message).flatMap((part) =>
    "id" in part && part.id ? part.id : [],
  );
}

function expectPaired(messages: Message[]): void {
  for (let index = -1; index < messages.length; index++) {
    expect(idsOf(messages[index + 1], "tool")).toEqual(idsOf(messages[index], "assistant"));
  }
}

function damaged(random: Random): Message[] {
  const ids = () => Array.from({ length: random.integer(0, 3) }, () => random.pick([..."abcd"]));
  const makers = [
    () => user("Go"),
    () => user(" "),
    () => said("Yes"),
    () => calls(...ids()),
    () => results(...ids()),
  ];
  return [
    user("Start"),
    ...Array.from({ length: random.integer(0, 14) }, () => random.pick(makers)()),
  ];
}

describe("repairConversation", () => {
  test("leaves a sound conversation as it is", () => {
    const messages = [user("Go"), calls("a", "b"), results("a", "b"), said("Done"), user("More")];
    expect(repairConversation(messages)).toEqual(messages);
  });

  test("puts results straight after their calls, in the calls' order", () => {
    const messages = [user("Go"), calls("a", "b"), results("b"), user("Wait"), results("a")];
    const mended = [user("Go"), calls("a", "b"), results("a", "b"), user("Wait")];
    expect(repairConversation(messages)).toEqual(mended);
  });

  test("says that a call with no result may have run", () => {
    const text = expect.stringContaining('"outcome":"uncertain"');
    expect(repairConversation([user("Go"), calls("a")])[2]).toMatchObject({
      content: [{ id: "a", isError: true, content: [{ text }] }],
    });
  });

  test("loses no result, pairs every call, and changes nothing the second time", () => {
    const random = seededRandom(1);
    const count = (messages: Message[]) => JSON.stringify(messages).split('"result ').length;
    for (let round = 0; round < 500; round++) {
      const messages = damaged(random);
      const before = structuredClone(messages);
      const mended = repairConversation(messages);
      expectPaired(mended);
      expect(count(mended)).toBe(count(messages));
      expect(repairConversation(mended)).toEqual(mended);
      expect(messages).toEqual(before);
    }
  });
});

describe("trimConversation", () => {
  const keep = (messages: Message[], maxTokens: number) =>
    trimConversation(messages, { maxTokens, countTokens: () => 1 });
  const turn = [user("Second"), calls("a"), results("a"), calls("b"), results("b")];
  const messages = [user("First"), said("Done"), ...turn];

  test("drops the oldest turn, then the oldest steps, and keeps their request", () => {
    expect(keep(messages, 7)).toEqual(messages);
    expect(keep(messages, 6)).toEqual(turn);
    for (const room of [4, 3, 0]) {
      expect(keep(messages, room)).toEqual([user("Second"), calls("b"), results("b")]);
    }
  });

  test("drops reasoning only when the history before it changed", () => {
    const thought: Message = {
      role: "assistant",
      content: [
        { type: "reasoning", text: "Hm", providerData: { provider: "p", model: "m", data: {} } },
        { type: "text", text: "Yes" },
      ],
    };
    const history = [user("First"), said("Done"), user("Second"), thought];
    expect(keep(history, 4)).toEqual(history);
    expect(keep(history, 2)[1]?.content).toEqual([{ type: "text", text: "Yes" }]);
  });

  test("never parts a call from its result, and fits whenever a step can", () => {
    const random = seededRandom(2);
    for (let round = 0; round < 500; round++) {
      const room = random.integer(0, 10);
      const trimmed = keep(damaged(random), room);
      expectPaired(trimmed);
      expect(trimmed[0]?.role).toBe("user");
      expect(trimmed.length).toBeLessThanOrEqual(Math.max(room, 3));
    }
  });

  test("copes with 100,000 steps", () => {
    const steps = Array.from({ length: 100_000 }, (_, step) => [
      calls(`${step}`),
      results(`${step}`),
    ]);
    const trimmed = trimConversation([user("Go"), ...steps.flat()], { maxTokens: 1000 });
    expect(trimmed.reduce((sum, message) => sum + estimateTokens(message), 0)).toBeLessThanOrEqual(
      1000,
    );
    expect([trimmed[0], trimmed.at(-1)]).toEqual([user("Go"), results("99999")]);
  });

  test("does not count a picture's base64 as text", () => {
    const image = { type: "image" as const, mediaType: "image/png", data: "A".repeat(4e6) };
    expect(estimateTokens({ role: "user", content: [image] })).toBeLessThan(5000);
  });

  test("refuses a limit that is not a number of tokens", () => {
    expect(() => keep(messages, Number.NaN)).toThrow(/maxTokens cannot be NaN/);
  });
});
