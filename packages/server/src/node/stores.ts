import { createHash } from "node:crypto";
import { appendFile, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { withoutSecrets } from "@datumkit/agent";
import { folderSessions, jsonStore, makePrivateFolder, readJson } from "@datumkit/agent/node";
import { DatumkitError } from "@datumkit/core";
import { ifPresent, writeDurably } from "@datumkit/core/node";
import { storedTokens } from "../bridge/tokens.js";
import { type SessionStore, type Stores, sessionRecord } from "../stores/stores.js";
import { openJournal } from "./journal.js";

const AT_ONCE = 32;

/** A file's name for any text, such as an id that a client has chosen. */
export const keyOf = (text: string) =>
  createHash("sha256").update(JSON.stringify(text)).digest("hex").slice(0, 40);

const isMissing = (error: unknown) => error instanceof DatumkitError && error.code === "not-found";

function sessionsIn(dir: string, secrets: readonly string[]): SessionStore {
  const conversations = folderSessions(join(dir, "conversations"), secrets);
  const recordPath = (key: string) => join(dir, "sessions", `${key}.json`);
  const eventsPath = (key: string) => join(dir, "events", `${key}.jsonl`);
  const read = async (key: string) =>
    (await ifPresent(stat(recordPath(key)))) && readJson(recordPath(key), sessionRecord);
  // Without its record nobody knows whose a session was, so a new one must not go on from it.
  async function setAside(key: string): Promise<void> {
    const held = await conversations
      .open(key)
      .catch((error) => (isMissing(error) ? undefined : Promise.reject(error)));
    for (const path of [join(dir, "conversations", `${key}.jsonl`), eventsPath(key)])
      await ifPresent(rename(path, `${path}.${Date.now()}.orphan`));
    await held?.close();
  }
  return {
    find: (sessionId) => read(keyOf(sessionId)),
    async list(account, projectId) {
      const names = (await ifPresent(readdir(join(dir, "sessions")))) ?? [];
      const keys = names.flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
      const summaryOf = async (key: string) => {
        // A damaged record hides no other session, and says what is wrong when it is opened.
        const record = await read(key).catch(() => undefined);
        const isWanted = record?.account === account && record.projectId === projectId;
        const events =
          isWanted &&
          ((await ifPresent(stat(eventsPath(key)))) ?? (await ifPresent(stat(recordPath(key)))));
        return record && events ? [{ ...record, updated: events.mtime.toISOString() }] : [];
      };
      const listed = [];
      while (keys.length > 0) listed.push(await Promise.all(keys.splice(-AT_ONCE).map(summaryOf)));
      return listed.flat(2);
    },
    async save(record) {
      await writeDurably(recordPath(keyOf(record.sessionId)), JSON.stringify(record), "replace", {
        ownerOnly: true,
      });
    },
    async open(sessionId) {
      const key = keyOf(sessionId);
      await makePrivateFolder(dir);
      if (!(await ifPresent(stat(recordPath(key))))) await setAside(key);
      const session = await conversations.open(key).catch(async (error) => {
        if (!isMissing(error)) throw error;
        const made = conversations.create(key);
        // Its first entry takes the lock, which guards the events too.
        await made.append({ type: "end" });
        return made;
      });
      const journal = await openJournal(eventsPath(key)).catch(async (error) => {
        await session.close();
        throw error;
      });
      return { session, journal };
    },
    async remove(sessionId) {
      const key = keyOf(sessionId);
      // The record goes last, so that what a crash leaves is still its owner's.
      await conversations.remove(key).catch((error) => isMissing(error) || Promise.reject(error));
      await rm(eventsPath(key), { force: true });
      await rm(recordPath(key), { force: true });
    },
  };
}

/** Stores in a folder that only its owner can read. `secrets` are blanked in the conversations. */
export function folderStores(dir: string, secrets: readonly string[] = []): Stores {
  const tokens = jsonStore(join(dir, "bridge-tokens.json"), storedTokens);
  return {
    sessions: sessionsIn(dir, secrets),
    tokens: {
      read: tokens.read,
      update: (change) => makePrivateFolder(dir).then(() => tokens.update(change)),
    },
    feedback: {
      async add(feedback) {
        await makePrivateFolder(dir);
        const line = JSON.stringify(feedback, (key, value) => withoutSecrets(key, value, secrets));
        await appendFile(join(dir, "feedback.jsonl"), `${line}\n`, { mode: 0o600, flush: true });
      },
    },
  };
}
