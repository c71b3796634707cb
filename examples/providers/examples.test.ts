import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { createModel, type WireFormatName } from "@datumkit/providers";
import { type ScriptedFetch, scriptedFetch } from "@datumkit/providers/testing";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { askWithAiSdk } from "./ai-sdk.ts";
import { askWithAnthropic } from "./anthropic-sdk.ts";
import { askWithChat, askWithResponses } from "./openai-sdk.ts";
import { readPlate } from "./structured-output.ts";
import { ask } from "./tool-loop.ts";

// Every client is given a scripted fetch, so nothing is sent to this address.
const baseURL = "http://127.0.0.1:9/v1";
const client = (fetch: ScriptedFetch) => ({ baseURL, apiKey: "unused", fetch });
const prompt = "What does a steel disc of 100 by 10 mm weigh?";

const examples: [string, WireFormatName, (fetch: ScriptedFetch) => Promise<unknown>][] = [
  [
    "the AI SDK",
    "anthropic",
    (fetch) => askWithAiSdk(createAnthropic(client(fetch))("claude-haiku-5-5"), prompt),
  ],
  [
    "Anthropic's SDK",
    "anthropic",
    (fetch) => askWithAnthropic(new Anthropic(client(fetch)), "m", prompt),
  ],
  [
    "OpenAI's Responses",
    "responses",
    (fetch) => askWithResponses(new OpenAI(client(fetch)), "m", prompt),
  ],
  ["OpenAI's chat", "chat", (fetch) => askWithChat(new OpenAI(client(fetch)), "m", prompt)],
  [
    "a loop of one's own",
    "gemini",
    async (fetch) => {
      const shown: string[] = [];
      const model = createModel({ provider: "gemini", model: "m", baseUrl: baseURL, fetch });
      await ask(model, prompt, (text) => shown.push(text));
      return shown.join("");
    },
  ],
];

test.each(examples)("%s runs the tool, and refuses bad input", async (_name, format, run) => {
  const fetch = scriptedFetch(format, [
    { calls: [{ name: "disc_mass", input: { diameter: -1, thickness: 10 } }] },
    { calls: [{ name: "disc_mass", input: { diameter: 100, thickness: 10 } }] },
    { text: "About 617 g." },
  ]);
  expect(await run(fetch)).toBe("About 617 g.");
  const [first, second, third] = fetch.requests.map(({ body }) => JSON.stringify(body));
  expect(first).toContain('"required":["diameter","thickness"]');
  expect(second).toContain("The input of disc_mass is not valid: diameter");
  // π × 50² × 10 mm³ × 7.85 g/cm³ = 616.5 g
  expect(third).toContain(String.raw`\"grams\":617`);
});

test("structured output fills in the schema's defaults", async () => {
  const fetch = scriptedFetch("chat", [{ text: '{"width": 40, "length": 60}' }]);
  const model = createModel({ provider: "llama.cpp", model: "m", baseUrl: baseURL, fetch });
  expect(await readPlate(model, "a 4 by 6 cm plate")).toEqual({ width: 40, length: 60, holes: 0 });
});
