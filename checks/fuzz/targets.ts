import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { parseSkill } from "@datumkit/agent";
import { measureStl, memorySources, planDesign, readDocument } from "@datumkit/cad";
import { cadSkills } from "@datumkit/cad/skills";
import { resolveParameters } from "@datumkit/cad/toolkit";
import { readDatabase } from "@datumkit/cad-brlcad";
import { analyzeGcode, DIALECTS } from "@datumkit/cam/gcode";
import type { Random } from "@datumkit/core/testing";
import { createModel, type WireFormatName } from "@datumkit/providers";
import { scriptedStream } from "@datumkit/providers/testing";
import { readText } from "../../packages/cad-brlcad/src/database/text.js";
import { FrameReader, frameOf, replyIn } from "../../packages/cad-brlcad/src/transport/frames.js";
import { readBrep } from "../../packages/cad-freecad/src/brep/read.js";
import { Channel, Hangup, Refusal } from "../../packages/cad-freecad/src/bridge/channel.js";

/** A parser, and valid inputs for it. */
export interface Target {
  /** Of the files that are samples for it. */
  extension?: string;
  /** Samples that are no files. */
  samples?: readonly (string | Buffer)[];
  /** Returns, or throws a coded error. It gives `false` for an input that it refuses as data. */
  read(bytes: Buffer, random: Random): unknown;
}

// This file lies two folders below the root, both as source and when it is built.
const ROOT = join(import.meta.dirname, "../..");
const PARTS = join(ROOT, "examples/parts");
const examples = memorySources(
  Object.fromEntries(readdirSync(PARTS).map((name) => [name, readFileSync(join(PARTS, name))])),
);

/** What is accepted holds no NaN, which would pass every later comparison. */
function expectNumbers(result: unknown): void {
  JSON.stringify(result, (key, value) => {
    assert(!Number.isNaN(value), `It gave NaN as ${/^\d/.test(key) ? "an item" : key}.`);
    return value;
  });
}

function piecesOf(bytes: Buffer, random: Random): Buffer[] {
  const cuts = [0, 1, 2].map(() => random.integer(0, bytes.length)).sort((a, b) => a - b);
  return [0, ...cuts].map((start, index) => bytes.subarray(start, cuts[index]));
}

const design = (extension: string): Target => ({
  extension,
  async read(bytes) {
    const document = await readDocument(bytes, `part.${extension}`);
    expectNumbers((await planDesign(document, { sources: examples })).steps);
  },
});

async function planWith(file: string, bytes: Buffer, features: object[]): Promise<void> {
  const sources = memorySources({ [file]: bytes });
  expectNumbers((await planDesign({ name: "part", features }, { sources })).steps);
}

function drawing(extension: string): Target {
  const file = `outline.${extension}`;
  const features = [
    { id: "outline", op: "sketch", shapes: [{ type: "file", file, units: "mm" }] },
    { id: "plate", op: "extrude", sketch: "outline", length: 2 },
  ];
  return { extension, read: (bytes) => planWith(file, bytes, features) };
}

function stream(format: WireFormatName, provider: string): Target {
  const calls = [
    { name: "box", input: { size: [1, 2, 3], label: "Ø 9" } },
    { name: "list", input: {} },
  ];
  const replies = [{ text: "Two calls.", calls }, { text: "Cut", reason: "length" } as const];
  return {
    extension: format,
    samples: replies.map((reply) => scriptedStream(format, reply)),
    async read(bytes, random) {
      const pieces = piecesOf(bytes, random);
      const body = new ReadableStream({
        pull: (stream) => (pieces.length > 0 ? stream.enqueue(pieces.shift()) : stream.close()),
      });
      const fetch = async () => new Response(body);
      const options = { baseUrl: "http://127.0.0.1:9", fetch, retry: { calls: 1 } };
      const model = createModel({ provider, model: "any-id", ...options });
      for await (const event of model.stream({ messages: [{ role: "user", content: "Hello" }] })) {
        expectNumbers(event);
        if ("text" in event) assert.equal(typeof event.text, "string");
        if (event.type === "tool-call")
          assert.deepEqual([typeof event.id, typeof event.name], ["string", "string"]);
      }
    },
  };
}

