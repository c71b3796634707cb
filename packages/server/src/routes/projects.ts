import type { Shelf } from "@datumkit/cad";
import { sleep } from "@datumkit/core";
import * as z from "zod";
import { supplied } from "../http/errors.js";
import { events, type Frame, route } from "../http/route.js";
import { heartbeat } from "../sessions/events.js";
import { nothing } from "./fields.js";

// Another process may make a revision, on a disk that tells nobody of it.
const POLL_MS = 200;

const projectEvent = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("revisions"), revisions: z.record(z.string(), z.int()) })
    .describe("First: each design's latest revision."),
  z
    .object({ type: z.literal("revision"), name: z.string(), revision: z.int() })
    .describe("A design was made, changed or removed."),
  heartbeat,
]);

const frameOf = (event: z.output<typeof projectEvent>): Frame => ({
  type: event.type,
  json: JSON.stringify(event),
});

/** Brings the latest revisions up to date, and gives those that have changed. */
async function advance(shelf: Shelf, known: Map<string, number>): Promise<[string, number][]> {
  const changed: [string, number][] = [];
  for (const name of await shelf.names()) {
    const last = known.get(name) ?? 0;
    // Finding the head lists every revision, so it waits until there is a next one.
    if (last > 0 && !(await shelf.read(name, last + 1).catch(() => undefined))) continue;
    const head = await shelf.head(name);
    if (head <= last) continue;
    known.set(name, head);
    changed.push([name, head]);
  }
  return changed;
}

/** The routes that list projects and tell of their changes. */
export const projectRoutes = {
  "GET /api/projects": route({
    summary: "List your projects.",
    input: nothing,
    output: z.object({ projects: z.array(z.object({ id: z.string(), isDefault: z.boolean() })) }),
    async handle(_input, call) {
      const { projects } = call.server.options;
      const ids = await projects.list(call.caller.account);
      return { projects: ids.map((id) => ({ id, isDefault: id === projects.default })) };
    },
  }),
  "GET /api/projects/:projectId/events": route({
    summary: "Stream the revisions that any process makes in a project.",
    input: z.strictObject({ projectId: z.string() }),
    output: events(projectEvent),
    async handle({ projectId }, call) {
      const { designs } = supplied((await call.project(projectId)).storage, "designs");
      return async function* (signal) {
        const known = new Map<string, number>();
        yield [
          frameOf({
            type: "revisions",
            revisions: Object.fromEntries(await advance(designs, known)),
          }),
        ];
        for (;;) {
          await sleep(POLL_MS, signal);
          const changed = await advance(designs, known);
          if (changed.length > 0)
            yield changed.map(([name, revision]) => frameOf({ type: "revision", name, revision }));
        }
      };
    },
  }),
};
