import type { Project, Shelf } from "@datumkit/cad";
import { Fault, fault, invalid, listed } from "@datumkit/cad/engine";
import { requireHead } from "@datumkit/cad/toolkit";
import { abortError, DatumkitError, Queue, type WorkOptions } from "@datumkit/core";
import {
  DEFAULT_LIBRARY,
  editLibrary,
  type Library,
  type LibraryEdit,
} from "../library/library.js";
import type { Job, Side } from "../plan/job.js";
import { prepareSetup, type Setup } from "../plan/setup.js";
import { type Checked, type Draft, generateProgram, verifyProgram } from "../program.js";
import { releaseFiles } from "../report/release.js";
import { applyJobEdits, type JobEdit } from "./edits.js";
import {
  libraryRecord,
  readRecord,
  type StoredSetup,
  setupsRecord,
  writeRecord,
} from "./records.js";
import { basisOf, lookOf, movedOf, type ProgramStatus, statusOf } from "./staleness.js";

/** Which of a design's set-ups is meant. */
export interface SetupOptions extends WorkOptions {
  /** Defaults to the first that was stored, or else the best. */
  top?: Side;
  /** Unless the design is at this revision, it is a conflict. */
  expectedRevision?: number;
}

/** A set-up as its job now stands. */
export interface OpenSetup {
  setup: Setup;
  job: Job;
  revision: number;
  /** The ids of the operations whose features have changed since they were written. */
  moved: string[];
}

const LIBRARY = "library";
const EXTENSIONS = /\.(ngc|nc|gcode|tap)$/i;

/** A project's jobs and programs, and its library. Bad input throws a `Fault` or a coded error. */
export class Workshop {
  readonly #writes = new Queue();
  /** The last program that was worked out, as the usual next call is about the same one. */
  #last?: { basis: string; program: Draft | Checked };

  constructor(
    readonly project: Project,
    readonly shelves: { jobs: Shelf; library: Shelf },
  ) {}

