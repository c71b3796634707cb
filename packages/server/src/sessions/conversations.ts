import { clipped, withoutSecrets } from "@datumkit/agent";
import { DatumkitError, Queue } from "@datumkit/core";
import type { ServerOptions } from "../host.js";
import { Refusal } from "../http/errors.js";
import type { Limits } from "../limits.js";
import type { SessionRecord } from "../stores/stores.js";
import { type Admission, Conversation } from "./conversation.js";
import { Feed } from "./feed.js";

/** A session that nobody uses stays open this long, and this many do, since the next message is likely. */
const IDLE_MS = 30_000;
const MOST_IDLE = 32;

/** Which session is meant, and by whom. */
export interface Claim {
  sessionId: string;
  account: string;
  /** Left out, the session's own. */
  projectId?: string;
}

interface Slot {
  /** Opening, closing and removal take turns. */
  queue: Queue;
  users: number;
  conversation?: Conversation;
  timer?: ReturnType<typeof setTimeout>;
}

/** A server's sessions. Each is open while it has a turn or a reader, and for a while after. */
export class Conversations {
  readonly #slots = new Map<string, Slot>();
  readonly #idle = new Set<string>();
  #isClosed = false;

  constructor(
    private readonly options: ServerOptions,
    private readonly limits: Limits,
    private readonly report: (error: unknown) => void,
  ) {}

  get #running(): number {
    return [...this.#slots.values()].filter(({ conversation }) => conversation?.isBusy).length;
  }

  isBusy(sessionId: string): boolean {
    return this.#slots.get(sessionId)?.conversation?.isBusy ?? false;
  }

  /** A session's record, if it has one. It throws if the session is another account's or project's. */
  async find(claim: Claim): Promise<SessionRecord | undefined> {
    const record =
      this.#slots.get(claim.sessionId)?.conversation?.record ??
      (await this.options.stores.sessions.find(claim.sessionId));
    if (record) await this.#expectOwn(record, claim);
    return record;
  }

