import { exporterOf } from "@datumkit/cad";
import { buildFile, watchFiles, writeFormats } from "@datumkit/cad/node";
import { DatumkitError } from "@datumkit/core";
import type { Context } from "../context.js";
import { diagnosticsOfError, failureOf, type Outcome, print } from "../outcome.js";
import { outcomeOfBuild } from "../report.js";

interface Options {
  out?: string;
  format?: string[];
  set?: Record<string, string>;
  units?: string;
  edits?: string;
  force?: boolean;
  override?: string;
  watch?: boolean;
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
  const build = await buildFile(path, {
    engine: await context.engine({ path }),
    parameters,
    units,
    edits,
    onRead,
    ...work,
  });
  if (!build.part || !(build.ok || override?.trim()) || dir === undefined)
    return outcomeOfBuild(build, { files: [] });
  try {
    const written = await writeFormats(build, { dir, formats, force, override, ...work });
    return outcomeOfBuild(
      build,
      written,
      written.files.map((file) => `Wrote ${file}, and its receipt`),
    );
  } catch (error) {
    const found = diagnosticsOfError(error).map((one) =>
      one.code === "conflict" ? { ...one, hint: `${one.hint} --force overwrites it.` } : one,
    );
    const diagnostics = [...build.diagnostics, ...found];
    return outcomeOfBuild(
      { ...build, ok: false, code: found[0]?.code, diagnostics },
      { files: [] },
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
