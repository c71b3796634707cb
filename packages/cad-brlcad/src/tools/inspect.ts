import { describeHoles, isSampled, listed, listingOf, pageOf, wholeOf } from "@datumkit/cad";
import { along, groupBy, invalid, unit } from "@datumkit/cad/engine";
import { answering } from "@datumkit/cad/toolkit";
import {
  decodeStrings,
  defineTool,
  type Tool,
  type ToolPack,
  type ToolResult,
  type WorkOptions,
} from "@datumkit/core";
import * as z from "zod";
import { MOST_MEASURED, traceable } from "../checks/figures.js";
import { healthOf } from "../checks/health.js";
import { surveyOf } from "../checks/survey.js";
import { verify } from "../checks/verify.js";
import { helpOn } from "../commands/help.js";
import { commandsFrom, rehearsed, runAll } from "../commands/raw.js";
import type { Document } from "../database/binary.js";
import { describeObject } from "../database/describe.js";
import {
  contentsOf,
  type Placement,
  partsOfScope,
  placementAt,
  topsOf,
  usersOf,
} from "../database/graph.js";
import { isRegion } from "../database/objects.js";
import { direction, point } from "../edits/move.js";
import { Scene } from "../rays/scene.js";
import type { Store } from "../stores/store.js";
import type { Desk } from "./desk.js";
import description from "./inspect.md";

const MOST_TRACED = 200_000;

const fields = z.strictObject({
  object: z.string().optional(),
  search: z.string().optional(),
  offset: z.int().min(0).optional(),
  rays: z
    .array(z.strictObject({ from: point, direction }))
    .min(1)
    .max(1000)
    .optional(),
  minDepth: z.number().min(0.002).optional(),
  design: z.union([z.string(), z.looseObject({})]).optional(),
  commands: z.array(z.string()).min(1).max(100).optional(),
  topic: z.string().optional(),
});

interface Asked extends z.output<typeof fields> {
  desk: Desk;
  store: Store;
  document: Document;
  scope?: Placement;
  work: WorkOptions;
}

function needed<Value>(value: Value | undefined, field: string): Value {
  if (value !== undefined) return value;
  throw invalid(`"${field}" is missing.`, "Add it.");
}

function partsIn({ document, scope }: Asked): Placement[] {
  const parts = traceable(document, partsOfScope(document, scope));
  if (parts.length > 0) return parts;
  throw invalid("There is no solid here that can be traced.", "Ask for its health.");
}

const questions = {
  async summary({ document, scope }) {
    const { title, unit, objects } = document;
    const kinds = groupBy(objects.values(), (object) =>
      isRegion(object) ? "region" : object.type,
    );
    const paths = (placements: Placement[]) =>
      listed(
        placements.map(({ path }) => path),
        40,
      );
    return {
      title,
      millimetresPerUnit: unit,
      objects: Object.fromEntries([...kinds].map(([kind, { length }]) => [kind, length])),
      tops: paths(topsOf(document)),
      parts: paths(partsOfScope(document, scope)),
    };
  },
  async tree({ document, scope, search, offset }) {
    const users = usersOf(document);
    const roots = (scope ? [scope] : topsOf(document)).map(({ object }) => object.name);
    const names = new Set([
      ...contentsOf(document, roots),
      ...(scope ? [] : document.objects.keys()),
    ]);
    const objects = [...names].flatMap((name) => document.objects.get(name) ?? []);
    const listing = listingOf(
      objects.map((object) => describeObject(object, users.get(object.name))),
    );
    return pageOf(listing, { search, offset });
  },
  async measure(asked) {
    const { desk, document, search, offset, work } = asked;
    const parts = partsIn(asked);
    if (parts.length > 10 * MOST_MEASURED)
      throw invalid(`It has over ${10 * MOST_MEASURED} parts.`, "Name a smaller object.");
    const { part, reason, warnings } = await surveyOf(
      desk,
      document,
      new Map(parts.map((one) => [one.path, one])),
      work,
    );
    const each = part.bodies.map(({ name, measurements }) => ({ path: name, ...measurements }));
    return {
      measurements: wholeOf(part),
      diagnostics: warnings,
      ...(isSampled(part.bodies)
        ? { message: `Rays sampled these figures, since it has ${reason}.` }
        : { holes: describeHoles(await part.holes(work)) }),
      ...(each.length > 1 && (await pageOf(listingOf(each), { search, offset }))),
    };
  },
  async rays(asked) {
    const { desk, document, rays, work } = asked;
    const parts = partsIn(asked);
    const lines = needed(rays, "rays").map(({ from, direction }) => ({
      origin: from,
      direction: unit(direction),
    }));
    if (lines.length * parts.length > MOST_TRACED)
      throw invalid(
        "That is too many rays for so many parts.",
        "Give fewer, or name a smaller object.",
      );
    const shots = lines.flatMap((line) => parts.map((part) => ({ ...line, part })));
    const found = await new Scene(desk.workshop, document, work).material(shots);
    const hits = lines.map(({ origin, direction }, index) =>
      parts
        .flatMap(({ path }, at) =>
          (found[index * parts.length + at] ?? []).map(([from, to]) => ({
            path,
            from: Math.max(0, from),
            to,
          })),
        )
        .filter(({ to }) => to > 0)
        .sort((a, b) => a.from - b.from)
        .map(({ path, from, to }) => ({
          part: path,
          enters: along(origin, direction, from),
          leaves: along(origin, direction, to),
          length: to - from,
        })),
    );
    return { hits };
  },
  health: ({ desk, document, scope, minDepth, work }) =>
    healthOf(desk, document, { scope, minDepth }, work),
  async verify({ desk, document, design, object, work }) {
    const built = await desk.design(
      decodeStrings(needed(design, "design"), { type: "object" }),
      work,
    );
    const found = await verify(desk.workshop, document, { built, object }, work);
    return { ok: found.verdict === "pass", ...found };
  },
  async command({ desk, store: { viewer }, document, commands: texts, work }) {
    const commands = commandsFrom(needed(texts, "commands"));
    const writer = commands.find(({ isHarmless }) => !isHarmless);
    if (writer)
      throw invalid(
        `That use of ${writer.verb} may change the database.`,
        "Use brlcad_edit, or brlcad_command.",
      );
    // A listener keeps its warnings to itself, so a copy goes first.
    const { outputs } = await rehearsed(desk.workshop, document, commands, work);
    if (!viewer || commands.every(({ category }) => category !== "viewing")) return { outputs };
    return { outputs: await runAll(viewer, document, commandsFrom(texts ?? [], "listener"), work) };
  },
  backups: async ({ store }) => ({ backups: await store.backups() }),
} satisfies Record<string, (asked: Asked) => Promise<Partial<ToolResult>>>;

type Question = keyof typeof questions;

/** `brlcad_inspect`. */
export const inspectTool = (desk: Desk, pack: ToolPack): Tool =>
  defineTool({
    name: "brlcad_inspect",
    description: description.trim(),
    effects: desk.options.listener ? ["external"] : [],
    pack,
    input: z.strictObject({
      path: desk.path,
      what: z.enum([...(Object.keys(questions) as Question[]), "help"]).default("summary"),
      ...fields.shape,
    }),
    run({ path, what, ...rest }, work) {
      if (what === "help") return answering({}, () => helpOn(desk.workshop, rest.topic, work));
      return desk.on({ path }, work, async (store) => {
        const { document } = store;
        const scope = rest.object === undefined ? undefined : placementAt(document, rest.object);
        return questions[what]({ ...rest, desk, store, document, scope, work });
      });
    },
  });
