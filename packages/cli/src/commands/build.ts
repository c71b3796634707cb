import { type Diagnostic, type Engine, exporterOf, withSecondOpinions } from "@datumkit/cad";
import { buildFile, watchFiles, writeFormats } from "@datumkit/cad/node";
import { DatumkitError } from "@datumkit/core";
import type { Context } from "../context.js";
import { ENGINES } from "../engines/index.js";
import { diagnosticsOfError, failureOf, type Outcome, print } from "../outcome.js";
import { describeVerdict, outcomeOfBuild } from "../report.js";

interface Options {
  out?: string;
  format?: string[];
  set?: Record<string, string>;
  units?: string;
  edits?: string;
  force?: boolean;
  override?: string;
  watch?: boolean;
  crossCheck?: boolean;
}

/** The engine that builds, with a notice if it stands in for the chosen one. */
async function engineFor(context: Context, path: string, formats: readonly string[]) {
  const engine = await context.engine({ path });
  const extensions = formats.map((format) => exporterOf(format, engine).extensions[0]);
  const chosen = ENGINES[engine.name]?.standIn?.(engine, extensions);
  if (!chosen) return { engine, notices: [] };
  const notice: Diagnostic = {
    code: "engine-absent",
    severity: "warning",
    message: `The program of the engine ${engine.name} is not installed, so the design is checked on ${chosen}.`,
    hint: "The receipt says so too.",
  };
  return { engine: await context.engine({ path, chosen }), notices: [notice] };
}

// One that cannot even be loaded is left out. doctor says why.
async function enginesBesides(context: Context, own: string): Promise<Engine[]> {
  const others = Object.keys(ENGINES).filter((name) => name !== own);
  const loaded = await Promise.allSettled(others.map((name) => context.bareEngine(name)));
  return loaded.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
}

async function buildOnce(
  context: Context,
  path: string,
  options: Options,
  onRead?: (path: string) => void,
): Promise<Outcome> {
  const {
    out: dir,
    format: formats = ["step"],
    set: parameters,
    units,
    edits,
    force,
    override,
  } = options;
  const { work } = context;
  const { engine, notices } = await engineFor(context, path, formats);
  const own = await buildFile(path, { engine, parameters, units, edits, onRead, ...work });
  own.diagnostics.unshift(...notices);
  const { build, engines } = options.crossCheck
    ? await withSecondOpinions(own, await enginesBesides(context, engine.name), work)
    : { build: own, engines: undefined };
  const opinions = (engines ?? []).map(({ verdict, engine, message }) =>
    describeVerdict(verdict, `on ${engine}: ${message}`),
  );
  if (!build.part || !(build.ok || override?.trim()) || dir === undefined)
    return outcomeOfBuild(build, { engines, files: [] }, opinions);
  try {
    const written = await writeFormats(build, { dir, formats, force, override, ...work });
    const lines = written.files.map((file) => `Wrote ${file}, and its receipt`);
    return outcomeOfBuild(build, { engines, ...written }, [...opinions, ...lines]);
  } catch (error) {
    const found = diagnosticsOfError(error).map((one) =>
      one.code === "conflict" ? { ...one, hint: `${one.hint} --force overwrites it.` } : one,
    );
    const diagnostics = [...build.diagnostics, ...found];
    return outcomeOfBuild(
      { ...build, ok: false, code: found[0]?.code, diagnostics },
      { engines, files: [] },
      opinions,
    );
  }
}

/** `datumkit build`. */
export async function run(
  context: Context,
  path: string,
  options: Options,
): Promise<Outcome | undefined> {
  for (const format of options.format ?? []) exporterOf(format, await context.engine({ path }));
  if (options.format && options.out === undefined) {
    throw new DatumkitError("invalid-input", "--format needs a folder to write to.", {
      hint: "Add --out DIR.",
    });
  }
  if (!options.watch) return buildOnce(context, path, options);
  await watchFiles(async (onRead) => {
    print(await buildOnce(context, path, options, onRead).catch(failureOf), context.options.json);
    context.rest();
    console.error("Watching for changes. Ctrl-C stops.");
  }, context.work.signal);
  return undefined;
}
