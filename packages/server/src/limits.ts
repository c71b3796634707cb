import { DatumkitError } from "@datumkit/core";

/** What bounds a server's work. */
export interface Limits {
  /** Of a request's body. Defaults to 16 MB. */
  maxBodyBytes: number;
  /** Of a body that carries attachments, files or G-code. Defaults to 80 MB. */
  maxUploadBytes: number;
  /** For each account, and for each bridge token. Defaults to 100. */
  requestsPerSecond: number;
  /** How many requests may come at once after a pause. Defaults to 3,000. */
  requestBurst: number;
  /** The turns that run at once. Defaults to 500. */
  maxTurns: number;
  /** The follow-ups that wait in one session. Defaults to 16. */
  maxQueued: number;
  /** The event streams that are open at once. Defaults to 2,000. */
  maxStreams: number;
  /** How long a stream stays silent before a heartbeat. Defaults to five seconds. */
  heartbeatMs: number;
}

const defaults: Limits = {
  maxBodyBytes: 16e6,
  maxUploadBytes: 80e6,
  requestsPerSecond: 100,
  requestBurst: 3000,
  maxTurns: 500,
  maxQueued: 16,
  maxStreams: 2000,
  heartbeatMs: 5000,
};

/** The limits that are given, and the defaults for the rest. */
export function limitsOf(given: Partial<Limits> = {}): Limits {
  const limits = { ...defaults };
  for (const name of Object.keys(defaults) as (keyof Limits)[]) {
    limits[name] = given[name] ?? defaults[name];
    if (limits[name] > 0) continue;
    throw new DatumkitError("config", `${name} cannot be ${limits[name]}.`, {
      hint: "Give a number above zero.",
    });
  }
  return limits;
}
