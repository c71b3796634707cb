import { counted, type Diagnostic, invalid, show } from "@datumkit/cad/engine";
import { analyzeGcode, type GcodeStats, type Lines, showTime } from "@datumkit/cam/gcode";
import { readProgram } from "@datumkit/cam/gcode/node";
import type { Context } from "../context.js";
import { describeIssues, type Outcome } from "../outcome.js";
import { workshopOf } from "../workshop.js";
import type { JobOptions } from "./cam.js";

interface Options extends JobOptions {
  part?: string;
  tool?: Record<string, string>;
}

interface Found {
  ok: boolean;
  issues: (Diagnostic & { line?: number })[];
  stats: GcodeStats;
}

function outcomeOf(found: Found, verdict: string): Outcome {
  const { lines, rapids, feeds, arcs, toolChanges, bounds, seconds } = found.stats;
  const counts = Object.entries({
    rapid: rapids,
    feed: feeds,
    arc: arcs,
    "tool change": toolChanges,
  });
  const text = [
    `${counted(lines, "line")}: ${counts.map(([noun, count]) => counted(count, noun)).join(", ")}`,
    `From ${show(bounds.min)} to ${show(bounds.max)} mm, in about ${showTime(seconds)}`,
    verdict,
  ];
  const problems = describeIssues(found.issues);
  return { status: found.ok ? 0 : 1, json: found, text: text.join("\n"), problems };
}

function diametersOf(given: Record<string, string> = {}): Record<number, number> {
  return Object.fromEntries(
    Object.entries(given).map(([name, text]) => {
      const number = /^t?(\d+)$/i.exec(name)?.[1];
      if (number && Number(text) > 0 && Number(text) < 1000) return [Number(number), Number(text)];
      throw invalid(
        `"${name}=${text}" is not a tool and its diameter.`,
        "Write --tool 1=6.35, in millimetres.",
      );
    }),
  );
}

async function simulated(context: Context, program: Lines, part: string, options: Options) {
  const [{ verifyGcode }, { describeSimulation, openJob }] = await Promise.all([
    import("@datumkit/cam"),
    import("./cam.js"),
  ]);
  const { built, ...settings } = await openJob(context, part, options);
  const simulation = await verifyGcode(built, program, settings);
  return outcomeOf(simulation, describeSimulation(simulation));
}

async function machineOf(context: Context, id: string) {
  return (await import("@datumkit/cam")).lookUp(
    await (await workshopOf(context)).library(),
    "machine",
    id,
  );
}

/** `datumkit gcode`. */
export function run(context: Context, path: string, options: Options): Promise<Outcome> {
  return readProgram(path, async (program) => {
    if (options.part !== undefined) return simulated(context, program, options.part, options);
    if (options.job ?? options.material ?? options.top ?? options.set)
      throw invalid("A job needs a part to be simulated on.", "Add --part DESIGN.");
    const machine =
      options.machine === undefined ? undefined : await machineOf(context, options.machine);
    const found = analyzeGcode(program, {
      dialect: options.post ?? machine?.post,
      machine,
      diameters: diametersOf(options.tool),
    });
    return outcomeOf(found, "It was read, and not simulated. --part does that.");
  });
}