const skill = (path: string, ending: string): Target => ({
  samples: cadSkills.filter((file) => file.path.endsWith(ending)).map(({ text }) => text),
  read: (bytes) => parseSkill({ path, text: String(bytes) }),
});

/** Every parser that is fuzzed, by name. */
export const TARGETS: Record<string, Target> = {
  expressions: {
    samples: [
      "wall * 2 + 0.2 mm",
      "1/4 in - -3 cm",
      "hypot(wall, 4) + round(2.5) + wall % 7 + 2 ^ (wall / 10)",
      "atan2(wall, 30) / (5 deg) + sqrt(abs(-wall)) + max(cos(30), tan(1 rad), pi)",
    ],
    read(bytes) {
      const { value } = resolveParameters({ wall: 2, it: String(bytes) }).lookup("it");
      assert(Number.isFinite(value), "It gave a number that is not finite.");
    },
  },
  json: design("json"),
  yaml: design("yaml"),
  stl: {
    extension: "stl",
    read(bytes) {
      expectNumbers(measureStl(bytes));
      return planWith("a.stl", bytes, [{ id: "a", op: "import", file: "a.stl", units: "mm" }]);
    },
  },
  dxf: drawing("dxf"),
  svg: drawing("svg"),
  gcode: {
    extension: "ngc",
    read(bytes, random) {
      // An endless loop takes seconds to reach the usual limit.
      const maxRepeats = 10_000;
      const dialect = random.pick([...DIALECTS, undefined, undefined]);
      const { ok, stats } = analyzeGcode(String(bytes), {
        dialect,
        diameters: { 1: 6, 2: 3 },
        maxRepeats,
      });
      expectNumbers(stats);
      return ok;
    },
  },
  "brlcad-frames": {
    samples: [Buffer.concat(["OK\nplate.r bore.s", "ERR 18\nNo such: ø", "OK\n"].map(frameOf))],
    read(bytes, random) {
      const reader = new FrameReader();
      return piecesOf(bytes, random).flatMap((piece) => reader.push(piece).map(replyIn));
    },
  },
  "brlcad-text": { extension: "asc", read: (bytes) => readText(bytes, "part.asc") },
  "brlcad-binary": { extension: "g", read: (bytes) => readDatabase(bytes) },
  "freecad-replies": {
    samples: [
      '{"result":{"name":"Pad","has":["Length"]}}\n',
      '{"error":"No such object"}\n',
      "{}\n",
    ],
    read(bytes, random) {
      const replies = new PassThrough();
      const ask = new Channel(new PassThrough(), replies).asking();
      const answer = ask("close_document", { document: "part" });
      for (const piece of piecesOf(bytes, random)) replies.write(piece);
      replies.end();
      // Those who hold the channel give these two their codes.
      return answer.catch((error) => {
        if (error instanceof Hangup || error instanceof Refusal) return false;
        throw error;
      });
    },
  },
  "freecad-shapes": { extension: "brep", read: (bytes) => readBrep(String(bytes)) },
  "anthropic-stream": stream("anthropic", "anthropic"),
  "chat-stream": stream("chat", "openai-compatible"),
  "responses-stream": stream("responses", "openai"),
  "gemini-stream": stream("gemini", "gemini"),
  "ollama-stream": stream("ollama", "ollama"),
  "markdown-skills": skill("own/SKILL.md", ".md"),
  "yaml-skills": skill("own.yaml", ".yaml"),
};

/** A target's samples: its own, the example designs, and the files in any further folders. */
export function samplesOf({ extension, samples = [] }: Target, folders: string[] = []): Buffer[] {
  const files = [join(ROOT, "checks/fuzz/samples"), PARTS, ...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.toLowerCase().endsWith(`.${extension}`))
      .sort()
      .map((name) => readFileSync(join(folder, name))),
  );
  return [...samples.map((sample) => Buffer.from(sample)), ...files];
}
