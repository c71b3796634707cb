import { basename, resolve } from "node:path";
import { fault, invalid } from "@datumkit/cad/engine";
import { folderStorage } from "@datumkit/cad/node";
import { answering, liveReader, measuring, viewing } from "@datumkit/cad/toolkit";
import { DatumkitError, type ToolResult } from "@datumkit/core";
import { homeOf } from "@datumkit/core/node";
import { USUAL_TIMEOUT_MS } from "../bridge/channel.js";
import { freecad } from "../engine/engine.js";
import { LiveDesk } from "../live/live-desk.js";
import { FreecadProcess, type ProcessOptions } from "../process/freecad-process.js";
import { describeDocument, type Question } from "./describe.js";
import { applyEdits, concluded, type DocumentEdit, parseEdits, titleOf } from "./edits.js";
import { type DocumentExport, exportDocument } from "./export.js";
import { FileDesk } from "./file-desk.js";
import { builtOf, needsHistory } from "./measuring.js";
import type { Desk, Found, Target, Work } from "./open-document.js";
import { runScript, vet } from "./python.js";

/** Where documents are, and which FreeCAD edits them. */
export interface DocumentsOptions extends ProcessOptions {
  /** The folder that files must be in. */
  dir: string;
  /** Where working copies and backups go. Defaults to the user's settings folder. */
  home?: string;
  /** Lets `gui:` paths reach a running FreeCAD that has the add-on. */
  live?: boolean;
}

/** A script, and what must hold after it. */
export interface Script {
  code: string;
  requirements?: Record<string, unknown>[];
  /** That a person has read it. Without a sandbox, and in a running FreeCAD, nothing else lets it run. */
  isApproved?: boolean;
}

/** Whether a path names a document of a running FreeCAD. */
export const isLive = (path: string) => path.startsWith("gui:");

/** Whatever stops a job becomes a result too, which vouches that nothing was changed. */
export function resultOf(
  { path }: Partial<Target>,
  job: () => Promise<Found>,
): Promise<ToolResult> {
  return answering({ path }, job);
}

/** People's own FreeCAD documents. Edits go to a working copy, each as one checked transaction, and only `save` touches a file. */
export class FreecadDocuments {
  readonly #process: FreecadProcess;
  readonly #spare: FreecadProcess;
  readonly #files: FileDesk;
  readonly #engine;
  readonly #storage;
  /** The running FreeCAD, if that may be reached. */
  readonly live?: LiveDesk;

  constructor(private readonly options: DocumentsOptions) {
    const { dir, home = homeOf(), live, timeoutMs } = options;
    this.#process = new FreecadProcess(options);
    this.#engine = freecad(options);
    this.#spare = new FreecadProcess(options);
    const reader = new FileDesk(this.#spare, { dir, home }, this.#engine);
    this.#files = new FileDesk(this.#process, { dir, home }, this.#engine, reader);
    this.#storage = folderStorage(resolve(dir));
    this.live = live ? new LiveDesk(home, this.#engine, timeoutMs) : undefined;
  }

  /** Whether scripts on files run in bubblewrap. It is false too where there is no FreeCAD. */
  get isSandboxed(): boolean {
    try {
      return this.#process.isSandboxed;
    } catch (error) {
      if (error instanceof DatumkitError) return false;
      throw error;
    }
  }

  /** Of the FreeCAD that edits files, while there is one. */
  get pid(): number | undefined {
    return this.#process.pid;
  }

  #deskOf({ path }: Target): Desk {
    if (!isLive(path)) return this.#files;
    if (this.live) return this.live;
    throw new DatumkitError("config", "The running FreeCAD is not switched on here.", {
      hint: 'Use the pack "freecad-live", or name a file.',
    });
  }

  #copyOf(target: Target) {
    if (isLive(target.path))
      throw invalid(
        "A document in the running FreeCAD is saved and restored there.",
        "Ask the user to save it.",
      );
    return this.#files.copyOf(target);
  }

