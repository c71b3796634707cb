import { describe, expect, it } from "vitest";
import * as z from "zod";
import { seededRandom } from "../testing/seeded-random.js";
import { decodeStrings } from "./decode.js";
import { defineTool } from "./tool.js";

const node: z.ZodType = z.object({
  size: z.number(),
  get children() {
    return z.array(node);
  },
});
const schema = z
  .strictObject({
    count: z.int(),
    on: z.boolean(),
    at: z.tuple([z.number(), z.string()]),
    sizes: z.record(z.string(), z.array(z.number()).nullable()),
    text: z.string(),
    either: z.union([z.string(), z.number()]),
    to: z.union([z.enum(["undo", "redo"]), z.int()]),
    anything: z.unknown(),
    shape: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("disc"), value: z.number() }),
      z.object({ kind: z.literal("label"), value: z.string() }),
    ]),
    tree: node,
  })
  .partial();
const about = { name: "a", description: "", run: () => ({}) };

describe.each([
  ["zod", defineTool({ ...about, input: schema })],
  ["JSON Schema", defineTool({ ...about, input: z.toJSONSchema(schema) })],
  ["draft 7", defineTool({ ...about, input: z.toJSONSchema(schema, { target: "draft-7" }) })],
])("a tool with a %s input", (_kind, tool) => {
  it("reads back any part of its input that was sent as JSON text", async () => {
    const random = seededRandom(11);
    const meant = {
      count: 6,
      on: false,
      at: [1.5, "2"],
      sizes: { a: [1, -2e-3], b: null },
      text: "[1]",
      to: 3,
      shape: { kind: "disc", value: 4 },
      tree: { size: 1, children: [{ size: 2, children: [] }] },
    };
    const spelt = (value: unknown): unknown => {
      if (typeof value === "string") return value;
      let inner = value;
      if (Array.isArray(value)) inner = value.map(spelt);
      else if (value && typeof value === "object")
        inner = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, spelt(item)]));
      return random.between(0, 1) < 0.4 ? JSON.stringify(inner) : inner;
    };
    for (let round = 0; round < 200; round++) {
      expect(await tool.parse(spelt(meant))).toEqual({ ok: true, input: meant });
    }
  });

  it("keeps a string wherever one may stand, and the caller's input as it was", async () => {
    const kept = { text: "7", either: "7", anything: "[7]", shape: { kind: "label", value: "7" } };
    const given = Object.freeze({ ...kept, count: "7" });
    expect(await tool.parse(given)).toEqual({ ok: true, input: { ...kept, count: 7 } });
  });

  it.each(["", "1,5", "0x10", "007", "6 mm", "2.5", "1e999", "9007199254740993", "true", "[6]"])(
    "does not take %j for a whole number",
    async (count) => expect(await tool.parse({ count })).toMatchObject({ ok: false }),
  );
});

it("a schema that refers to itself without end changes nothing", () => {
  const endless = { anyOf: [{ $ref: "#" }, { $ref: "#" }], allOf: [{ $ref: "#" }] };
  expect(decodeStrings({ a: "1" }, endless)).toEqual({ a: "1" });
});
