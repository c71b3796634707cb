import { abortError, DatumkitError, Queue, type WorkOptions } from "@datumkit/core";
import { type Built, buildPlan } from "../build.js";
import { applyEdits, describeEdit, type Edit, parseEdits } from "../design/edits.js";
import { type Plan, planDesign } from "../design/plan.js";
import { DESIGN_FORMAT, type Design } from "../design/schema.js";
import type { ReadSource } from "../design/sources.js";
import { invalid } from "../diagnostic.js";
import type { Engine } from "../engine/engine.js";
import type { ExportOptions } from "../formats/exporter.js";
import { exportPathOf, exportWithReceipt } from "../formats/index.js";
import { listed, round, suggest } from "../wording.js";
import { Builds } from "./builds.js";
import { expectNoneLost, expectNoSpareBody, passOnRequirements } from "./ownership.js";
import { PinnedSources, staleWarnings } from "./pinned-sources.js";
import { type DesignResult, expectSound, resultOfBuild, resultOfFailure } from "./results.js";
import {
  type Author,
  allHeads,
  commit,
  findHead,
  type Revision,
  readRevision,
  removalOf,
  requireHead,
  revisionOf,
} from "./revision.js";
import type { Storage } from "./storage.js";

/** Who writes, and to which revision. */
export interface WriteOptions extends WorkOptions {
  /** Defaults to the user. The tools always say `model`. */
  author?: Author;
  /** Unless the design is at this revision, the outcome is `conflict`. 0 means a new design. */
  expectedRevision?: number;
}

/** What a write proposes as the next revision. */
interface Change extends Pick<Revision, "summary" | "undo" | "redo"> {
  design: unknown;
  sources: PinnedSources;
  /** The revision that it brings back. A user who goes back takes over none of its requirements. */
  restores?: Revision;
  /** Throws if the planned design is not what the write meant. */
  vet?(plan: Plan): void;
}

/** A revision, built and checked. */
export interface Opened {
  /** Reads what it is built from, as that was stored. */
  sources: ReadSource;
  head: Revision;
  built: Built;
  /** What a tool says of it. */
  result: DesignResult;
}

// A misspelt parameter would otherwise be set happily, and change nothing.
function expectParametersUsed(before: Design, edits: readonly Edit[], plan: Plan): void {
  const known = Object.keys(before.parameters ?? {});
  for (const edit of edits) {
    if (edit.action !== "set" || known.includes(edit.parameter)) continue;
    if (plan.usedParameters.has(edit.parameter)) continue;
    throw invalid(
      `The design has no parameter "${edit.parameter}", and nothing would read a new one.`,
      `${suggest(edit.parameter, known)} To add a parameter, use it in the same call.`,
    );
  }
}

// A design that was removed counts as new again, as well as being at its last number.
function expectRevision(name: unknown, head: Revision | undefined, expected?: number): void {
  const actual = head?.revision ?? 0;
  if (actual === (expected ?? actual) || (head?.deleted && expected === 0)) return;
  throw new DatumkitError("conflict", `"${name}" is at revision ${actual}, not ${expected}.`, {
    hint: "Nothing was changed. Inspect the design, then try again.",
  });
}

/** Designs with their revisions. Every write is built and checked, and on disk before it answers. */
export class Project {
  readonly #writes = new Queue();
  readonly #builds: Builds;

  constructor(
    readonly storage: Storage,
    readonly engine: Engine,
  ) {
    this.#builds = new Builds(storage, engine);
  }

