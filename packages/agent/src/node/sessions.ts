import { type FileHandle, lstat, open, readFile, rm, truncate } from "node:fs/promises";
import { join } from "node:path";
import { DatumkitError, messageOf, Queue } from "@datumkit/core";
import { ifPresent, writeDurably } from "@datumkit/core/node";
import { problemIn } from "../documents.js";
import { withoutSecrets } from "../secrets.js";
import { type Entry, Session, type SessionLog } from "../session/session.js";
import { makePrivateFolder, namesIn } from "./files.js";
import { expectJson, expectKnownFormat } from "./json-file.js";
import { lock } from "./lock.js";

const HEAD = '{"format":1,"type":"session"}\n';
const NEWLINE = 0x0a;

/** A stored session, as a list shows it. */
export interface SessionSummary {
  id: string;
  title: string;
  /** When it last changed, in ISO 8601. */
  updated: string;
}

/** Sessions that outlast the process. Close each one that you create or open. */
export interface SessionStore {
  /** A new session. Nothing is stored until it has an entry. An id is letters, digits, `_` and `-`. */
  create(id?: string): Session;
  /** Opens one by its id or the start of it, or else the latest. One process can have it at a time. */
  open(id?: string): Promise<Session>;
  /** Newest first. */
  list(): Promise<SessionSummary[]>;
  remove(id: string): Promise<void>;
}

async function claim(path: string, id: string): Promise<() => Promise<void>> {
  const release = await lock(path);
  if (release) return release;
  throw new DatumkitError("conflict", `The session ${id} is in use.`, {
    hint: `Close it where it is open. If it is open nowhere, delete ${path}.lock.`,
  });
}

class FileLog implements SessionLog {
  readonly #queue = new Queue();
  #file: FileHandle | undefined;
  #isClosed = false;
  /** The length of its whole entries. */
  size = 0;
  release: (() => Promise<void>) | undefined;

  constructor(
    readonly id: string,
    readonly folder: string,
    readonly secrets: readonly string[],
  ) {}

  get path(): string {
    return join(this.folder, `${this.id}.jsonl`);
  }

  append(entry: Entry): Promise<void> {
    const json = JSON.stringify(entry, (key, value) => withoutSecrets(key, value, this.secrets));
    const line = Buffer.from(`${json}\n`);
    return this.#queue.run(async () => {
      try {
        this.#file ??= await this.#open();
        await this.#file.appendFile(line);
        await this.#file.datasync();
        this.size += line.length;
      } catch (cause) {
        // Opening it again cuts off whatever part of the line was written.
        await this.#file?.close().catch(() => {});
        this.#file = undefined;
        throw new DatumkitError(
          "storage",
          `${this.path} could not be written: ${messageOf(cause)}`,
          {
            hint: "Check the folder's permissions and the free space.",
            cause,
          },
        );
      }
    });
  }

  close(): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#isClosed) return;
      this.#isClosed = true;
      await this.#file?.close();
      this.#file = undefined;
      await this.release?.();
    });
  }

  async #open(): Promise<FileHandle> {
    if (this.#isClosed) throw new Error("The session is closed.");
    if (this.size === 0) {
      await makePrivateFolder(this.folder);
      this.release ??= await claim(this.path, this.id);
      if (!(await writeDurably(this.path, HEAD, "create", { ownerOnly: true })))
        throw new Error("It exists.");
      this.size = HEAD.length;
    }
    await truncate(this.path, this.size);
    return open(this.path, "a");
  }
}

/** Replays a log. A last line without its end was never acknowledged, so it does not count. */
async function replay(log: FileLog): Promise<Session> {
  const bytes = await readFile(log.path);
  let line = 0;
  function* entries(): Generator<Entry> {
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, log.size)) {
      line++;
      const value = expectJson(new TextDecoder().decode(bytes.subarray(log.size, end)));
      log.size = end + 1;
      if (line === 1) expectKnownFormat(value);
      else yield value as Entry;
    }
    if (line === 0) throw new Error("It is no session.");
  }
  try {
    return new Session(entries(), log);
  } catch (cause) {
    throw new DatumkitError("storage", problemIn(`${log.path}, line ${line}`, cause), {
      hint: "The file was left as it is. Delete from that line on to keep what came before.",
      cause,
    });
  }
}

async function titleIn(path: string): Promise<string> {
  const bytes = (await ifPresent(readFile(path))) ?? Buffer.of();
  const start = bytes.lastIndexOf('\n{"type":"title"') + 1;
  try {
    return JSON.parse(bytes.toString("utf8", start, bytes.indexOf(NEWLINE, start))).title ?? "";
  } catch {
    return "";
  }
}

/** Keeps each session as an append-only JSONL file. `secrets` are blanked in what is stored. */
export function folderSessions(folder: string, secrets: readonly string[] = []): SessionStore {
  const pathOf = (id: string) => join(folder, `${id}.jsonl`);

  async function stored(start = ""): Promise<{ id: string; time: Date }[]> {
    const found = [];
    for (const name of await namesIn(folder)) {
      if (!name.startsWith(start)) continue;
      const id = /^([\w-]+)\.jsonl$/.exec(name)?.[1];
      const entry = await ifPresent(lstat(join(folder, name)));
      if (id && entry?.isFile()) found.push({ id, time: entry.mtime });
    }
    return found.sort((first, second) => second.time.getTime() - first.time.getTime());
  }

  async function find(start: string | undefined): Promise<string> {
    const ids = (await stored(start)).map(({ id }) => id);
    const [id] = ids;
    if (id && (start === undefined || (start && ids.length === 1))) return id;
    const problem = id
      ? `Several sessions start with "${start}"`
      : `There is no session${start ? ` "${start}"` : ""}`;
    throw new DatumkitError("not-found", `${problem} in ${folder}.`, {
      hint: "List the sessions for their ids.",
    });
  }

  return {
    create(id = crypto.randomUUID().slice(-12)) {
      if (/^[\w-]{1,100}$/.test(id)) return new Session([], new FileLog(id, folder, secrets));
      throw new DatumkitError("invalid-input", "That cannot be the id of a session.", {
        hint: "Use up to 100 letters, digits, underscores and hyphens.",
      });
    },
    async open(start) {
      const log = new FileLog(await find(start), folder, secrets);
      log.release = await claim(log.path, log.id);
      return replay(log).catch(async (error) => {
        await log.close();
        throw error;
      });
    },
    async list() {
      const summaries: SessionSummary[] = [];
      for (const { id, time } of await stored()) {
        summaries.push({ id, title: await titleIn(pathOf(id)), updated: time.toISOString() });
      }
      return summaries;
    },
    async remove(start) {
      const id = await find(start);
      const release = await claim(pathOf(id), id);
      await rm(pathOf(id)).finally(release);
    },
  };
}
