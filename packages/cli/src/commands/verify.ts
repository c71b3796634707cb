import { checkReceipt, readDocument, receiptPathOf } from "@datumkit/cad";
import { buildFile, readInput } from "@datumkit/cad/node";
import { DatumkitError } from "@datumkit/core";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";
import { describeVerdict, outcomeOfBuild } from "../report.js";
import type { SubjectOptions } from "../subject.js";

interface Options extends SubjectOptions {
  requirements?: string;
  receipt?: string | true;
}

async function verifyReceipt(path: string, receiptPath: string): Promise<Outcome> {
  const document = await readDocument(await readInput(receiptPath), receiptPath);
  const { receipt, matches } = await checkReceipt(document, await readInput(path));
  const { design, time, engine, requirements, unverified, override } = receipt;
  const ok = matches && receipt.ok;
  const lines = [
    `${path} is ${design.name}${design.revision ? `, revision ${design.revision}` : ""}, as exported at ${time} by ${engine.name}.`,
    ...requirements.map(({ verdict, check, owner, message }) =>
      describeVerdict(verdict, `${check} (the ${owner}'s): ${message}`),
    ),
    ...unverified.map((doubt) => describeVerdict("unverified", doubt)),
    ...(override ? [`A person overrode the checks: ${override.reason}`] : []),
  ];
  return {
    status: ok ? 0 : 1,
    json: { ok, matches, receipt },
    ...(matches
      ? { text: lines.join("\n") }
      : {
          problems: `${path} is not the file that this receipt was written for: its hash differs.`,
        }),
  };
}

/** `datumkit verify`. */
export async function run(
  context: Context,
  path: string,
  { requirements, receipt, set: parameters, units }: Options,
): Promise<Outcome> {
  if (Boolean(requirements) === Boolean(receipt)) {
    throw new DatumkitError("invalid-input", "It needs one thing to verify against.", {
      hint: "Give --requirements FILE or --receipt.",
    });
  }
  if (receipt) return verifyReceipt(path, receipt === true ? receiptPathOf(path) : receipt);
  const options = {
    engine: await context.engine({ path }),
    requirements,
    parameters,
    units,
    ...context.work,
  };
  return outcomeOfBuild(await buildFile(path, options), {});
}