  /** Creates a design, or replaces the one of its name. `sources` reads files from elsewhere. */
  create(
    design: unknown,
    options: WriteOptions & { sources?: ReadSource } = {},
  ): Promise<DesignResult> {
    const name = (design as Partial<Design> | undefined)?.name;
    return this.#write(name, "may be new", options, (head) => ({
      design,
      sources: new PinnedSources(this.storage, {}, options.sources),
      summary: head ? "replace" : "create",
      undo: head?.revision,
    }));
  }

  /** Makes all of the edits, or none. */
  edit(name: string, edits: readonly Edit[], options: WriteOptions = {}): Promise<DesignResult> {
    return this.#write(name, "exists", options, (head) => {
      const { design, sources, revision } = head as Revision;
      const parsed = parseEdits(edits);
      const refreshes = parsed.some(({ action }) => action === "refresh");
      return {
        design: applyEdits(design, parsed),
        sources: new PinnedSources(this.storage, refreshes ? {} : sources),
        summary: listed(parsed.map(describeEdit), 5),
        undo: revision,
        vet: (plan) => expectParametersUsed(design, parsed, plan),
      };
    });
  }

  /** Takes a design out of the project. Its revisions stay on disk, and `revert` brings it back. */
  remove(name: string, options: WriteOptions = {}): Promise<DesignResult> {
    const { author = "user", expectedRevision, signal } = options;
    const { designs } = this.storage;
    const write = async (): Promise<DesignResult> => {
      const head = await requireHead(designs, name, "design");
      expectRevision(name, head, expectedRevision);
      const usersOwn = head.requirements.filter(({ owner }) => owner === "user");
      if (author === "model") expectNoneLost(usersOwn.map(({ values }) => values));
      const { revision } = await commit(designs, head, removalOf(head, author, "remove"));
      return { outcome: "succeeded", name, revision, diagnostics: [] };
    };
    return this.#writes.run(write, signal).catch((error) => resultOfFailure(error, name));
  }

  /** Goes one change back, one forward again, or to a numbered revision. Each adds a revision. */
  revert(
    name: string,
    to: "undo" | "redo" | number,
    options: WriteOptions = {},
  ): Promise<DesignResult> {
    return this.#write(name, "may be removed", options, async (_head, latest) => {
      const { revision } = latest as Revision;
      const number = typeof to === "number" ? to : latest?.[to];
      if (number === undefined)
        throw invalid(`There is nothing to ${to}.`, "Name a revision instead.");
      const target = await revisionOf(this.storage.designs, latest as Revision, number);
      if (target.deleted)
        throw invalid(`Revision ${number} removed the design.`, "Name another revision.");

      return {
        design: target.design,
        sources: new PinnedSources(this.storage, target.sources),
        restores: target,
        summary: `${typeof to === "number" ? "restore" : `${to} to`} revision ${number}`,
        undo: to === "undo" ? target.undo : revision,
        redo: to === "undo" ? revision : to === "redo" ? target.redo : undefined,
      };
    });
  }

  async #write(
    name: unknown,
    presence: "exists" | "may be removed" | "may be new",
    options: WriteOptions,
    propose: (head: Revision | undefined, latest: Revision | undefined) => Change | Promise<Change>,
  ): Promise<DesignResult> {
    const { author = "user", expectedRevision, signal } = options;
    const { designs } = this.storage;
    let head: Revision | undefined;
    const write = async (): Promise<DesignResult> => {
      let latest = name === undefined ? undefined : await findHead(designs, name as string);
      const isMissing = presence === "exists" ? !latest || latest.deleted : !latest;
      if (isMissing && presence !== "may be new")
        latest = await requireHead(designs, name as string, "design");
      head = latest?.deleted ? undefined : latest;
      expectRevision(name, latest, expectedRevision);

      const { design, sources, vet, restores, ...place } = await propose(head, latest);
      const plan = await planDesign(design, { sources: sources.read });
      vet?.(plan);
      const owners = author === "user" ? (restores ?? head) : (head ?? restores);
      const owned = await passOnRequirements(owners, plan, author, presence === "may be new");
      const work = { signal, onProgress: options.onProgress };
      const isUsers = (index: number) => owned.requirements[index]?.owner === "user";
      const build = await buildPlan(plan, this.engine, work, isUsers);
      expectSound(build);
      if (author === "model" && head && !restores) expectNoSpareBody(head, build, isUsers);
      const unchanged = await this.#builds.unchangedSince(head, build, work);
      const stored = {
        design: { format: DESIGN_FORMAT, ...plan.design } as Design,
        sources: await sources.store(designs),
      };
      if (signal?.aborted) throw abortError(signal);
      const { measurements } = build;
      const next = await commit(designs, latest, {
        ...place,
        ...owned,
        ...stored,
        author,
        measurements,
        unchanged,
      });
      const volumeChange = round(measurements.volume - (head?.measurements.volume ?? 0));
      const result = {
        ...resultOfBuild(next, this.#builds.keep(next, build)),
        ...(head && { volumeChange }),
      };
      if (build.ok) return result;
      const message =
        "It is sound and saved, but it cannot be exported until every requirement holds.";
      return { ...result, outcome: "partial", code: "requirement-unmet", message };
    };
    return this.#writes.run(write, signal).catch((error) => resultOfFailure(error, name, head));
  }

  /** The latest revision of every design. */
  list(): Promise<Revision[]> {
    return allHeads(this.storage.designs);
  }

  /** A design's revisions, newest first, after skipping `offset` of them. */
  async revisions(name: string, { offset = 0, limit = 50 } = {}): Promise<Revision[]> {
    const newest = (await requireHead(this.storage.designs, name, "design")).revision - offset;
    const length = Math.max(0, Math.min(limit, newest));
    return Promise.all(
      Array.from({ length }, (_, age) => readRevision(this.storage.designs, name, newest - age)),
    );
  }

  /** A revision as it is stored, by default the latest. It builds nothing. */
  async stored(name: string, revision?: number): Promise<Pick<Opened, "head" | "sources">> {
    const latest = await requireHead(this.storage.designs, name, "design");
    const head =
      revision === undefined ? latest : await revisionOf(this.storage.designs, latest, revision);
    return { head, sources: new PinnedSources(this.storage, head.sources).read };
  }

  /** Builds and checks a revision of a design, by default its latest. It throws if that cannot be done. */
  async open(
    name: string,
    { revision, ...work }: { revision?: number } & WorkOptions = {},
  ): Promise<Opened> {
    const { head, sources } = await this.stored(name, revision);
    const built = await this.#builds.of(head, work);
    const result = resultOfBuild(head, built, await staleWarnings(this.storage, head));
    return { head, built, result, sources };
  }

  /** Opens a design's latest revision, and adds what `read` finds to the result. Failures are results too. */
  async inspect(
    name: string,
    work: WorkOptions = {},
    read: (opened: Opened) => Partial<DesignResult> | Promise<Partial<DesignResult>> = ({
      result,
    }) => result,
  ): Promise<DesignResult> {
    let head: Revision | undefined;
    try {
      const opened = await this.open(name, { signal: work.signal, onProgress: work.onProgress });
      head = opened.head;
      const { outcome, revision, diagnostics } = opened.result;
      return { outcome, name, revision, diagnostics, ...(await read(opened)) };
    } catch (error) {
      head ??= await findHead(this.storage.designs, name).catch(() => undefined);
      return resultOfFailure(error, name, head?.deleted ? undefined : head);
    }
  }

  /** Writes a design to a file inside the project, with its receipt, if no check stands in the way. */
  export(
    name: string,
    target: { format: string; path?: string } & ExportOptions,
  ): Promise<DesignResult> {
    return this.inspect(name, target, async ({ head, built, result }) => {
      const path = exportPathOf(name, target, this.engine);
      const { revision, relaxed, requirements } = head;
      const owners = requirements.map(({ owner }) => owner);
      const { outputs, receipt } = await exportWithReceipt(built, {
        ...target,
        path,
        revision,
        relaxed,
        owners,
      });
      if (target.signal?.aborted) throw abortError(target.signal);
      const [file, record] = await this.storage.writeFiles(outputs);
      return { files: [file], receipts: [record], ...result, unverified: receipt.unverified };
    });
  }

  /** Waits for the writes under way, then stops the engine. */
  close(): Promise<void> {
    return this.#writes.run(() => this.engine.close());
  }
}
