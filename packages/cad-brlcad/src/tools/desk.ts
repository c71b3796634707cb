import {
  type Built,
  buildDesign,
  Fault,
  fromBuildSpec,
  isBuildSpec,
  type Project,
} from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { answering } from "@datumkit/cad/toolkit";
import type { ToolResult, WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Setting } from "../edits/draft.js";
import type { BrlcadEngine } from "../engine/engine.js";
import { FileStore } from "../stores/file.js";
import { type Live, LiveStore } from "../stores/live.js";
import { type Store, Uncertain } from "../stores/store.js";
import { standInOf } from "../transport/guarded.js";
import { Listener, type ListenerOptions } from "../transport/listener.js";

/** What the BRL-CAD tools work on. */
export interface BrlcadToolOptions {
  engine: BrlcadEngine;
  /** The folder that `.g` files must be in. */
  dir: string;
  /** Lets its designs be built into a database, and checked against one, by name. */
  project?: Project;
  /** Where working copies, backups and restore points go. Defaults to the user's settings folder. */
  home?: string;
  /** A running MGED, which a call with no `path` then works on. */
  listener?: ListenerOptions;
}

/** The fields by which a call names its database. */
export interface Target {
  path?: string;
  expectedRevision?: number;
}

/** The guard against writing over a change that the caller has not seen. */
export const expectedRevision = z.int().min(0).optional();

/** What the tools share: the engine, the designs and the databases. */
export class Desk implements Setting {
  readonly workshop;
  readonly reference;
  /** The schema of `path`. */
  readonly path;

  constructor(readonly options: BrlcadToolOptions) {
    this.workshop = options.engine.bench.workshop;
    this.reference = options.engine.bench.reference;
    const live = options.listener ? " Left out, the database in the running MGED." : "";
    this.path = z.string().optional().describe(`A .g file in the project.${live}`);
  }

  async design(given: unknown, work: WorkOptions): Promise<Built> {
    const { project } = this.options;
    const written = () => (isBuildSpec(given) ? fromBuildSpec(given) : given);
    const built =
      typeof given === "string" && project
        ? (await project.open(given, work)).built
        : await buildDesign(written(), { ...work, engine: this.reference });
    if (!built.ok) throw new Fault(built.diagnostics);
    return built;
  }

  async #open(
    { path, expectedRevision }: Target,
    creates: boolean,
    live: Live | undefined,
    work: WorkOptions,
  ) {
    const { dir, home } = this.options;
    if (live) return LiveStore.open(live, work);
    if (path === undefined) throw invalid('"path" is missing.', "Name a .g file in the project.");
    const store = await FileStore.open(
      path,
      { dir, home, maker: creates ? this.workshop : undefined },
      work,
    );
    store.copy.expectRevision(expectedRevision);
    return store;
  }

  /** Does a job on a database. Whatever stops it becomes a result too. */
  async on(
    target: Target & { creates?: boolean },
    work: WorkOptions,
    job: (store: Store) => Promise<Partial<ToolResult>>,
  ): Promise<Partial<ToolResult>> {
    const { path, creates = false } = target;
    const { listener, home } = this.options;
    // A listener may serve one client at a time, so a connection lasts one call.
    const live =
      listener && path === undefined
        ? { transport: new Listener(listener), standIn: standInOf(listener, home), home }
        : undefined;
    let store: Store | undefined;
    try {
      const result = await answering({ path }, async () => {
        store = await this.#open(target, creates, live, work);
        return job(store);
      });
      return { ...store?.standing, ...result };
    } catch (error) {
      if (!(error instanceof Uncertain)) throw error;
      const hint = "It was not sent again. Inspect the database, or restore it.";
      return { outcome: "uncertain", code: "engine", message: error.message, hint };
    } finally {
      await live?.transport.close();
    }
  }
}
