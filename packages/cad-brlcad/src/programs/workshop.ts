import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Queue, type WorkOptions } from "@datumkit/core";
import { Mged } from "../transport/mged.js";
import { expectDone, type Transport } from "../transport/transport.js";
import { inScratch, Programs } from "./programs.js";

/** The programs, and one MGED that stays running and works on copies of databases. */
export class Workshop extends Programs {
  readonly #mged = new Mged(this);
  readonly #queue = new Queue();

  /** Has BRL-CAD make a database of a text one. */
  async compile(text: string, work: WorkOptions): Promise<Uint8Array> {
    const run = { ...work, files: { "model.asc": text }, output: "model.g" };
    return (await this.run("asc2g", ["model.asc", "model.g"], run)).file;
  }

  /** Opens a copy of a database for a job, and gives the job's answer and the bytes that it left. */
  withCopy<Value>(
    bytes: Uint8Array,
    job: (mged: Transport) => Promise<Value>,
    work: WorkOptions,
  ): Promise<{ value: Value; bytes: Uint8Array }> {
    const mged = this.#mged;
    const inFolder = async (folder: string) => {
      const path = join(folder, "model.g");
      await writeFile(path, bytes);
      try {
        expectDone(await mged.send(["opendb", path], work));
        const value = await job(mged);
        if (mged.isRunning) expectDone(await mged.send(["closedb"], work));
        return { value, bytes: await readFile(path) };
      } catch (error) {
        await mged.close();
        throw error;
      }
    };
    return this.#queue.run(() => inScratch(inFolder), work.signal);
  }

  /** The bytes of a database after some commands, each of which must succeed. */
  async apply(bytes: Uint8Array, commands: readonly string[][], work: WorkOptions) {
    const job = async (mged: Transport) => {
      for (const words of commands) expectDone(await mged.send(words, work));
    };
    return (await this.withCopy(bytes, job, work)).bytes;
  }

  /** What MGED answers to a command that needs no database. */
  ask(words: readonly string[], work: WorkOptions): Promise<string> {
    return this.#queue.run(async () => expectDone(await this.#mged.send(words, work)), work.signal);
  }

  close(): Promise<void> {
    return this.#mged.close();
  }
}
