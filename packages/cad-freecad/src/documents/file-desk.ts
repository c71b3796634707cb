import { basename } from "node:path";
import { type Engine, invalid } from "@datumkit/cad/engine";
import { type CopyOptions, WorkingCopy } from "@datumkit/cad/node";
import { DatumkitError } from "@datumkit/core";
import type { FreecadProcess, Turn } from "../process/freecad-process.js";
import { Bench } from "../tree/bench.js";
import { present } from "../tree/finish.js";
import { type Desk, type Found, OpenDocument, type Target, type Work } from "./open-document.js";
import { load } from "./read.js";
import { expectWhole, unhashed } from "./readiness.js";
import { ViewData } from "./view.js";

interface Current {
  life: Turn["life"];
  hash: string;
  document: OpenDocument;
  view: ViewData;
  /** Whether it is known that saving it here loses nothing. */
  isWhole: boolean;
}

/**
 * People's files, in a FreeCAD with no GUI. It has one document open at a time, so that nothing can
 * reach another, and takes a change back by opening the last stored bytes again.
 */
export class FileDesk implements Desk {
  #current?: Current;
  #changing = 0;

  constructor(
    private readonly process: FreecadProcess,
    private readonly place: CopyOptions,
    private readonly engine: Engine,
    /** Answers questions while this one is busy with a change, which may take until its deadline. */
    private readonly spare?: FileDesk,
  ) {}

  /** A file's working copy. `blank` makes the bytes of one that does not exist. */
  async copyOf(
    { path, expectedRevision }: Target,
    blank?: () => Promise<Uint8Array>,
  ): Promise<WorkingCopy> {
    if (!/\.fcstd$/i.test(path))
      throw invalid(
        `"${path}" is not named as a FreeCAD document.`,
        "End it in .FCStd. A STEP file goes into one by an import.",
      );
    const copy = await WorkingCopy.open(path, { ...this.place, blank }).catch((error) => {
      if (error.code !== "not-found") throw error;
      throw new DatumkitError("not-found", error.message, {
        hint: "Check its path and letter case, or create it first.",
      });
    });
    copy.expectRevision(expectedRevision);
    return copy;
  }

  /** Starts an empty document. Its file is made when it is saved. */
  async create({ path }: Target, work: Work): Promise<Found> {
    let isNew = false;
    const copy = await this.copyOf({ path }, () =>
      this.process.run(async ({ ask }) => {
        isNew = true;
        const document = await ask("open_document", { label: basename(path).slice(0, -6) });
        const data = await ask("save_document", {
          document,
          entries: new ViewData().entriesFor([]),
        });
        await ask("close_document", { document });
        return Buffer.from(data, "base64");
      }, work),
    );
    if (!isNew)
      throw new DatumkitError("conflict", `${path} exists.`, {
        hint: "It was left as it is. Edit it, or choose another path.",
      });
    return (await copy.commit(copy.bytes, "create")).standing;
  }

  async #close({ ask, life }: Turn): Promise<void> {
    const current = this.#current;
    this.#current = undefined;
    if (current?.life === life)
      await ask("close_document", { document: current.document.bench.document });
  }

  async #open(turn: Turn, copy: WorkingCopy): Promise<Current> {
    const { ask, life } = turn;
    if (
      this.#current?.life !== life ||
      this.#current.hash !== copy.hash ||
      this.#current.document.name !== copy.name
    ) {
      await this.#close(turn);
      const { bench, view, facts } = await load(ask, copy);
      this.#current = {
        life,
        hash: copy.hash,
        document: new OpenDocument(bench, copy.name, this.engine),
        view,
        isWhole: false,
      };
      this.#current.document.facts = facts;
    }
    const { document } = this.#current;
    document.bench = new Bench(ask, document.bench.document);
    return this.#current;
  }

  read: Desk["read"] = (target, work, job) =>
    this.#changing > 0 && this.spare
      ? this.spare.read(target, work, job)
      : this.process.run(async (turn) => {
          const copy = await this.copyOf(target);
          return { ...copy.standing, ...(await job((await this.#open(turn, copy)).document)) };
        }, work);

  change: Desk["change"] = (...inputs) => {
    this.#changing++;
    return this.#change(...inputs).finally(() => this.#changing--);
  };

  async #ready(turn: Turn, copy: WorkingCopy, namesEdges = false): Promise<Current> {
    const current = await this.#open(turn, copy);
    if (!current.isWhole) await expectWhole(copy, current.document, turn.life.version);
    current.isWhole = true;
    // Until the change is stored, what FreeCAD holds is not any revision.
    current.hash = "";
    return !namesEdges || (await unhashed(current.document)) ? current : this.#ready(turn, copy);
  }

  #change: Desk["change"] = (target, { title, namesEdges }, work, job) =>
    this.process.run(async (turn) => {
      const copy = await this.copyOf(target);
      const current = await this.#ready(turn, copy, namesEdges);
      const { document, view } = current;
      const { bench } = document;
      const before = await bench.tell("begin", { title });
      document.facts = before;
      const found = await job(document, before);
      let next = copy;
      if (await bench.tell("has_changed", {})) {
        document.facts = await present(bench, before, view);
        const bytes = Buffer.from(
          await bench.tell("save_document", { entries: view.entriesFor(document.facts) }),
          "base64",
        );
        await bench.tell("commit", {});
        next = await copy.commit(bytes, title);
      } else {
        await bench.tell("commit", {});
      }
      current.hash = next.hash;
      return { ...next.standing, ...found };
    }, work);

  undo: Desk["undo"] = async (target, steps) => {
    const copy = await this.copyOf(target);
    return {
      ...(await copy.undo(steps)).standing,
      undone: steps === 1 ? [copy.summary] : undefined,
    };
  };
}
