import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../controls/notice.js";
import { api, project } from "../state/connection.js";
import { view } from "../state/designs.js";
import { problemsOf } from "../state/problems.js";
import { stored } from "../state/stored.js";
import { settle } from "../state/tuning.js";
import * as draft from "./draft.js";
import { splitSelections, withSelections } from "./selections.js";
import { type Entry, Transcript } from "./transcript.js";

/** The session that is open. It is empty until the first message is sent. */
export const sessionId = stored("session", "", sessionStorage);

/** When the person is asked: before every change, with a plan first, or as the settings say. */
export const approval = stored<"usual" | "approve" | "plan">("approval", "usual");

function snapshotOf({ entries, queued, isBusy, progress }: Transcript) {
  return { entries: [...entries], queued: [...queued], isBusy, progress };
}

let transcript = new Transcript();
let reading = new AbortController();
let isDue = false;

/** The open session, as it is shown. */
export const conversation = signal(snapshotOf(transcript));

/** Why it cannot be read. */
export const unreadable = signal<Problem[]>([]);

const isOpenRequest = (entry: Entry) => "requestId" in entry && !entry.closed;

/** Whether the turn waits for the person. */
export const isAsking = computed(() => conversation.value.entries.some(isOpenRequest));

// However fast events come, the page is drawn once a frame.
function show(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    conversation.value = snapshotOf(transcript);
  });
}

/** Stops reading the session. */
export function stopFollowing(): void {
  reading.abort();
}

/** Reads the session's events from where it left off, until no turn is left. */
export async function follow(): Promise<void> {
  stopFollowing();
  if (!sessionId.value) return;
  reading = new AbortController();
  const { signal } = reading;
  try {
    const from = { sessionId: sessionId.value, after: transcript.lastEventId };
    for await (const event of api.events(from, { signal })) {
      if (signal.aborted) return;
      transcript.apply(event);
      show();
    }
    unreadable.value = [];
  } catch (error) {
    if (signal.aborted) return;
    const problems = problemsOf(error);
    if (problems[0]?.code === "not-found") openSession("");
    else unreadable.value = problems;
  }
}

/** Shows a stored session, or with no id a new one. */
export function openSession(id: string): void {
  transcript = new Transcript();
  batch(() => {
    sessionId.value = id;
    unreadable.value = [];
    conversation.value = snapshotOf(transcript);
  });
  follow();
}

function contextOf(): string | undefined {
  if (!view.value) return undefined;
  return `The user is looking at revision ${view.value.revision} of the design "${view.value.name}".`;
}

/** Sends the draft, as a follow-up if a turn is running. It is emptied only once the server has it. */
export async function send(): Promise<void> {
  const [text, files] = [draft.text.value, draft.attachments.value];
  const message = withSelections(text, draft.selections.value);
  await settle();
  const request = {
    ...project,
    message,
    attachments: files.map(({ name, data }) => ({ name, data })),
    context: contextOf(),
    permissionMode: approval.value === "approve" ? ("approve" as const) : undefined,
    agent: approval.value === "plan" ? ("planner" as const) : undefined,
  };
  if (sessionId.value) {
    await api.call("POST /api/ai/chat/queue", {
      ...request,
      sessionId: sessionId.value,
      keepsManner: false,
    });
  } else {
    // The first event names the new session, which is then read like any other.
    for await (const event of api.chat(request)) {
      sessionId.value = event.sessionId;
      break;
    }
  }
  batch(() => {
    // What was typed while it was on its way stays.
    if (draft.text.value.startsWith(text)) draft.text.value = draft.text.value.slice(text.length);
    draft.attachments.value = draft.attachments.value.filter((file) => !files.includes(file));
    draft.select([]);
  });
  follow();
}

/** Stops the turn. The follow-ups that it drops go back into the draft. */
export async function stop(): Promise<void> {
  const dropped = transcript.queued.map(({ message }) => splitSelections(message));
  await api.call("POST /api/ai/chat/abort", { sessionId: sessionId.value });
  if (dropped.length === 0) return;
  draft.text.value = [...dropped.map(({ text }) => text), draft.text.value].join("\n\n").trim();
  draft.select([...dropped.flatMap(({ selections }) => selections), ...draft.selections.value]);
}