  /** Describes a document, one of its objects, or a page of a list. */
  inspect(target: Target, question: Question = {}, work: Work = {}): Promise<ToolResult> {
    return resultOf(target, () =>
      this.#deskOf(target).read(target, work, (document) =>
        describeDocument(document, question, work),
      ),
    );
  }

  /** Measures a distance, an angle or a section, as `cad_measure` does. */
  measure(
    target: Target,
    asked: Parameters<typeof measuring.answer>[1],
    work: Work = {},
  ): Promise<ToolResult> {
    return resultOf(target, () =>
      this.#deskOf(target).read(target, work, async (document) =>
        measuring.answer(
          await builtOf(document, { isTraced: needsHistory(asked) }, work),
          asked,
          work,
        ),
      ),
    );
  }

  /** Draws the final solids, as `cad_view` does. It needs no display. */
  view(
    target: Target,
    asked: Parameters<typeof viewing.answer>[1] = {},
    work: Work = {},
  ): Promise<ToolResult> {
    const isTraced = asked.labels === true || needsHistory(asked);
    return resultOf(target, () =>
      this.#deskOf(target).read(target, work, async (document) =>
        viewing.answer(await builtOf(document, { isTraced }, work), asked, work),
      ),
    );
  }

  /** Makes all of the edits, or none. */
  edit(target: Target, given: readonly DocumentEdit[], work: Work = {}): Promise<ToolResult> {
    return resultOf(target, async () => {
      const edits = parseEdits(given);
      const namesEdges = edits.some(
        (edit) => edit.action === "add" && /^(fillet|chamfer|shell)$/.test(String(edit.feature.op)),
      );
      const title = titleOf(edits);
      return this.#deskOf(target).change(target, { title, namesEdges }, work, (document, before) =>
        applyEdits(document, before, edits, liveReader(this.#storage), work),
      );
    });
  }

  /** Runs Python on a document, as one transaction that is checked like an edit. */
  python(
    target: Target,
    { code, requirements = [], isApproved }: Script,
    work: Work = {},
  ): Promise<ToolResult> {
    return resultOf(target, async () => {
      const hasGui = isLive(target.path);
      if (!isApproved && (hasGui || !this.#process.isSandboxed)) {
        const hint = hasGui
          ? "Have a person approve it."
          : "Install bubblewrap, or have a person approve it.";
        throw fault("denied", "No sandbox would hold this script.", hint);
      }
      const seconds = hasGui
        ? (work.timeoutMs ?? this.options.timeoutMs ?? USUAL_TIMEOUT_MS) / 1000
        : undefined;
      return this.#deskOf(target).change(
        target,
        { title: "script" },
        work,
        async (document, before) => {
          const { setsShape } = await vet(document.bench.ask, code, hasGui);
          const output = await runScript(document.bench, code, seconds);
          if (requirements.length === 0 && !(await document.bench.tell("has_changed", {})))
            return { output, message: "It changed nothing." };
          const found = await concluded(document, before, requirements, work);
          if (
            !setsShape ||
            found.created ||
            found.bodies.some(({ change }) => Math.abs(change) > 1e-9)
          )
            return { output, ...found };
          throw fault(
            "no-effect",
            "It sets a Shape, but no solid has changed.",
            "A recompute overwrites the shape of a body or a feature. Add a feature instead.",
          );
        },
      );
    });
  }

  /** Starts an empty document, whose file is made when it is saved. */
  create(target: Target, work: Work = {}): Promise<ToolResult> {
    return resultOf(target, () =>
      isLive(target.path)
        ? (this.#deskOf(target) as LiveDesk).create(target, work)
        : this.#files.create(target, work),
    );
  }

  /** Goes back some edits. */
  undo(target: Target, steps = 1, work: Work = {}): Promise<ToolResult> {
    return resultOf(target, () => this.#deskOf(target).undo(target, steps, work));
  }

  /** Replaces the file after a backup, or writes the new file `to`. If the file has changed outside, that is a conflict. */
  save(target: Target, to?: string): Promise<ToolResult> {
    return resultOf(target, async () => {
      const copy = await this.#copyOf(target);
      if (to !== undefined)
        return { ...copy.standing, files: [await copy.saveAs(to, this.options.dir)] };
      const { copy: saved, backup } = await copy.save();
      return { ...saved.standing, files: [copy.path], backup: backup && basename(backup) };
    });
  }

  /** Takes the file as it is now. Undo brings the edits back. */
  reload(target: Target): Promise<ToolResult> {
    return resultOf(target, async () => (await (await this.#copyOf(target)).reload()).standing);
  }

  /** Goes back to a backup, by default the newest, as an edit that is not yet saved. */
  restore(target: Target, backup?: string): Promise<ToolResult> {
    return resultOf(target, async () => {
      const copy = await this.#copyOf(target);
      const backups = await copy.backups();
      const restored = backup ?? backups[0] ?? "";
      return { ...(await copy.restore(restored)).standing, restored, backups };
    });
  }

  /** Writes the final solids to a file with its receipt. One that is broken is refused. */
  export(target: Target, asked: DocumentExport, work: Work = {}): Promise<ToolResult> {
    return resultOf(target, () =>
      this.#deskOf(target).read(target, work, (document) =>
        exportDocument(document, asked, this.#storage, work),
      ),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.#process.stop(), this.#spare.stop(), this.#engine.close()]);
  }
}
