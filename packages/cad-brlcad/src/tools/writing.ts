import { fault, invalid } from "@datumkit/cad/engine";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { checkWrite, describeChanges } from "../checks/write.js";
import { commandsFrom, rehearsed } from "../commands/raw.js";
import { changesBetween, namesIn } from "../database/changes.js";
import { expectName } from "../database/names.js";
import { edited } from "../edits/index.js";
import { FileStore } from "../stores/file.js";
import type { Store } from "../stores/store.js";
import { type Desk, expectedRevision } from "./desk.js";
import editDescription from "./edit.md";

/** `brlcad_edit`. */
export const editTool = (desk: Desk, pack: ToolPack): Tool =>
  defineTool({
    name: "brlcad_edit",
    description: editDescription.trim(),
    // A running MGED lies outside the project.
    effects: desk.options.listener ? ["irreversible", "external"] : ["write"],
    pack,
    input: z.strictObject({
      path: desk.path,
      edits: z.array(z.looseObject({})).min(1).max(5000),
      dryRun: z.boolean().optional().describe("Only report what would happen."),
      expectedRevision,
    }),
    run: ({ edits, dryRun, ...target }, work) =>
      desk.on({ ...target, creates: true }, work, async (store) => {
        const { document } = store;
        const { next, intent, reports, summary } = await edited(desk, document, edits, work);
        const checked = await checkWrite(desk, [document, next], intent, work);
        const found = { ...checked, ...(reports.length > 0 && { reports }) };
        if (dryRun || Object.keys(checked.changes).length === 0)
          return { ...found, message: "Nothing was changed." };
        return { ...(await store.commit(next, { summary }, work)).standing, ...found };
      }),
  });

/** `brlcad_command`. */
export const commandTool = (desk: Desk, pack: ToolPack): Tool =>
  defineTool({
    name: "brlcad_command",
    description:
      "Run MGED commands that change a BRL-CAD database, all or none, after a restore point. Words are split on spaces, braces and quotes; Tcl and wildcards are not evaluated. They use the file's own unit. A failure comes with its cause and the usage.",
    effects: desk.options.listener ? ["destructive", "external"] : ["irreversible"],
    pack,
    input: z.strictObject({
      path: desk.path,
      commands: z.array(z.string()).min(1).max(1000),
      expectedRevision,
    }),
    run: ({ commands: texts, ...target }, work) =>
      desk.on({ ...target, creates: true }, work, async (store) => {
        const { document } = store;
        const commands = commandsFrom(texts);
        const { next, outputs } = await rehearsed(desk.workshop, document, commands, work);
        const writers = commands.filter(({ isHarmless }) => !isHarmless);
        if (writers.length === 0) return { outputs };
        const changes = changesBetween(document, next);
        if (namesIn(changes).length === 0) {
          const said = outputs.join(" ").replace(/\s+/g, " ").trim().slice(0, 400);
          throw fault(
            "no-effect",
            `MGED reported success, but did nothing. ${said}`.trim(),
            "Check the arguments. An edit begun with sed or oed needs accept.",
          );
        }
        changes.added.forEach(expectName);
        const checked = await checkWrite(desk, [document, next], undefined, work);
        const summary = [...new Set(writers.map(({ verb }) => verb))].join(", ");
        const { standing } = await store.commit(next, { summary, isRaw: true }, work);
        return {
          ...standing,
          outputs,
          ...(next.unit !== 1 && { millimetresPerUnit: next.unit }),
          ...checked,
        };
      }),
  });

/** `brlcad_file`. */
export const fileTool = (desk: Desk, pack: ToolPack): Tool =>
  defineTool({
    name: "brlcad_file",
    description:
      'Keep or take back edits to a BRL-CAD database. save replaces the file after a backup, or writes the new file "to". undo goes back some "steps". restore goes back to a "backup", by default the newest. reload takes the file as it now is.',
    effects: desk.options.listener ? ["irreversible", "external"] : ["write"],
    pack,
    input: z.strictObject({
      path: desk.path,
      action: z.enum(["save", "undo", "restore", "reload"]),
      to: z.string().optional(),
      steps: z.int().min(1).max(1000).optional(),
      backup: z.string().optional(),
      expectedRevision,
    }),
    run: ({ action, to, steps, backup, ...target }, work) =>
      desk.on(target, work, async (store) => {
        const report = ({ standing, document }: Store) => ({
          ...standing,
          changes: describeChanges(changesBetween(store.document, document)),
        });
        if (action === "restore") {
          const name = backup ?? (await store.backups())[0];
          if (name === undefined)
            throw invalid("There is no backup.", "Each save and raw command makes one. Try undo.");
          return { ...report(await store.restore(name, work)), restored: name };
        }
        if (!(store instanceof FileStore))
          throw invalid(
            "A running MGED stores each change at once.",
            "To take one back, use restore.",
          );
        const { copy } = store;
        if (action === "undo") return report(store.at(await copy.undo(steps)));
        if (action === "reload") return report(store.at(await copy.reload()));
        if (to !== undefined) return { files: [await copy.saveAs(to, desk.options.dir)] };
        return { ...(await store.save()).standing, files: [copy.path] };
      }),
  });
