import { type Engine, invalid, suggest } from "@datumkit/cad/engine";
import { DatumkitError, Queue } from "@datumkit/core";
import { type Ask, USUAL_TIMEOUT_MS } from "../bridge/channel.js";
import {
  type Desk,
  type Found,
  OpenDocument,
  type Target,
  type Work,
} from "../documents/open-document.js";
import { Bench } from "../tree/bench.js";
import { present } from "../tree/finish.js";
import { visit } from "./connection.js";
import type { LiveDocument, LiveRequests } from "./protocol.js";

/** Starts the title of each undo step of ours. */
const MARK = "datumkit: ";
/** A script is stopped at its deadline from inside, and the connection waits this much longer to hear of it. */
const GRACE_MS = 5000;

/** A way to ask the running FreeCAD. */
export type LiveAsk = Ask<LiveRequests>;

async function documentAt(ask: LiveAsk, { path, expectedRevision }: Target): Promise<LiveDocument> {
  if (expectedRevision !== undefined)
    throw invalid(
      "A document in the running FreeCAD has no revisions.",
      'Leave out "expectedRevision".',
    );
  const all = await ask("list_documents", {});
  const wanted = path.slice("gui:".length);
  const labelled = all.filter(({ label }) => label === wanted);
  const found = labelled.length === 1 ? labelled[0] : all.find(({ name }) => name === wanted);
  if (found) return found;
  const hint = suggest(
    path,
    all.map(({ label }) => `gui:${label}`),
  );
  throw new DatumkitError("not-found", `The running FreeCAD has no one document "${wanted}".`, {
    hint,
  });
}

function expectFree({ label, isBusy }: LiveDocument): void {
  if (isBusy)
    throw new DatumkitError("conflict", `The user is in the middle of editing "${label}".`, {
      hint: "Nothing was changed. Ask them to finish, and try again.",
    });
}

/** The documents of a running FreeCAD. Each change is one step of its user's undo stack. */
export class LiveDesk implements Desk {
  readonly #queue = new Queue();

  constructor(
    private readonly home: string,
    private readonly engine: Engine,
    private readonly timeoutMs = USUAL_TIMEOUT_MS,
  ) {}

  /** Runs a job, while the GUI waits. */
  visit<Result>(work: Work, job: (ask: LiveAsk) => Promise<Result>): Promise<Result> {
    const timeoutMs = (work.timeoutMs ?? this.timeoutMs) + GRACE_MS;
    return this.#queue.run(() => visit(this.home, { ...work, timeoutMs }, job), work.signal);
  }

  /** The same, on one document. */
  on<Result>(
    target: Target,
    work: Work,
    job: (document: OpenDocument, ask: LiveAsk, found: LiveDocument) => Promise<Result>,
  ): Promise<Result> {
    return this.visit(work, async (ask) => {
      const found = await documentAt(ask, target);
      return job(
        new OpenDocument(new Bench(ask as Ask, found.name), `${found.label}.FCStd`, this.engine),
        ask,
        found,
      );
    });
  }

  /** Lists its documents. */
  async list(work: Work): Promise<Found> {
    const all = await this.visit(work, (ask) => ask("list_documents", {}));
    const isShared = (label: string) => all.filter((other) => other.label === label).length > 1;
    return {
      documents: all.map(({ name, label, file, isActive }) => ({
        path: `gui:${isShared(label) ? name : label}`,
        file: file || undefined,
        active: isActive,
      })),
    };
  }

  async create({ path }: Target, work: Work): Promise<Found> {
    const label = path.slice("gui:".length);
    return this.visit(work, async (ask) => {
      if (
        label &&
        (await ask("list_documents", {})).every((one) => one.label !== label && one.name !== label)
      )
        return { path: `gui:${await ask("new_document", { label })}` };
      throw new DatumkitError("conflict", `"${label}" is taken, or is no name.`, {
        hint: "Choose another.",
      });
    });
  }

  read: Desk["read"] = (target, work, job) =>
    this.on(target, work, async (document) => {
      await document.survey();
      return job(document);
    });

  change: Desk["change"] = (target, { title }, work, job) =>
    this.on(target, work, async (document, ask, found) => {
      expectFree(found);
      const { bench } = document;
      const before = await bench.tell("begin", { title: MARK + title });
      document.facts = before;
      const result = await job(document, before);
      await present(bench, before, {
        imitate: async (name, model) =>
          void (await ask("imitate", { document: found.name, name, model })),
      });
      await bench.tell("commit", {});
      return result;
    });

  undo: Desk["undo"] = (target, steps, work) =>
    this.on(target, work, async (_document, ask, found) => {
      expectFree(found);
      const undone = found.undo.slice(0, steps);
      if (undone.length < steps || !undone.every((title) => title.startsWith(MARK)))
        throw invalid(
          "That would go past the edits made from here, into the user's own.",
          "Undo fewer, or ask the user.",
        );
      await ask("undo", { document: found.name, steps });
      return { undone };
    });
}
