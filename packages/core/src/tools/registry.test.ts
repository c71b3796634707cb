import { expect, test, vi } from "vitest";
import * as z from "zod";
import { Registry } from "./registry.js";
import { defineTool } from "./tool.js";

const run = () => ({});
const input = z.object({ size: z.number().default(1) });
const drill = defineTool({ name: "drill", description: "Makes a hole", input, run });

test("search ranks names above descriptions, and loads no schema", () => {
  const lazy = vi.fn(() => input);
  const holes = defineTool({ name: "list_holes", description: "Lists", input: lazy, run });
  const registry = new Registry([drill, holes]);
  expect(registry.search("Hole").map(({ name }) => name)).toEqual(["list_holes", "drill"]);
  expect(registry.search("gear")).toEqual([]);
  expect(lazy).not.toHaveBeenCalled();
  registry.toMcp();
  registry.toOpenAI();
  expect(lazy).toHaveBeenCalledOnce();
});

test("exports each provider's form, with defaulted fields optional", () => {
  const registry = new Registry([drill]);
  const schema = { type: "object", properties: { size: { type: "number", default: 1 } } };
  const about = { name: "drill", description: "Makes a hole" };
  expect(registry.toOpenAI()).toEqual([
    { type: "function", function: { ...about, parameters: schema } },
  ]);
  expect(registry.toAnthropic()).toEqual([{ ...about, input_schema: schema }]);
  expect(registry.toMcp()).toMatchObject([
    { ...about, inputSchema: schema, annotations: { readOnlyHint: false } },
  ]);
});

test("refuses what a provider would refuse", () => {
  expect(() => new Registry([drill, drill])).toThrow(/Two tools/);
  expect(() => defineTool({ name: "a b", description: "", input, run })).toThrow(/name/);
  const union = defineTool({ name: "u", description: "", input: z.union([input, z.null()]), run });
  expect(() => union.inputSchema).toThrow(/plain object/);
});