  async #expectOwn(record: SessionRecord, { account, projectId = record.projectId }: Claim) {
    const isOwn = record.account === account && record.projectId === projectId;
    if (
      isOwn &&
      (projectId === undefined || (await this.options.projects.open(projectId, account)))
    )
      return;
    throw new Refusal(
      403,
      "That session belongs to another account or project.",
      "Use the account and project that started it, or another sessionId.",
    );
  }

  /** Opens a session and holds it open until `release`. With a `title`, one that is not there is made. */
  async hold(claim: Claim, title?: string) {
    const { sessionId } = claim;
    const { slot, release } = this.#enter(sessionId);
    const open = async () => {
      if (this.#isClosed) throw new DatumkitError("config", "The server is closing.");
      if (slot.conversation?.feed.failure) await this.#shut(slot);
      const known = await this.find(claim);
      if (!known && title === undefined) throw unknown();
      const record = known ?? {
        format: 1 as const,
        ...claim,
        title: await this.#titleOf(title ?? "", claim),
      };
      slot.conversation ??= await this.#open(slot, record, !known);
      return { conversation: slot.conversation, release };
    };
    return slot.queue.run(open).catch((error) => {
      release();
      throw error;
    });
  }

  /** Does something with an open session. */
  async use<Value>(
    claim: Claim,
    job: (conversation: Conversation) => Value | Promise<Value>,
    title?: string,
  ): Promise<Value> {
    const { conversation, release } = await this.hold(claim, title);
    try {
      return await job(conversation);
    } finally {
      release();
    }
  }

  /** Throws if the limits leave a session no room for another turn. */
  expectRoom(sessionId: string): void {
    const { maxTurns, maxQueued } = this.limits;
    const conversation = this.#slots.get(sessionId)?.conversation;
    const full = conversation?.isBusy
      ? conversation.queued >= maxQueued && `${maxQueued} follow-ups are waiting in this session.`
      : this.#running >= maxTurns && `${maxTurns} turns are running.`;
    if (full) throw new DatumkitError("rate-limit", full, { hint: "Wait for one to end." });
  }

  /** Gives a session a turn, if the limits leave room for it. */
  admit(conversation: Conversation, admission: Admission): Promise<string> {
    this.expectRoom(conversation.record.sessionId);

    if (this.#slots.get(conversation.record.sessionId)?.conversation !== conversation)
      throw unknown();
    return conversation.admit(admission);
  }

  async rename(conversation: Conversation, title: string): Promise<void> {
    const { slot, release } = this.#enter(conversation.record.sessionId);
    const save = async () => {
      if (slot.conversation !== conversation) throw unknown();
      const record = {
        ...conversation.record,
        title: await this.#titleOf(title, conversation.record),
      };
      await this.options.stores.sessions.save(record);
      conversation.record = record;
    };
    await slot.queue.run(save).finally(release);
  }

  /** Stops a session's work, waits for it, and deletes the session. */
  async remove(claim: Claim): Promise<void> {
    const { slot, release } = this.#enter(claim.sessionId);
    const remove = async () => {
      if (!(await this.find(claim))) throw unknown();
      await this.#shut(slot);
      await this.options.stores.sessions.remove(claim.sessionId);
    };
    await slot.queue.run(remove).finally(release);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const slots = [...this.#slots.values()];
    await Promise.all(slots.map((slot) => slot.queue.run(() => this.#shut(slot))));
  }

  async #titleOf(text: string, { projectId }: { projectId?: string }): Promise<string> {
    const words = withoutSecrets(
      "",
      text.slice(0, 5000),
      (await this.options.secrets?.(projectId)) ?? [],
    );
    return clipped(String(words).replace(/\s+/g, " ").trim(), 60);
  }

  #enter(sessionId: string) {
    const slot = this.#slots.get(sessionId) ?? { queue: new Queue(), users: 0 };
    this.#slots.set(sessionId, slot);
    this.#idle.delete(sessionId);
    clearTimeout(slot.timer);
    slot.users++;
    const release = () => {
      slot.users--;
      this.#rest(sessionId, slot);
    };
    return { slot, release };
  }

  async #open(slot: Slot, record: SessionRecord, isNew: boolean): Promise<Conversation> {
    const { stores } = this.options;
    const { sessionId, projectId } = record;
    const secrets = (await this.options.secrets?.(projectId)) ?? [];
    const { session, journal } = await stores.sessions.open(sessionId);
    try {
      const feed = await Feed.open(sessionId, journal, secrets);
      const onIdle = () => this.#rest(sessionId, slot);
      const conversation = new Conversation(record, session, feed, { report: this.report, onIdle });
      if (isNew) await stores.sessions.save(record);
      await conversation.recover();
      return conversation;
    } catch (error) {
      await Promise.allSettled([session.close(), journal.close()]);
      throw error;
    }
  }

  async #shut(slot: Slot): Promise<void> {
    const { conversation } = slot;
    slot.conversation = undefined;
    clearTimeout(slot.timer);
    await conversation?.close();
  }

  #rest(sessionId: string, slot: Slot): void {
    if (slot.users > 0 || slot.conversation?.isBusy || this.#slots.get(sessionId) !== slot) return;
    if (!slot.conversation) return void this.#slots.delete(sessionId);
    clearTimeout(slot.timer);
    slot.timer = setTimeout(() => this.#putAway(sessionId), IDLE_MS);
    slot.timer.unref?.();
    this.#idle.add(sessionId);
    const [oldest = ""] = this.#idle;
    if (this.#idle.size > MOST_IDLE) this.#putAway(oldest);
  }

  #putAway(sessionId: string): void {
    const { slot, release } = this.#enter(sessionId);
    slot.queue
      .run(() => this.#shut(slot))
      .catch(this.report)
      .finally(release);
  }
}

function unknown(): DatumkitError {
  return new DatumkitError("not-found", "There is no such session.", {
    hint: "GET /api/ai/sessions lists yours.",
  });
}
