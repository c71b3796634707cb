import { DatumkitError, defineTool, type Tool } from "@datumkit/core";
import * as z from "zod";
import type { Extension } from "../hooks.js";
import { bulleted } from "../text.js";

const NOTE_DAYS = 90;
const MOST_ITEMS = 1000;

/** What is remembered, as it is stored. */
export const memorySchema = z.strictObject({
  format: z.literal(1),
  /** The document that describes the project. */
  context: z.string().default(""),
  items: z
    .array(
      z.strictObject({
        id: z.string(),
        kind: z.enum(["fact", "note", "habit"]),
        text: z.string(),
        time: z.iso.datetime(),
      }),
    )
    .default([]),
});

/** What is remembered of a project or of a user. */
export type Memory = z.output<typeof memorySchema>;
type Item = Memory["items"][number];

/** One stored value. */
export interface Store<Value> {
  read(): Promise<Value>;
  /** Changes it as one step, so that no other writer's change is lost. */
  update(change: (value: Value) => Value): Promise<void>;
}

/** Where {@link memory} keeps things. */
export interface MemoryOptions {
  project: Store<Memory>;
  /** The user's habits, which hold in all their projects. */
  user?: Store<Memory>;
}

function added(memory: Memory, kind: Item["kind"], text: string, id: string): Memory {
  const items = memory.items.filter((item) => item.kind !== kind || item.text !== text);
  if (items.length >= MOST_ITEMS) {
    throw new DatumkitError("storage", `The memory already holds ${MOST_ITEMS} items.`, {
      hint: "Forget some first.",
    });
  }
  return { ...memory, items: [...items, { id, kind, text, time: new Date().toISOString() }] };
}

async function keep(store: Store<Memory>, kind: Item["kind"], text: string) {
  let id = `${kind}-${crypto.randomUUID().slice(0, 8)}`;
  await store.update((memory) => {
    // Said again, it keeps the id by which the context document may name it.
    id = memory.items.find((item) => item.kind === kind && item.text === text)?.id ?? id;
    return added(memory, kind, text, id);
  });
  return { id };
}

function pruned(memory: Memory): Memory {
  const oldest = Date.now() - NOTE_DAYS * 86_400_000;
  const isLive = ({ id, kind, time }: Item) =>
    kind !== "note" ||
    Date.parse(time) >= oldest ||
    memory.context.includes(id) ||
    memory.items.some((other) => other.kind === "fact" && other.text.includes(id));
  return { ...memory, items: memory.items.filter(isLive) };
}

function toolsOf({ project, user }: MemoryOptions): Tool[] {
  const stores = user ? [project, user] : [project];
  const text = z.string().trim().min(1).max(1000);
  const recall = defineTool({
    name: "recall",
    description:
      "Read the project's context document, and the facts, notes and habits that hold a query's words.",
    effects: [],
    input: z.strictObject({ query: z.string().default("") }),
    async run({ query }) {
      const words = query.toLowerCase().split(/\s+/);
      const memories = await Promise.all(stores.map((store) => store.read()));
      const items = memories
        .flatMap((memory) => memory.items.toReversed())
        .filter(({ id, text }) =>
          words.every((word) => `${id} ${text}`.toLowerCase().includes(word)),
        );
      return { context: memories[0]?.context, total: items.length, items: items.slice(0, 50) };
    },
  });
  const remember = defineTool({
    name: "remember",
    description: `Keep something for later sessions in this project. A fact is always shown to you. A note is found with recall, and goes after ${NOTE_DAYS} days unless the context document names its id.`,
    effects: ["write"],
    input: z.strictObject({ kind: z.enum(["fact", "note"]), text }),
    run: ({ kind, text }) => keep(project, kind, text),
  });
  const setContext = defineTool({
    name: "set_context",
    description: "Replace the document that describes this project. The old one is kept as a note.",
    effects: ["write"],
    input: z.strictObject({ text: z.string().max(8000) }),
    async run({ text }) {
      const { context } = await project.read();
      if (context && context !== text) await keep(project, "note", context);
      await project.update((memory) => ({ ...memory, context: text }));
      return {};
    },
  });
  const forget = defineTool({
    name: "forget",
    description: "Delete a fact, note or habit for good.",
    effects: ["destructive"],
    input: z.object({ id: z.string() }),
    async run({ id }) {
      for (const store of stores) {
        if (!(await store.read()).items.some((item) => item.id === id)) continue;
        await store.update((memory) => ({
          ...memory,
          items: memory.items.filter((item) => item.id !== id),
        }));
        return {};
      }
      return {
        outcome: "refused",
        code: "not-found",
        message: `Nothing is remembered as "${id}".`,
      };
    },
  });
  if (!user) return [recall, remember, setContext, forget];
  const habit = defineTool({
    name: "remember_habit",
    description: "Keep a preference that the user has stated, for all their projects.",
    effects: ["irreversible"],
    input: z.strictObject({ text }),
    run: ({ text }) => keep(user, "habit", text),
  });
  return [recall, remember, setContext, habit, forget];
}

/** Project memory, notes, a context document and the user's habits, with the tools to keep them. */
export function memory(options: MemoryOptions): Extension {
  const { project, user } = options;
  const newestFirst = (memory: Memory | undefined, kind: Item["kind"]) =>
    bulleted(
      memory?.items
        .filter((item) => item.kind === kind)
        .map(({ text }) => text)
        .reverse() ?? [],
    );
  return {
    name: "memory",
    tools: toolsOf(options),
    async context() {
      const [ours, theirs] = await Promise.all([project.read(), user?.read()]);
      return [
        { id: "About this project", kind: "memory", text: ours.context, limit: 2000 },
        { id: "Project memory", kind: "memory", text: newestFirst(ours, "fact"), limit: 1500 },
        {
          id: "The user's habits",
          kind: "memory",
          text: newestFirst(theirs, "habit"),
          limit: 1500,
        },
      ];
    },
    async afterTurn() {
      const now = await project.read();
      if (pruned(now).items.length < now.items.length) await project.update(pruned);
    },
  };
}
