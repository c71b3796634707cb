import {
  type Built,
  compareParts,
  describeComparison,
  type Exporter,
  type ExportOptions,
  hashOf,
  totalOf,
} from "@datumkit/cad";
import {
  type BodyReport,
  counted,
  type Engine,
  fault,
  listed,
  type Part,
  show,
} from "@datumkit/cad/engine";
import { formOf } from "../body/body.js";
import { descend } from "../body/lineage.js";
import type { Recipe } from "../bridge/protocol.js";
import { stepsOf } from "../documents/read.js";
import { ViewData } from "../documents/view.js";
import { partOf, solidsOf } from "../part/part.js";
import type { FreecadProcess } from "../process/freecad-process.js";
import { completed, drawLooseSketches, keepOnly, present } from "../tree/finish.js";
import { type Builder, outcomeOf, stuckIn, type Tree } from "./builder.js";

/** Readers rebuild curved trims, and kernels wind coils differently, which moves a volume by up to this share. */
const DRIFT = 1e-4;

const chosenOf = ({ plan, part }: Built): BodyReport[] =>
  part.bodies.filter(({ name }) => plan.bodies.some((body) => body.name === name));

function describe(bodies: readonly BodyReport[]): string {
  const { solids, volume } = totalOf(bodies);
  return `${counted(solids, "solid")} of ${show(volume)} mm³`;
}

function expectSame(format: string, found: readonly BodyReport[], built: Built): string {
  const [now, wanted] = [totalOf(found), totalOf(chosenOf(built))];
  if (now.solids === wanted.solids && Math.abs(now.volume - wanted.volume) <= DRIFT * wanted.volume)
    return describe(found);
  throw fault(
    "export-mismatch",
    `The ${format} file reads back as ${describe(found)}, not ${describe(chosenOf(built))}.`,
    "Export it as STEP instead.",
  );
}

async function saved({ job, sheet }: Tree, built: Built): Promise<Uint8Array> {
  const { bench } = job;
  const { design, bodies } = built.plan;
  const view = new ViewData();
  await sheet?.remark(stuckIn({ job, sheet }));
  await drawLooseSketches(job);
  const objects: string[] = [];
  for (const { name, color } of bodies) {
    const object = await completed(job, name, name === "main" ? design.name : name);
    objects.push(object);
    const members = job.held(name).stack?.layers.map((layer) => layer.name) ?? [];
    if (color) for (const one of [object, ...members]) view.paint(one, color);
  }
  if (objects.length < job.state.bodies.size) await keepOnly(bench, objects);
  await bench.tell("recompute", {});
  const facts = await present(bench, []);
  const broken = facts.find(({ problem }) => problem);
  if (broken)
    throw fault(
      "kernel-failed",
      `FreeCAD cannot recompute "${broken.label}": ${broken.problem}`,
      "Export it as STEP instead.",
    );
  view.aimAt(totalOf(chosenOf(built)).bbox);
  return Buffer.from(
    await bench.tell("save_document", { entries: view.entriesFor(facts) }),
    "base64",
  );
}

/** FreeCAD's own files and IGES. A part from another engine is built again, and must come out the same. */
export function formatsOf(
  process: FreecadProcess,
  builder: Builder,
  build: Engine["build"],
  isOwn: (part: Part) => boolean,
): Record<"fcstd" | "iges", Exporter> {
  const run = process.run.bind(process);
  const remarks = new WeakMap<Uint8Array, string[]>();

  async function expectAsBuilt(built: Built, work: ExportOptions): Promise<void> {
    if (isOwn(built.part)) return;
    const own = await build(built.plan.steps, { ...work, plan: built.plan });
    // Meshing a spring finely takes a minute, so freeform faces are held to the volume alone.
    const excused = (await own.patches())
      .filter(({ shape }) => shape.type === "freeform")
      .map(({ bounds }) => bounds);
    const comparison = await compareParts(built.part, own, { signal: work.signal, excused });
    const [found, wanted] = [totalOf(own.bodies).volume, built.measurements.volume];
    if (comparison.same && Math.abs(found - wanted) <= DRIFT * wanted) return;
    const difference = comparison.same ? describe(own.bodies) : describeComparison(comparison);
    throw fault(
      "export-mismatch",
      `FreeCAD builds another solid: ${difference}.`,
      "Export it as STEP instead.",
    );
  }

  return {
    fcstd: {
      extensions: ["FCStd", "fcstd"],
      async write(built, work) {
        const { plan } = built;
        await expectAsBuilt(built, work);
        return run(async (turn) => {
          const tree = await builder.build(turn, plan.steps, { ...work, plan, keep: true });
          try {
            const { diagnostics = [] } = outcomeOf(tree);
            const baked = plan.steps.filter(
              (step) => step.type === "shape" && ["thread", "step"].includes(step.shape.kind),
            );
            const bytes = await saved(tree, built);
            remarks.set(bytes, [
              ...new Set([...baked, ...diagnostics].flatMap(({ feature }) => feature ?? [])),
            ]);
            return bytes;
          } finally {
            await tree.job.bench.tell("close_document", {});
          }
        }, work);
      },
      async readBack(bytes, built, work) {
        const file = { name: "The export", bytes, hash: await hashOf(bytes) };
        const { bodies } = await build(await run(({ ask }) => stepsOf(ask, file), work), work);
        const rigid = remarks.get(bytes) ?? [];
        return (
          expectSame("FCStd", bodies, built) +
          (rigid.length > 0 ? `, in which ${listed(rigid, 6)} cannot be fully edited` : "")
        );
      },
    },
    iges: {
      extensions: ["igs", "iges"],
      async write(built, work) {
        const { plan } = built;
        await expectAsBuilt(built, work);
        return run(async (turn) => {
          const { job } = await builder.build(turn, plan.steps, { ...work, plan });
          const shape: Recipe = [
            "compound",
            ...plan.bodies.map(({ name }) => solidsOf(job.held(name).body)),
          ];
          return Buffer.from(
            await turn.ask("write_iges", {
              shape,
              settings: { "write.iges.brep.mode": 1, "write.iges.unit": "MM" },
            }),
            "base64",
          );
        }, work);
      },
      async readBack(bytes, built, work) {
        const text = await run(
          ({ ask }) => ask("make", { shape: ["file", "igs", new TextDecoder().decode(bytes)] }),
          work,
        );
        const bodies = new Map([["file", descend(formOf(text), { origin: { feature: "file" } })]]);
        return expectSame("IGES", partOf(run, { bodies, frames: new Map() }).bodies, built);
      },
    },
  };
}
