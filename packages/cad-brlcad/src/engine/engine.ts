import type { Plan } from "@datumkit/cad";
import {
  type DocumentFile,
  type Engine,
  IDENTITY,
  invalid,
  type Part,
  type Raytracer,
  type ShapeOf,
  type Step,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { type Survey, surveyOf } from "../checks/survey.js";
import { compile } from "../csg/compile.js";
import { modelOf } from "../csg/naming.js";
import { type Placement, partsOfFile } from "../database/graph.js";
import { namer } from "../database/names.js";
import type { ProgramOptions } from "../programs/programs.js";
import { Workshop } from "../programs/workshop.js";
import { csgOf, diagnosticsOfObstacles, raytracerOfModel, textOfModel } from "./design.js";
import { type Bench, openDocument, unmeasured } from "./documents.js";
import { formatsOf } from "./formats.js";

/** How the BRL-CAD engine is run. */
export interface BrlcadOptions extends ProgramOptions {
  /**
   * BRL-CAD has rays but no faces or edges. This engine, usually `occt()`, works those out, and
   * BRL-CAD's rays must confirm them. It is closed with this one.
   */
  reference: Engine;
  /** Takes a body that CSG cannot express as triangles, instead of refusing it. */
  faceted?: boolean;
}

/** The BRL-CAD engine. */
export interface BrlcadEngine extends Engine {
  /** Whether its programs can be found. Without them it only writes `asc`. */
  readonly isInstalled: boolean;
  /** What its tools work with. @internal */
  readonly bench: Bench & { faceted: boolean };
}

/** How many files' measurements are kept for further questions. */
const KEPT = 4;

const documentIn = (step: Step) =>
  step.type === "shape" && step.shape.kind === "document" ? step.shape : undefined;

/** The parts of the files that were lately opened. */
class Files {
  readonly #measured = new Map<string, { bodies: Map<string, string>; measured: Survey }>();

  constructor(private readonly bench: Bench) {}

  /** The body that each of a file's parts is, by its path, and their measurements. */
  async open(file: DocumentFile, work: WorkOptions) {
    const known = this.#measured.get(file.hash);
    if (known) return known;
    this.bench.workshop.pathOf("mged");
    const document = await openDocument(this.bench.workshop, file, work);
    const nameFor = namer();
    const parts = new Map(partsOfFile(document).map((part) => [nameFor(part.object.name), part]));
    if (parts.size === 0) throw invalid(`${file.name} holds no solid.`, "Name another file.");
    const measured = await surveyOf(this.bench, document, parts, work);
    const pathOf = (body: string) => (parts.get(body) as Placement).path;
    const bodies = new Map(measured.part.bodies.map(({ name }) => [pathOf(name), name]));
    const opened = { bodies, measured };
    this.#measured.set(file.hash, opened);
    for (const hash of [...this.#measured.keys()].slice(0, -KEPT)) this.#measured.delete(hash);
    return opened;
  }

  async #shapeFor(shape: ShapeOf<"document">, work: WorkOptions): Promise<ShapeOf<"part">> {
    const { bodies, measured } = await this.open(shape, work);
    const body = bodies.get(shape.object);
    const steps = measured.steps?.filter((step) => step.body === body);
    if (!body || !steps) throw unmeasured(measured.reason ?? `no part at ${shape.object}`);
    return { kind: "part", steps, body };
  }

  /** The same steps, with those of each part of a file in its place. */
  async expand(
    steps: readonly Step[],
    work: WorkOptions,
    done = new Map<readonly Step[], Step[]>(),
  ): Promise<Step[]> {
    const known = done.get(steps);
    if (known) return known;
    const expanded: Step[] = [];
    for (const step of steps) {
      if (step.type === "shape" && step.shape.kind === "document")
        expanded.push({ ...step, shape: await this.#shapeFor(step.shape, work) });
      else if (step.type === "shape" && step.shape.kind === "part")
        expanded.push({
          ...step,
          shape: { ...step.shape, steps: await this.expand(step.shape.steps, work, done) },
        });
      else expanded.push(step);
    }
    done.set(steps, expanded);
    return expanded;
  }
}

/** BRL-CAD as an engine. It builds a design as exact CSG, and checks that with its own raytracer. */
export function brlcad({ reference, faceted = false, ...options }: BrlcadOptions): BrlcadEngine {
  const workshop = new Workshop(options);
  const bench = { workshop, reference, faceted };
  const files = new Files(bench);

  async function raytracerFor(
    steps: Step[],
    part: Promise<Part>,
    names: string[],
    work: WorkOptions,
  ) {
    const plan = { steps, bodies: names.map((name) => ({ name })) };
    const bodies = await csgOf({ plan, part, engine: reference }, faceted, work);
    const model = modelOf("part", bodies);
    return raytracerOfModel(
      workshop,
      await workshop.compile(textOfModel("part", model), work),
      model,
      bodies,
    );
  }

  async function build(
    given: readonly Step[],
    { plan, ...work }: WorkOptions & { plan?: Plan } = {},
  ): Promise<Part> {
    workshop.pathOf("mged");
    const file = given[0] && documentIn(given[0]);
    if (file && given.every((step) => documentIn(step)?.hash === file.hash)) {
      const { bodies, measured } = await files.open(file, work);
      if (bodies.size === given.length) return measured.part;
    }
    const steps = await files.expand(given, work);
    const building = reference.build(steps, { ...work, plan });
    if (plan) {
      // Both work at once. A fault in the design comes from the reference, and is the one to tell.
      const making = raytracerFor(
        steps,
        building,
        plan.bodies.map(({ name }) => name),
        work,
      );
      await Promise.allSettled([building, making]);
      return { ...(await building), raytracer: await making };
    }
    // Checks build many solids only for their faces, so BRL-CAD waits for the first ray.
    const part = await building;
    let made: Raytracer | undefined;
    const own = async (work: WorkOptions = {}) => {
      made ??= await raytracerFor(
        steps,
        building,
        part.bodies.map(({ name }) => name),
        work,
      );
      return made;
    };
    const raytracer: Raytracer = {
      name: "BRL-CAD",
      material: async (rays, work) => (await own(work)).material(rays, work),
      sample: async (work) => (await own(work)).sample(work),
    };
    return { ...part, raytracer };
  }

  return {
    name: "brlcad",
    get version() {
      return `${workshop.version}, with faces by ${reference.name}`;
    },
    get isInstalled() {
      return workshop.isInstalled;
    },
    bench,
    formats: formatsOf(workshop, faceted, async (built, work) => ({
      ...built,
      plan: { ...built.plan, steps: await files.expand(built.plan.steps, work) },
    })),
    documents: {
      extensions: ["g", "asc"],
      async stepsOf(file, work = {}) {
        const { bodies } = await files.open(file, work);
        return [...bodies].map(([object, body]) => ({
          type: "shape",
          feature: body,
          body,
          mode: "add",
          shape: { kind: "document", ...file, object },
          placements: [{ transform: IDENTITY }],
        }));
      },
    },
    async survey({ steps }) {
      workshop.pathOf("mged");
      const file = steps[0] && documentIn(steps[0]);
      if (!file) return diagnosticsOfObstacles(compile(steps), faceted);
      const { reason, warnings } = (await files.open(file, {})).measured;
      if (!reason) return warnings;
      const message = `Its figures are sampled by rays, since it has ${reason}.`;
      const hint = "Its size, volume, rays and points can be checked, but not its holes or faces.";
      return [{ code: "sampled", severity: "warning", message, hint }, ...warnings];
    },
    build,
    async close() {
      await Promise.all([workshop.close(), reference.close()]);
    },
  };
}
