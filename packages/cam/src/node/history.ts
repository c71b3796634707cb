import { type Built, describeDiagnostic } from "@datumkit/cad";
import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Job } from "../plan/job.js";
import { millPart } from "../program.js";
import { FORMAT, setupsRecord } from "../workshop/records.js";
import type { Workshop } from "../workshop/workshop.js";

const storedSetups = setupsRecord.extend({ format: z.literal(FORMAT) });

/** What `openHistory` takes to keep milling jobs with their designs, and to check them in workflows. */
export function camHistory(workshop: Workshop) {
  const jobs = {
    shelf: workshop.shelves.jobs,
    // A program is of one revision, and is made again from the job.
    extract(record: unknown): unknown {
      const setups = Object.entries(storedSetups.parse(record).setups);
      const kept = setups.map(([side, { job, seen }]) => [side, { job, seen }]);
      return kept.length > 0 ? Object.fromEntries(kept) : undefined;
    },
    restore: (setups: unknown = {}): object => ({ format: FORMAT, setups }),
  };

  /** Generates and simulates each of a design's set-ups. The step's other fields than `partial` replace the job's. */
  async function cam(
    { built, records }: { built: Built; records: Record<string, unknown> },
    { partial, ...options }: Record<string, unknown>,
    work: WorkOptions,
  ): Promise<{ isClear: boolean; lines: string[] }> {
    const setups = Object.values(
      (records.cam ?? { usual: { job: {} } }) as Record<string, { job: Job }>,
    );
    const library = await workshop.library();
    const found = { isClear: true, lines: [] as string[] };
    for (const { job } of setups) {
      const { ok, diagnostics, simulation } = await millPart(built, {
        ...work,
        library,
        job: { ...job, ...options },
      });
      // Each of several set-ups leaves material for the others.
      found.isClear &&= ok && (simulation.isComplete || partial === true || setups.length > 1);
      found.lines.push(...diagnostics.map(describeDiagnostic));
    }
    return found;
  }

  return { records: { cam: jobs }, checks: { cam } };
}
