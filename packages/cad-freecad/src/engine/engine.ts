import type { Engine, Part } from "@datumkit/cad/engine";
import { stepsOf } from "../documents/read.js";
import { partOf, type Run } from "../part/part.js";
import { FreecadProcess, type ProcessOptions } from "../process/freecad-process.js";
import { Builder, outcomeOf } from "./builder.js";
import { formatsOf } from "./formats.js";
import { survey } from "./support.js";

/** How FreeCAD is run as an engine. */
export interface FreecadOptions extends ProcessOptions {
  /** Starts FreeCAD now, instead of at the first build. */
  preload?: boolean;
}

/** FreeCAD as an engine. */
export interface FreecadEngine extends Engine {
  /** Whether it runs in bubblewrap. */
  readonly isSandboxed: boolean;
  /** Of its process, while there is one. */
  readonly pid: number | undefined;
}

/** The engine that builds designs as PartDesign trees in an installed FreeCAD, which is started when it is first needed. */
export function freecad(options: FreecadOptions = {}): FreecadEngine {
  const process = new FreecadProcess(options);
  const builder = new Builder();
  const own = new WeakSet<Part>();
  const run: Run = (job, work) => process.run(job, work);
  if (options.preload) process.run(async () => {}).catch(() => {});

  const build: Engine["build"] = async (steps, work = {}) => {
    const part = partOf(
      run,
      await process.run(async (turn) => outcomeOf(await builder.build(turn, steps, work)), work),
    );
    own.add(part);
    return part;
  };
  return {
    name: "freecad",
    get version() {
      return `FreeCAD ${process.version ?? ""}`.trim();
    },
    get isSandboxed() {
      return process.isSandboxed;
    },
    get pid() {
      return process.pid;
    },
    formats: formatsOf(process, builder, build, (part) => own.has(part)),
    documents: {
      extensions: ["fcstd"],
      stepsOf: (file, work) => run(({ ask }) => stepsOf(ask, file), work),
    },
    survey,
    build,
    close: () => process.stop(),
  };
}
