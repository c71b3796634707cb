// node dist/main.js [--seed N] [--cases N] [--samples FOLDER]... [TARGET]...
// The input of each finding is written to a temporary folder.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { caseOf } from "./cases.js";
import { fuzz } from "./run.js";
import { samplesOf, TARGETS } from "./targets.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    cases: { type: "string", default: "20000" },
    samples: { type: "string", multiple: true },
  },
});
const [seed, folders] = [Number(values.seed), values.samples];
let kept: string | undefined;

for (const name of positionals.length > 0 ? positionals : Object.keys(TARGETS)) {
  const target = TARGETS[name];
  if (!target) throw new Error(`Choose targets from: ${Object.keys(TARGETS).join(", ")}.`);
  const start = performance.now();
  const job = { target: name, seed, cases: Number(values.cases), folders };
  const { cases, accepted, findings } = await fuzz(job);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `${name}: ${cases} cases, ${accepted} accepted, ${findings.length} faults, ${seconds} s`,
  );
  for (const { index, problem } of findings) {
    kept ??= mkdtempSync(join(tmpdir(), "datumkit-fuzz-"));
    const path = join(kept, `${name}-${index}`);
    writeFileSync(path, caseOf(samplesOf(target, folders), seed, index).bytes);
    console.log(`  ${path}: ${problem.split(/\s*\n\s*/, 3).join(" ")}`);
    process.exitCode = 1;
  }
}
