import {
  analyzeGcode,
  type Dialect,
  describeFeature,
  describeProgram,
  describeSetup,
  generateProgram,
  type Job,
  lookUp,
  machiningParameters,
  optimizeGcode,
  type ParameterRequest,
  prepareSetup,
  type Side,
  type Simulation,
  studyToolpath,
  verifyGcode,
  verifyProgram,
  type Workshop,
} from "@datumkit/cam";

import type { WorkOptions } from "@datumkit/core";
import { builtOf, type Subject } from "./subject.js";

/** In millimetres: how far over the stock's top a move has to stay to count as in the air. */
const AIR_GAP = 1;
const MOST_FEATURES = 100;

/** A program, and how it is read. */
export interface Reading {
  gcode: string;
  diameters?: Record<string, number>;
  post?: Dialect;
  /** An id of the library. */
  machine?: string;
}

/** A part, and how it is held. */
export interface Mounting extends Subject {
  top?: Side;
  /** Its fields replace those of the stored job. */
  job?: Job;
  post?: Dialect;
  machine?: string;
}

const hasPart = ({ drawingId, design }: Subject) => drawingId !== undefined || design !== undefined;

function readOptionsOf({ post, limits, tools }: Awaited<ReturnType<Machining["describe"]>>) {
  const diameters = Object.fromEntries(tools.map(({ number, diameter }) => [number, diameter]));
  return { dialect: post, machine: limits, diameters };
}

/** What is computed about milling and G-code. It stores nothing. */
export class Machining {
  constructor(private readonly workshop: Workshop) {}

  async #mounted({ top, job: given, post, machine, ...subject }: Mounting, work: WorkOptions) {
    const { workshop } = this;
    const built = await builtOf(workshop.project, subject, work);
    const stored =
      subject.drawingId === undefined ? {} : await workshop.job(subject.drawingId, top);
    const job = {
      ...stored,
      ...given,
      ...(top && { top }),
      ...(post && { post }),
      ...(machine && { machine }),
    };
    return { built, options: { ...work, job, library: await workshop.library() } };
  }

  async #readOptions({ post, machine, diameters }: Reading) {
    const library = await this.workshop.library();
    return {
      diameters,
      dialect: post,
      machine: lookUp(library, "machine", machine ?? library.defaults.machine),
    };
  }

  /** Feeds and speeds, from the project's library. */
  async parameters(request: ParameterRequest, _work?: WorkOptions) {
    return machiningParameters(request, await this.workshop.library());
  }

  /** A program's issues and statistics. */
  async analyze(reading: Reading, _work?: WorkOptions) {
    return analyzeGcode(reading.gcode, await this.#readOptions(reading));
  }

  /** The stock, tools and features that a program for a part has to work with. */
  async describe(mounting: Mounting, work: WorkOptions) {
    const { built, options } = await this.#mounted(mounting, work);
    const setup = await prepareSetup(built, options);
    return {
      ...describeSetup(setup),
      limits: setup.machine,
      tools: [...setup.tools].map(([number, tool]) => ({ ...tool, number })),
      features: setup.features
        .slice(0, MOST_FEATURES)
        .map((feature) => describeFeature(setup, feature)),
    };
  }

  /** What a program from anywhere does to a part. */
  async simulate(
    { gcode, ...mounting }: Mounting & { gcode: string },
    work: WorkOptions,
  ): Promise<Simulation> {
    const { built, options } = await this.#mounted(mounting, work);
    return verifyGcode(built, gcode, options);
  }

  /** A part's program, with its simulation. */
  async generate(mounting: Mounting, work: WorkOptions) {
    const { built, options } = await this.#mounted(mounting, work);
    const program = await verifyProgram(await generateProgram(built, options), work);
    const simulation = { ...program.simulation, issues: program.diagnostics };
    return { gcode: program.gcode, simulation, setup: describeProgram(program) };
  }

  /** A shorter program with the same cuts. For a part it is simulated. */
  async optimize(
    { gcode, clearZ, ...mounting }: Mounting & Reading & { clearZ?: number },
    work: WorkOptions,
  ) {
    if (!hasPart(mounting))
      return {
        ...optimizeGcode(gcode, { ...(await this.#readOptions({ gcode, ...mounting })), clearZ }),
        simulation: undefined,
      };
    const setup = await this.describe(mounting, work);
    const optimized = optimizeGcode(gcode, {
      ...readOptionsOf(setup),
      // The job's stock may be only a guess, so it can raise the height and never give one.
      clearZ:
        clearZ === undefined ? clearZ : Math.max(clearZ, (setup.stock.max[2] as number) + AIR_GAP),
    });
    return {
      ...optimized,
      simulation: await this.simulate({ ...mounting, gcode: optimized.gcode }, work),
    };
  }

  /** Where the time of a program goes, or of a part's own. With a part it is simulated too. */
  async study({ gcode, ...mounting }: Mounting & Partial<Reading>, work: WorkOptions) {
    if (gcode !== undefined && !hasPart(mounting))
      return {
        ...studyToolpath(gcode, await this.#readOptions({ gcode, ...mounting })),
        simulation: undefined,
      };
    const setup = await this.describe(mounting, work);
    const program =
      gcode === undefined
        ? await this.generate(mounting, work)
        : { gcode, simulation: await this.simulate({ ...mounting, gcode }, work) };

    const study = studyToolpath(program.gcode, readOptionsOf(setup));
    return { ...study, ok: study.ok && program.simulation.ok, simulation: program.simulation };
  }
}
