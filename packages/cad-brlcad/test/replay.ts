import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { afterAll, vi } from "vitest";
import type { Transport } from "../src/index.js";
import { workshop } from "./kit.js";

// Without BRL-CAD, a suite gets the answers that a real one gave to the very same requests. Any
// other request fails. DATUMKIT_RECORD=1, with DATUMKIT_BRLCAD, records them anew.

const FORMAT = 1;

// The last digits of a sine differ between versions of Node.
const steady = (text: string) =>
  text.replace(/-?\d+\.\d+(e-\d+)?|-?\d+e-\d+/g, (number) =>
    String(Number(Number(number).toFixed(5)) + 0),
  );
const keyOf = (...parts: unknown[]) =>
  parts
    .reduce<ReturnType<typeof createHash>>(
      (hash, part) => hash.update(part instanceof Uint8Array ? part : steady(JSON.stringify(part))),
      createHash("sha256"),
    )
    .digest("hex")
    .slice(0, 16);
const toText = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1");

/** Has the engine of the test kit answer from a recording, unless there is a real one. */
export function replay(name: string): void {
  const path = new URL(`recordings/${name}.json.br`, import.meta.url);
  const isReal = Boolean(process.env.DATUMKIT_BRLCAD);
  if (isReal && !process.env.DATUMKIT_RECORD) return;
  const tape = isReal
    ? { format: FORMAT, version: workshop.version, answers: {} }
    : JSON.parse(String(brotliDecompressSync(readFileSync(path))));
  async function answer<Value>(key: string, ask: () => Promise<Value>): Promise<Value> {
    if (isReal) tape.answers[key] = await ask();
    if (key in tape.answers) return tape.answers[key];
    throw new Error(`BRL-CAD was never asked this. Record "${name}" again: see test/replay.ts.`);
  }

  const run = workshop.run.bind(workshop);
  const withCopy = workshop.withCopy.bind(workshop);
  const ask = workshop.ask.bind(workshop);
  vi.spyOn(workshop, "ask").mockImplementation((words, work) =>
    answer(keyOf(words), () => ask(words, work)),
  );
  vi.spyOn(workshop, "run").mockImplementation(async (program, words, options) => {
    const key = keyOf(program, words, options.input ?? "", ...Object.values(options.files ?? {}));
    const { stdout, file } = await answer(key, async () => {
      const { stdout, file } = await run(program, words, options);
      return { stdout: options.output ? "" : stdout, file: toText(file) };
    });
    return { stdout, stderr: "", file: Buffer.from(file, "latin1") };
  });
  vi.spyOn(workshop, "withCopy").mockImplementation(async (bytes, job, work) => {
    let key = keyOf(bytes);
    const through = (mged?: Transport): Transport => ({
      send(words) {
        key = keyOf(key, words);
        return answer(key, () => (mged as Transport).send(words));
      },
      close: async () => mged?.close(),
    });
    const real = isReal && (await withCopy(bytes, (mged) => job(through(mged)), work));
    const value = real ? real.value : await job(through());
    const left = await answer(keyOf(key, "left"), async () => toText(real ? real.bytes : bytes));
    return { value, bytes: Buffer.from(left, "latin1") };
  });

  if (isReal) {
    afterAll(() => writeFileSync(path, brotliCompressSync(JSON.stringify(tape))));
  } else {
    vi.spyOn(workshop, "pathOf").mockImplementation((program) => program);
    vi.spyOn(workshop, "isInstalled", "get").mockReturnValue(true);
    vi.spyOn(workshop, "version", "get").mockReturnValue(tape.version);
  }
}
