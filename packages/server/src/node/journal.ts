import { type FileHandle, open, stat } from "node:fs/promises";
import { DatumkitError, messageOf } from "@datumkit/core";
import { ifPresent, writeDurably } from "@datumkit/core/node";
import type { Journal } from "../stores/stores.js";

const HEAD = '{"format":1,"type":"events"}\n';
const NEWLINE = 0x0a;
/** About how much is read at a time, and so how much a slow reader holds. */
const PAGE_BYTES = 2 ** 16;
const SCAN_BYTES = 2 ** 18;

/** Where a page starts: after how many lines, and at which byte. */
interface Mark {
  lines: number;
  offset: number;
}

/** A journal in a file of lines. Only a mark for each page stays in memory. */
class FileJournal implements Journal {
  readonly #marks: Mark[] = [{ lines: 0, offset: HEAD.length }];
  #end: Mark = { lines: 0, offset: HEAD.length };

  constructor(
    private readonly path: string,
    private readonly file: FileHandle,
  ) {}

  /** Finds the pages. A last line without its end was never acknowledged, so it is cut off. */
  async scan(): Promise<void> {
    const head = await this.#bytes(0, HEAD.length);
    if (head.toString() !== HEAD) throw new Error("It is damaged, or needs a newer datumkit.");
    const { size } = await this.file.stat();
    for (let offset = HEAD.length; offset < size; offset += SCAN_BYTES)
      this.#count(await this.#bytes(offset, SCAN_BYTES), offset);
    if (size > this.#end.offset) await this.file.truncate(this.#end.offset);
  }

  #count(bytes: Buffer, offset: number): void {
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
      this.#end = { lines: this.#end.lines + 1, offset: offset + at + 1 };
      if (this.#end.offset - (this.#marks.at(-1) as Mark).offset >= PAGE_BYTES)
        this.#marks.push(this.#end);
    }
  }

  async #bytes(position: number, length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await this.file.read(
      Buffer.allocUnsafe(length),
      0,
      length,
      position,
    );
    return buffer.subarray(0, bytesRead);
  }

  async append(lines: readonly string[], flush: boolean): Promise<void> {
    const bytes = Buffer.from(`${lines.join("\n")}\n`);
    try {
      await this.file.appendFile(bytes);
      if (flush) await this.file.datasync();
    } catch (cause) {
      await this.file.truncate(this.#end.offset).catch(() => {});
      throw failure(this.path, "written", cause);
    }
    this.#count(bytes, this.#end.offset);
  }

  async read(skipped: number): Promise<string[]> {
    const page = this.#marks.findLastIndex(({ lines }) => lines <= skipped);
    const [from, to = this.#end] = this.#marks.slice(page, page + 2) as [Mark, Mark?];
    const bytes = await this.#bytes(from.offset, to.offset - from.offset);
    return bytes
      .toString()
      .split("\n")
      .slice(skipped - from.lines, -1);
  }

  close(): Promise<void> {
    return this.file.close();
  }
}

function failure(path: string, verb: string, cause: unknown): DatumkitError {
  return new DatumkitError("storage", `${path} could not be ${verb}: ${messageOf(cause)}`, {
    hint: "Check the file, its folder's permissions and the free space.",
    cause,
  });
}

/** Opens a journal's file, and makes it if it is not there. */
export async function openJournal(path: string): Promise<Journal> {
  if (!(await ifPresent(stat(path)))) await writeDurably(path, HEAD, "create", { ownerOnly: true });
  const journal = new FileJournal(path, await open(path, "a+"));
  try {
    await journal.scan();
    return journal;
  } catch (cause) {
    await journal.close();
    throw failure(path, "read", cause);
  }
}
