import { Session } from "@datumkit/agent";
import type { StoredTokens } from "../bridge/tokens.js";
import type { Feedback, SessionRecord, Stores } from "./stores.js";

const PAGE = 500;

/** Stores that last only as long as the process, for tests and trials. */
export function memoryStores(): Stores & { feedback: { all: Feedback[] } } {
  const records = new Map<string, SessionRecord>();
  const contents = new Map<string, { session: Session; lines: string[]; updated: Date }>();
  const all: Feedback[] = [];
  let tokens: StoredTokens = { format: 1, tokens: [] };
  return {
    sessions: {
      find: async (id) => records.get(id),
      list: async (account, projectId) =>
        [...records]
          .filter(([, one]) => one.account === account && one.projectId === projectId)
          .map(([id, record]) => ({
            ...record,
            updated: (contents.get(id)?.updated ?? new Date()).toISOString(),
          })),
      save: async (record) => void records.set(record.sessionId, record),
      async open(id) {
        const kept = contents.get(id) ?? { session: new Session(), lines: [], updated: new Date() };
        contents.set(id, kept);
        const append = async (lines: readonly string[]) => {
          for (const line of lines) kept.lines.push(line);
          kept.updated = new Date();
        };
        const read = async (skipped: number) => kept.lines.slice(skipped, skipped + PAGE);
        return { session: kept.session, journal: { append, read, close: async () => {} } };
      },
      async remove(id) {
        records.delete(id);
        contents.delete(id);
      },
    },
    tokens: {
      read: async () => tokens,
      async update(change) {
        tokens = change(tokens);
      },
    },
    feedback: { all, add: async (feedback) => void all.push(feedback) },
  };
}
