import { sleep } from "@datumkit/core";
import { expect, it, onTestFinished } from "vitest";
import { diagnosisOf } from "../src/commands/raw.js";
import { vetted } from "../src/commands/vetting.js";
import { documentOf } from "../src/database/binary.js";
import { FrameReader, frameOf, replyIn, requestOf } from "../src/transport/frames.js";
import { Listener } from "../src/transport/listener.js";
import { replyOf } from "../src/transport/mged.js";
import { rowsOf, shared } from "./kit.js";
import { listening } from "./listening.js";

const frames = rowsOf("listener-frames");
const CODES: Record<string, string> = {
  1: "failed",
  2: "usage",
  4: "more-arguments",
  17: "unknown-command",
};
const expectedOf = (payload: string) => {
  const [head = "", ...lines] = payload.split("\n");
  const status = head.slice(4);
  const verdict =
    head === "OK"
      ? { outcome: "succeeded" }
      : { outcome: "refused", code: status < "0" ? "rejected" : CODES[status] };
  return { ...verdict, text: lines.join("\n"), warnings: "" };
};

it.each(frames)("reads the replies to '$case' at every split", ({ replies }) => {
  const bytes = Buffer.from(replies.map(({ hex }: { hex: string }) => hex).join(""), "hex");
  const expected = replies.map(({ text }: { text: string }) => expectedOf(text));
  const splits = [[...bytes].map((byte) => Buffer.of(byte))];
  for (let first = 0; first <= bytes.length; first++)
    for (let second = first; second <= bytes.length; second += 3)
      splits.push([
        bytes.subarray(0, first),
        bytes.subarray(first, second),
        bytes.subarray(second),
      ]);
  for (const chunks of splits) {
    const reader = new FrameReader();
    expect(chunks.flatMap((chunk) => reader.push(chunk)).map(replyIn)).toEqual(expected);
  }
});

it("sends the recorded bytes, and nothing that the listener would reject or garble", () => {
  const sent = (name: string) => frames.find((row) => row.case === name).sentHex[0];
  const hexOf = (...words: string[]) => frameOf(requestOf(words)).toString("hex");
  const many = (count: number) => ["title", ...Array(count - 1).fill("x")];
  expect(hexOf("in", "a.s", "sph", "0", "0", "0", "1")).toBe(sent("success with text"));
  expect(hexOf("attr", "set", "a.s", "k", "two words")).toBe(sent('quoting: "two words"'));
  expect(hexOf("attr", "set", "a.s", "k", "back\\slash")).toBe(sent("quoting: back\\\\slash"));
  expect(hexOf("attr", "set", "a.s", "k", "héllo")).toBe(sent("quoting: héllo"));
  expect(hexOf("exists", "x".repeat(4088))).toBe(sent("4095 bytes"));
  expect(hexOf(...many(511))).toBe(sent("511 words"));
  for (const words of [
    [],
    ["ls\n"],
    ["ls\0"],
    ["title", ""],
    ["title", 'say "hi"'],
    many(512),
    ["exists", "x".repeat(4089)],
  ])
    expect(() => requestOf(words)).toThrow("cannot take");
  expect(() => new FrameReader().push(Buffer.from(sent("bad magic"), "hex"))).toThrow(
    "not a libmcpcad frame",
  );
});

it("gets every recorded reply over a socket, in two pieces, and reconnects after a close", async () => {
  const answers = [
    ...frames.flatMap(({ replies, closedAfter }) =>
      replies.map(({ text }: { text: string }) => ({ text, closedAfter })),
    ),
    ...rowsOf("listener-commands").map(({ reply }) => ({ text: reply, closedAfter: false })),
  ];
  const address = await listening((request, socket) => {
    const { text, closedAfter } = answers[Number(request)];
    const bytes = frameOf(text);
    socket.write(bytes.subarray(0, 4));
    setImmediate(() => socket[closedAfter ? "end" : "write"](bytes.subarray(4)));
  });
  const listener = new Listener({ address });
  onTestFinished(() => listener.close());
  for (const [index, { text, closedAfter }] of answers.entries()) {
    const { outcome, text: said } = expectedOf(text);
    expect(await listener.send([String(index)])).toMatchObject({ outcome, text: said });
    while (closedAfter && listener.isRunning) await sleep(5);
  }
});

it("sees through each recorded success that named a missing object", () => {
  const document = documentOf(shared("models/cone.g"));
  const silent = rowsOf("mged-commands").filter(
    ({ group, code, stderr, argv }) =>
      group === "errors" && code === 0 && stderr.includes("db_lookup(nope") && argv[0] !== "keep",
  );
  expect(silent.length).toBeGreaterThan(8);
  for (const { argv, code, result, stderr } of silent)
    expect(diagnosisOf(vetted(argv), replyOf(argv[0], code, result, stderr), document)?.code).toBe(
      "not-found",
    );
});
