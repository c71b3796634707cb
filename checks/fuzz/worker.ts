import { workerData } from "node:worker_threads";
import { Fault } from "@datumkit/cad";
import { DatumkitError } from "@datumkit/core";
import { ACCEPTED, CASE, caseOf, type WorkerData } from "./cases.js";
import { samplesOf, TARGETS, type Target } from "./targets.js";

const { job, progress } = workerData as WorkerData;
const target = TARGETS[job.target] as Target;
const samples = samplesOf(target, job.folders);

for (let index = Atomics.load(progress, CASE); index < job.cases; index++) {
  const { bytes, random } = caseOf(samples, job.seed, index);
  try {
    if ((await target.read(bytes, random)) !== false) Atomics.add(progress, ACCEPTED, 1);
  } catch (error) {
    if (!(error instanceof Fault || error instanceof DatumkitError)) throw error;
  }
  Atomics.add(progress, CASE, 1);
}
