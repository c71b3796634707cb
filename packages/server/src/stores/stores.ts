import type { Session, Store } from "@datumkit/agent";
import * as z from "zod";
import type { StoredTokens } from "../bridge/tokens.js";

/** Whose a session is. It never changes, but for the title. */
export const sessionRecord = z.object({
  format: z.literal(1),
  sessionId: z.string(),
  account: z.string(),
  projectId: z.string().optional(),
  title: z.string(),
});

/** Whose a session is. */
export type SessionRecord = z.output<typeof sessionRecord>;

/** Lines that are only ever added to. One `append` ends before the next begins. */
export interface Journal {
  /** Stores all of the lines or none. With `flush` they outlast a power cut, and otherwise the process. */
  append(lines: readonly string[], flush: boolean): Promise<void>;
  /** Some of the lines after the first `skipped`, and at least one if there is one. */
  read(skipped: number): Promise<string[]>;
  close(): Promise<void>;
}

/** Where sessions are kept. An id is the caller's own text. */
export interface SessionStore {
  find(sessionId: string): Promise<SessionRecord | undefined>;
  /** An account's sessions in a project, or in none. Each has the time of its last event, in ISO 8601. */
  list(
    account: string,
    projectId: string | undefined,
  ): Promise<(SessionRecord & { updated: string })[]>;
  save(record: SessionRecord): Promise<void>;
  /** Its conversation and its events, empty if it is new. Only one process may have it open. */
  open(sessionId: string): Promise<{ session: Session; journal: Journal }>;
  /** Deletes one that is closed. */
  remove(sessionId: string): Promise<void>;
}

/** What someone said of an answer. */
export interface Feedback {
  format: 1;
  id: string;
  time: string;
  account: string;
  sessionId?: string;
  turnId?: string;
  rating: "up" | "down";
  comment?: string;
}

/** Where a server keeps what is its own. */
export interface Stores {
  sessions: SessionStore;
  tokens: Store<StoredTokens>;
  feedback: { add(feedback: Feedback): Promise<void> };
}