  async #readLibrary(): Promise<{ number: number; library: Library }> {
    const { number, value } = await readRecord(this.shelves.library, LIBRARY, libraryRecord);
    return { number, library: value ?? DEFAULT_LIBRARY };
  }

  async #readSetups(name: string) {
    const { number, value } = await readRecord(this.shelves.jobs, name, setupsRecord);
    const setups = value?.setups ?? {};
    return { number, setups, first: Object.keys(setups)[0] as Side | undefined };
  }

  /** The materials, tools and machines. */
  async library(): Promise<Library> {
    return (await this.#readLibrary()).library;
  }

  /** Makes all of the edits, or none. Earlier states stay on disk. */
  editLibrary(edits: readonly LibraryEdit[]): Promise<Library> {
    return this.#writes.run(async () => {
      const { number, library: before } = await this.#readLibrary();
      const library = editLibrary(before, edits);
      await writeRecord(this.shelves.library, LIBRARY, number, library);
      return library;
    });
  }

  /** The job that is stored for a set-up, by default the first. It builds nothing. */
  async job(name: string, top?: Side): Promise<Job> {
    await requireHead(this.project.storage.designs, name, "design");
    const { setups, first } = await this.#readSetups(name);
    const side = top ?? first;
    return (side && setups[side]?.job) ?? {};
  }

  /** The state of each stored set-up's program. It builds nothing. */
  async status(name: string): Promise<{
    revision: number;
    setups: { top: Side; status: ProgramStatus; madeFor?: number }[];
  }> {
    const head = await requireHead(this.project.storage.designs, name, "design");
    const [{ setups }, library] = await Promise.all([this.#readSetups(name), this.library()]);
    const states = Object.entries(setups).map(async ([top, stored]) => ({
      top: top as Side,
      status: await statusOf(stored, head, library),
      madeFor: stored.program?.revision,
    }));
    return { revision: head.revision, setups: await Promise.all(states) };
  }

  async #open(name: string, { top: asked, expectedRevision, signal, onProgress }: SetupOptions) {
    const { head, built } = await this.project.open(name, { signal, onProgress });
    if (head.revision !== (expectedRevision ?? head.revision))
      throw new DatumkitError(
        "conflict",
        `"${name}" is at revision ${head.revision}, not ${expectedRevision}.`,
        { hint: "Nothing was changed. Inspect the design, then try again." },
      );
    const [{ number, setups, first }, library] = await Promise.all([
      this.#readSetups(name),
      this.library(),
    ]);
    const top = asked ?? first;
    const stored: StoredSetup = (top && setups[top]) ?? { job: top ? { top } : {}, seen: {} };
    const options = {
      library,
      signal,
      onProgress,
      revision: head.revision,
      earlier: Object.keys(stored.seen),
    };
    const save = (side: Side, next: StoredSetup) => {
      if (signal?.aborted) throw abortError(signal);
      return writeRecord(this.shelves.jobs, name, number, { setups: { ...setups, [side]: next } });
    };
    return { head, built, stored, options, save, isFirst: top === (first ?? top) };
  }

  /** Works a set-up out from its stored job. */
  async setup(name: string, which: SetupOptions = {}): Promise<OpenSetup> {
    const { built, stored, options } = await this.#open(name, which);
    const setup = await prepareSetup(built, { ...options, job: stored.job });
    return {
      setup,
      job: stored.job,
      revision: options.revision,
      moved: await movedOf(setup, stored),
    };
  }

  /** Changes a job: all of the edits, or none. */
  edit(name: string, edits: readonly JobEdit[], which: SetupOptions = {}): Promise<OpenSetup> {
    return this.#writes.run(async () => {
      const { built, stored, options, save } = await this.#open(name, which);
      const suggested = async (job: Job) =>
        (await prepareSetup(built, { ...options, job })).tasks.map(({ operation }) => operation);
      const edited = await applyJobEdits(stored.job, edits, suggested);
      const earlier = options.earlier.filter((id) => !edited.touched.has(id));
      const setup = await prepareSetup(built, { ...options, job: edited.job, earlier });
      const job = { ...edited.job, top: setup.relief.side };
      const looks = setup.tasks
        .filter(({ operation }) => job.operations && "features" in operation)
        .map(async (task) => {
          const { id } = task.operation;
          const isKept = !edited.touched.has(id) && Object.hasOwn(stored.seen, id);
          return [id, isKept ? stored.seen[id] : await lookOf(setup, task)];
        });
      const next = { ...stored, job, seen: Object.fromEntries(await Promise.all(looks)) };
      await save(job.top, next);
      return { setup, job, revision: options.revision, moved: await movedOf(setup, next) };
    }, which.signal);
  }

  async #make(name: string, which: SetupOptions, simulates: boolean) {
    const { head, built, stored, options, save, isFirst } = await this.#open(name, which);
    const known =
      this.#last?.basis === (await basisOf(head, stored.job, options.library))
        ? this.#last.program
        : undefined;
    let program = known ?? (await generateProgram(built, { ...options, job: stored.job }));
    const moved = await movedOf(program.setup, stored);
    if (moved.length > 0)
      throw fault(
        "operation-moved",
        `The design has changed under ${listed(moved)}.`,
        'Look at the features again, then update each operation, or set "operations" to null to have them chosen anew.',
      );
    if (simulates && !("simulation" in program)) program = await verifyProgram(program, options);
    const job = { ...stored.job, top: program.setup.relief.side };
    const basis = await basisOf(head, job, options.library);
    const { hash } = program;
    const isSame = stored.program?.basis === basis && stored.program.hash === hash;
    const wasVerified = isSame && stored.program?.isVerified === true;
    const isVerified = "ok" in program ? program.ok === true : wasVerified;
    if (!isSame || isVerified !== wasVerified) {
      await this.shelves.jobs.putBlob(hash, new TextEncoder().encode(program.gcode));
      await save(job.top, {
        ...stored,
        job,
        program: { hash, basis, revision: head.revision, isVerified },
      });
    }
    this.#last = { basis, program };
    return { program, isFirst };
  }

  /** Generates a set-up's program, and stores it as a draft. */
  generate(name: string, which: SetupOptions = {}): Promise<Draft> {
    return this.#writes.run(
      async () => (await this.#make(name, which, false)).program,
      which.signal,
    );
  }

  /** Generates a set-up's program and simulates it. It is stored as verified only if it passes. */
  verify(name: string, which: SetupOptions = {}): Promise<Checked> {
    return this.#writes.run(
      async () => (await this.#make(name, which, true)).program as Checked,
      which.signal,
    );
  }

  /**
   * Writes a verified program inside the project, with its picture and set-up sheet. A draft or a
   * stale one is refused, unless `regenerate` has it made and simulated first.
   */
  release(
    name: string,
    {
      path,
      regenerate = false,
      ...which
    }: SetupOptions & { path?: string; regenerate?: boolean } = {},
  ): Promise<{ program: Checked; files: string[] }> {
    return this.#writes.run(async () => {
      if (path !== undefined && !EXTENSIONS.test(path))
        throw invalid(
          `The path "${path}" does not suit G-code.`,
          "End it in .ngc, .nc, .gcode or .tap.",
        );
      const { status = "none" } =
        (await this.status(name)).setups.find(({ top }) => top === (which.top ?? top)) ?? {};
      if (status !== "verified" && !regenerate)
        throw fault(
          "not-verified",
          status === "none"
            ? "There is no program yet."
            : `The program is ${status === "draft" ? "a draft" : "stale"}.`,
          "Verify it first.",
        );
      const { program, isFirst } = (await this.#make(name, which, true)) as {
        program: Checked;
        isFirst: boolean;
      };
      if (!program.ok) throw new Fault(program.diagnostics);
      const usual = isFirst
        ? `${name}.ngc`
        : `${name}.${program.setup.relief.side.replace("-", "minus-")}.ngc`;
      const outputs = await releaseFiles(program, path ?? usual);
      if (which.signal?.aborted) throw abortError(which.signal);
      return { program, files: await this.project.storage.writeFiles(outputs) };
    }, which.signal);
  }
}
