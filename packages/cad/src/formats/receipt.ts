import * as z from "zod";
import type { Built } from "../build.js";
import { parseWith } from "../design/problems.js";
import { hashOf } from "../design/sources.js";
import { totalOf } from "../measure/totals.js";
import { rounded } from "../wording.js";

import { reportsOf } from "./exporter.js";

const RECEIPT_FORMAT = 1;
const verdict = z.enum(["pass", "fail", "unverified"]);

const receiptSchema = z.object({
  format: z.literal(RECEIPT_FORMAT, {
    error: `This release reads receipts of format ${RECEIPT_FORMAT}.\nUpgrade datumkit for a newer one.`,
  }),
  time: z.string(),
  file: z.object({ name: z.string(), format: z.string(), bytes: z.int(), sha256: z.string() }),
  design: z.object({
    name: z.string(),
    revision: z.int().optional(),
    sha256: z.string(),
    bodies: z.array(z.string()),
  }),
  engine: z.object({ name: z.string(), version: z.string() }),
  /** Whether nothing stood in the way of the export. It is false when a person overrode that. */
  ok: z.boolean(),
  verdicts: z.object({ sound: verdict, requirements: verdict, unchanged: verdict }),
  crossCheck: z.object({ verdict, message: z.string() }),
  /** Of the bodies in the file. */
  measurements: z.looseObject({ volume: z.number(), solids: z.int() }),
  /** What reading the file back showed. */
  readBack: z.object({ verdict, message: z.string() }),
  requirements: z.array(
    z.looseObject({
      check: z.string(),
      verdict,
      message: z.string(),
      owner: z.enum(["user", "model"]),
      stated: z.unknown(),
    }),
  ),
  /** Requirements that a model stated, and later changed or dropped. */
  relaxed: z.array(z.unknown()),
  assumptions: z.array(z.looseObject({ topic: z.string(), chose: z.string() })),
  /** Every check that could not tell. */
  unverified: z.array(z.string()),
  override: z.object({ reason: z.string(), overrode: z.array(z.string()) }).optional(),
});

/** What was known about a part when a file was made of it. It is a record, and is not signed. */
export type Receipt = z.infer<typeof receiptSchema>;

/** What a project knows about a design besides its build. */
export interface Provenance {
  revision?: number;
  owners?: readonly ("user" | "model")[];
  relaxed?: readonly string[];
}

/** The path of a file's receipt. */
export function receiptPathOf(path: string): string {
  return `${path}.receipt.json`;
}

/** The receipt for a file made of a build. `built.plan.bodies` are those in the file. */
export async function receiptOf(
  built: Built,
  file: { name: string; format: string; bytes: Uint8Array; readBack: Receipt["readBack"] },
  { override, revision, owners, relaxed = [] }: Provenance & { override?: string },
): Promise<Receipt> {
  const { plan, engine, ok, verdicts, crossCheck, diagnostics } = built;
  const { bytes, readBack, ...named } = file;
  const bodies = plan.bodies.map(({ name }) => name);
  const requirements = built.requirements.map((result) => ({
    ...result,
    owner: owners?.[result.index] ?? ("user" as const),
    stated: plan.requirements[result.index],
  }));
  const doubts = [
    requirements.length === 0 && "No requirements are stated.",
    ...[...requirements, crossCheck, readBack].map(
      (check) => check.verdict === "unverified" && check.message,
    ),
  ];
  const overrode = diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ message }) => message);
  return rounded({
    format: RECEIPT_FORMAT,
    time: new Date().toISOString(),
    file: { ...named, bytes: bytes.length, sha256: await hashOf(bytes) },
    design: {
      name: plan.design.name,
      revision,
      sha256: await hashOf(new TextEncoder().encode(JSON.stringify(plan.design))),
      bodies,
    },
    engine: { name: engine.name, version: engine.version },
    ok,
    verdicts,
    crossCheck,
    measurements: { ...totalOf(reportsOf(built)) },
    readBack,
    requirements,
    relaxed: relaxed.map((values) => JSON.parse(values)),
    assumptions: plan.assumptions,
    unverified: doubts.filter((doubt) => doubt !== false),
    override: !ok && override ? { reason: override, overrode } : undefined,
  });
}

/** Parses a receipt, and says whether it is the one for these bytes. */
export async function checkReceipt(
  document: unknown,
  bytes: Uint8Array,
): Promise<{ receipt: Receipt; matches: boolean }> {
  const receipt = parseWith(receiptSchema, document, ["receipt"]);
  return { receipt, matches: receipt.file.sha256 === (await hashOf(bytes)) };
}
