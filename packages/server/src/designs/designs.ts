import {
  type DesignResult,
  type Edit,
  exportWithReceipt,
  type Project,
  planDesign,
  type Receipt,
} from "@datumkit/cad";
import type { Written } from "@datumkit/cad/engine";
import { sceneOf, selectorOfPick } from "@datumkit/cad/scene";
import { exportPathOf } from "@datumkit/cad/toolkit";
import type { Side, Workshop } from "@datumkit/cam";
import { DatumkitError, type WorkOptions } from "@datumkit/core";
import { type ImportInput, importFiles } from "./importing.js";
import { type Milling, millingOf, movesOf } from "./milling.js";
import { type DesignView, type RevisionSummary, summaryOf, viewOf } from "./view.js";

/** A revision of a design, by default its latest. */
export interface Which {
  name: string;
  revision?: number;
}

/** A design that is to be changed. Unless it is at `expectedRevision`, that is a conflict. */
export interface Target {
  name: string;
  expectedRevision?: number;
}

/** A file that has passed the export gate. */
export interface Exported {
  fileName: string;
  bytes: Uint8Array;
  receipt: Receipt;
}

/**
 * What a person does with a project's designs. Inputs and results are plain data, so it can run in
 * another thread. Writes give their failures as results; the rest throw a `Fault` or a coded error.
 */
export class Designs {
  constructor(
    private readonly project: Project,
    private readonly workshop?: Workshop,
  ) {}

  /** The latest revision of each design, the last changed first. */
  async list(_input: object = {}): Promise<RevisionSummary[]> {
    const heads = await this.project.list();
    return heads.map(summaryOf).sort((one, other) => other.time.localeCompare(one.time));
  }

  /** A revision, built and checked. */
  async read({ name, revision }: Which, work: WorkOptions = {}): Promise<DesignView> {
    return viewOf(await this.project.open(name, { ...work, revision }));
  }

  /** A page of a design's revisions, newest first. */
  async revisions({
    name,
    ...page
  }: {
    name: string;
    offset?: number;
    limit?: number;
  }): Promise<RevisionSummary[]> {
    return (await this.project.revisions(name, page)).map(summaryOf);
  }

  /** Creates a design, or replaces the one of its name. Its requirements are the user's. */
  create(
    { design, expectedRevision }: { design: unknown; expectedRevision?: number },
    work: WorkOptions = {},
  ): Promise<DesignResult> {
    return this.project.create(design, { ...work, expectedRevision });
  }

  /** Makes a design of a STEP, STL or design file, or of a script. */
  import(input: ImportInput, work: WorkOptions = {}): Promise<DesignResult> {
    return importFiles(this.project, input, work);
  }

  /** Makes all of the edits as the user, or none. */
  edit(
    { name, edits, expectedRevision }: Target & { edits: readonly Edit[] },
    work: WorkOptions = {},
  ): Promise<DesignResult> {
    return this.project.edit(name, edits, { ...work, expectedRevision });
  }

  /** Undoes, redoes or restores, as a new revision. */
  revert(
    { name, to, expectedRevision }: Target & { to: "undo" | "redo" | number },
    work: WorkOptions = {},
  ): Promise<DesignResult> {
    return this.project.revert(name, to, { ...work, expectedRevision });
  }

  /** What the viewer draws. With `against`, it shows the material gained and lost since that revision. */
  async scene(
    { name, revision, against }: Which & { against?: number },
    work: WorkOptions = {},
  ): Promise<Uint8Array> {
    const { head, built } = await this.project.open(name, { ...work, revision });
    const before =
      against === undefined
        ? undefined
        : (await this.project.open(name, { ...work, revision: against })).built;
    return sceneOf(built, { ...work, revision: head.revision, before });
  }

  /** The scene with other values for some parameters. It is neither checked nor stored. */
  async preview(
    { name, revision, parameters }: Which & { parameters: Record<string, Written> },
    work: WorkOptions = {},
  ): Promise<Uint8Array> {
    const { head, sources } = await this.project.stored(name, revision);
    const plan = await planDesign(head.design, { sources, parameters });
    const part = await this.project.engine.build(plan.steps, { ...work, plan });
    return sceneOf({ plan, part }, work);
  }

  /** The selector that names a picked face or edge of a revision, and nothing else. */
  async selector(
    { name, revision, ...pick }: Required<Which> & { kind: "face" | "edge"; index: number },
    work: WorkOptions = {},
  ): ReturnType<typeof selectorOfPick> {
    const { built } = await this.project.open(name, { ...work, revision });
    return selectorOfPick(built, pick, work);
  }

  /** A file and its receipt, if no check stands in the way or a person's `override` says why it may. */
  async export(
    { name, revision, format, override }: Which & { format: string; override?: string },
    work: WorkOptions = {},
  ): Promise<Exported> {
    const { head, built } = await this.project.open(name, { ...work, revision });
    const path = exportPathOf(name, { format }, built.engine);
    const { outputs, receipt } = await exportWithReceipt(built, {
      ...work,
      format,
      path,
      override,
      revision: head.revision,
      relaxed: head.relaxed,
      owners: head.requirements.map(({ owner }) => owner),
    });
    return { fileName: path, bytes: outputs[0].bytes, receipt };
  }

  /** Plans a set-up's milling program, and simulates it. */
  async mill(
    { name, ...which }: Target & { top?: Side },
    work: WorkOptions = {},
  ): Promise<Milling> {
    return millingOf(await this.#workshop().verify(name, { ...work, ...which }));
  }

  /** The scene with a set-up's toolpaths. */
  async toolpaths(
    { name, ...which }: Target & { top?: Side },
    work: WorkOptions = {},
  ): Promise<Uint8Array> {
    const program = await this.#workshop().generate(name, { ...work, ...which });
    const { revision, setup } = program;
    return sceneOf(setup.built, { ...work, revision, toolpaths: movesOf(program) });
  }

  #workshop(): Workshop {
    if (this.workshop) return this.workshop;
    throw new DatumkitError("config", "This project was opened without milling.", {
      hint: "Pass a workshop.",
    });
  }
}
