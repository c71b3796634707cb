import { expect, test } from "vitest";
import { attach, createAgent, longAttachments } from "../src/index.js";
import { call, claim, served, turn } from "./kit.js";

const MIB = 2 ** 20;
const PNG = "\x89PNG\r\n\x1a\n";
const file = (name: string, start: string, size = start.length) => ({
  name,
  bytes: Buffer.from(start.padEnd(size, "x"), "latin1"),
});

test.each([
  [file("photo.PNG", "\xff\xd8\xff\xe0"), { type: "image", mediaType: "image/jpeg" }],
  [file("big.png", PNG, 5 * MIB), { type: "image", mediaType: "image/png" }],
  [file("sheet", "%PDF-1.7", 10 * MIB), { type: "file", mediaType: "application/pdf" }],
  [
    file("a.txt", "\xef\xbb\xbfhello"),
    { type: "text", text: '[The attached file "a.txt":]\nhello' },
  ],
  [file("PART.STL", "\0\0"), { type: "text", text: "kept PART.STL" }],
])("a file is known by its content (%#)", async (given, part) => {
  const keeper = {
    extensions: ["stl"],
    keep: async ({ name }: { name: string }) => `kept ${name}`,
  };
  expect(await attach([given], keeper)).toMatchObject({ parts: [part], refused: [] });
});

test.each([
  [file("a.png", PNG, 5 * MIB + 1), /5\.1 MiB.*5 MiB/],
  [file("a.pdf", "%PDF-", 10 * MIB + 1), /PDF may be 10 MiB/],
  [file("a.txt", "", 2_000_001), /2000001 characters/],
  [file("a.zip", "PK\x03\x04\0"), /not UTF-8 text/],
  [file("a.txt", ""), /empty/],
])("a refusal has its reason (%#)", async (given, reason) => {
  expect(await attach([given])).toEqual({
    parts: [],
    refused: [{ name: given.name, reason: expect.stringMatching(reason) }],
  });
});

test("five files reach the model, and long text page by page", async () => {
  const { parts, refused } = await attach([
    file("long.txt", `${"a".repeat(6000)}END`),
    ...Array(5).fill(file("a.png", PNG)),
  ]);
  expect(refused).toMatchObject([{ reason: expect.stringContaining("5 files") }]);
  const { model, bodies } = await served([
    call("read_attachment", { name: "long.txt", offset: 6000 }),
    claim,
  ]);
  const { results } = await turn(createAgent({ model, extensions: [longAttachments()] }), parts);
  expect(bodies[0]?.match(/data:image\/png/g)).toHaveLength(4);
  expect(bodies[0]).not.toContain("aaaa");
  expect(results[0]).toEqual({ outcome: "succeeded", text: "END" });
});
