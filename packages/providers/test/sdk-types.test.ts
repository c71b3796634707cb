import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type Anthropic from "@anthropic-ai/sdk";
import type { AssistantPart, Message } from "@datumkit/core";
import type { Content } from "@google/genai";
import type { Message as OllamaMessage } from "ollama";
import type OpenAI from "openai";
import { expect, expectTypeOf, onTestFinished, test } from "vitest";
import * as providers from "../src/index.js";
import { bodyFor, box, image, pdf, step } from "./conversation.js";
import { providerOf } from "./harness.js";

const header = `
import type Anthropic from "@anthropic-ai/sdk";
import { type Content, type GenerationConfig, ThinkingLevel, type Tool } from "@google/genai";
import type { ChatRequest } from "ollama";
import type OpenAI from "openai";
type anthropic = Anthropic.MessageCreateParamsStreaming;
type chat = OpenAI.ChatCompletionCreateParamsStreaming;
type responses = OpenAI.Responses.ResponseCreateParamsStreaming;
type ollama = ChatRequest;
// Google's SDK has no type for the body as a whole, only for its fields.
type gemini = { contents: Content[]; systemInstruction?: Content; tools?: Tool[]; generationConfig?: GenerationConfig };
`;

// The models, and the data on reasoning and text, that take each format down all of its paths.
// biome-ignore format: one format a line
const cases: [providers.WireFormatName, string[], Record<string, unknown>[], Record<string, unknown>?][] = [
  ["anthropic", ["claude-opus-5-6", "claude-haiku-5-5", "claude-haiku-4-5"], [{ signature: "s" }, { redacted: "r" }]],
  ["responses", ["gpt-6-luna", "gpt-4o"], [{ item: { type: "reasoning", id: "rs", summary: [], encrypted_content: "e" } }], { id: "msg", phase: "commentary" }],
  ["chat", ["gpt-6-luna"], []],
  ["gemini", ["gemini-3.6-flash", "gemini-2.5-pro"], [{ signature: "s" }], { signature: "s" }],
  ["ollama", ["qwen3", "gpt-oss"], [{}]],
];

async function declarations(): Promise<string[]> {
  const lines: string[] = [];
  for (const [format, models, thoughts, said] of cases) {
    const provider = providerOf[format];
    for (const model of models) {
      const own = (data?: Record<string, unknown>) =>
        data && { providerData: { provider, model, data } };
      const content: AssistantPart[] = [
        ...thoughts.map((data) => ({ type: "reasoning" as const, text: "Hm", ...own(data) })),
        { type: "text", text: "Making", ...own(said) },
        { type: "tool-call", id: "lost", name: "box", input: {}, ...own(said) },
      ];
      const messages: Message[] = [
        { role: "user", content: [image, pdf] },
        { role: "assistant", content: "Which size?" },
        ...step("a", [{ type: "text", text: "Made" }, image, pdf]),
        { role: "assistant", content },
      ];
      const outputSchema = box.inputSchema;
      const request = {
        system: "Be exact",
        messages,
        tools: [box],
        outputSchema,
        maxOutputTokens: 9000,
      };
      for (const thinking of [undefined, "off", "on", "extended"] as const) {
        const body = await bodyFor({ provider, model, thinking, pdf: true }, request);
        const literal = JSON.stringify(body).replace(
          /(?<="thinkingLevel":)"(\w+)"/,
          "ThinkingLevel.$1",
        );
        lines.push(`export const body${lines.length}: ${format} = ${literal};`);
      }
    }
  }
  return lines;
}

test("the bodies that are sent type-check as the SDKs' requests, with no extra field", async () => {
  // Under node_modules, so that the SDKs resolve.
  const folder = mkdtempSync(join(import.meta.dirname, "../node_modules/.bodies-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const lines = await declarations();
  const control = lines[0]?.replace("body0", "control").replace('"tool_use_id"', '"stray":1,$&');
  const source = [header, ...lines, "// @ts-expect-error An extra field must be noticed.", control];
  writeFileSync(join(folder, "bodies.mts"), source.join("\n"));
  const compiler = join(import.meta.dirname, "../../../node_modules/ts7/bin/tsc");
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext bodies.mts";
  const { stdout, status } = spawnSync(process.execPath, [compiler, ...flags.split(" ")], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([lines.length, stdout, status]).toEqual([40, "", 0]);
});

// Checked by `typecheck`: the formatters' results can be given straight to the SDKs.
expectTypeOf(providers.toAnthropicMessages).returns.toExtend<Anthropic.MessageParam[]>();
expectTypeOf(providers.toChatMessages).returns.toExtend<OpenAI.ChatCompletionMessageParam[]>();
expectTypeOf(providers.toResponsesInput).returns.toExtend<OpenAI.Responses.ResponseInput>();
expectTypeOf(providers.toGeminiContents).returns.toExtend<Content[]>();
expectTypeOf(providers.toOllamaMessages).returns.toExtend<OllamaMessage[]>();
