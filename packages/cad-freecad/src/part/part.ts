import {
  BodyTopology,
  type Diagnostic,
  deflectionOf,
  type FoundFrame,
  findHoles,
  type Mesh,
  type Part,
  type Patch,
  patchesOf,
  type Target,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Body, SolidRecord } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import type { Ask } from "../bridge/channel.js";
import type { Recipe } from "../bridge/protocol.js";
import { outlineOf, sectionOf } from "./flat.js";
import { meshBodies, unpacked } from "./mesh.js";

/** Runs a job on some FreeCAD. A part carries its shapes as text, so any will do. */
export type Run = <Result>(
  job: (turn: { ask: Ask }) => Promise<Result>,
  work?: WorkOptions,
) => Promise<Result>;

/** What building has come to. */
export interface Outcome {
  bodies: ReadonlyMap<string, Body>;
  frames: ReadonlyMap<string, FoundFrame>;
  diagnostics?: Diagnostic[];
}

/** A body's shape for a file or a distance. Only a bare solid counts what lies inside it as touching. */
export function solidsOf({ recipe, solids }: Body): Recipe {
  return ["parts", recipe, "Solids", [...solids.keys()]];
}

const PATCH_ANGLE = 28;
const patchMeshes = new WeakMap<FaceRecord, Mesh>();
const channelsOf = (color: string) =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);

/** The bodies as a part that every check can question. */
export function partOf(run: Run, { bodies, frames, diagnostics }: Outcome): Part {
  let known: BodyTopology<SolidRecord> | undefined;
  let patches: Patch[] | undefined;
  const topology = () => (known ??= new BodyTopology(bodies));
  const chosen = (kind: "faces" | "edges", indices: readonly number[]) =>
    [...bodies].flatMap(([name, body]) => {
      const own = indices.filter((index) => topology()[kind][index]?.body === name);
      const numberOf = (index: number) =>
        (kind === "faces"
          ? body.shape.faces.get(topology().face(index))
          : body.shape.edges.get(topology().edge(index))) as number;
      return own.length > 0 ? { body, own, numbers: own.map(numberOf) } : [];
    });
  const recipeOf = (target: Target): Recipe => {
    if ("point" in target) return ["point", target.point];
    if ("body" in target) return solidsOf(bodies.get(target.body) as Body);
    const found = "faces" in target ? chosen("faces", target.faces) : chosen("edges", target.edges);
    return [
      "compound",
      ...found.map(
        ({ body, numbers }): Recipe => [
          "parts",
          body.recipe,
          "faces" in target ? "Faces" : "Edges",
          numbers,
        ],
      ),
    ];
  };

  return {
    bodies: [...bodies].map(([name, body]) => body.report(name)),
    frames,
    diagnostics,
    patches: async () => (patches ??= patchesOf(bodies)),
    async patchMeshes(indices, work) {
      const faceAt = (index: number) => topology().face(index);
      for (const { body, own, numbers } of chosen(
        "faces",
        indices.filter((index) => !patchMeshes.has(faceAt(index))),
      )) {
        const faces = own.map((index, at): [number, number] => [
          numbers[at] as number,
          deflectionOf(faceAt(index)),
        ]);
        const meshes = await run(
          ({ ask }) => ask("mesh_faces", { shape: body.recipe, faces, angle: PATCH_ANGLE }),
          work,
        );
        for (const [at, mesh] of meshes.entries())
          patchMeshes.set(faceAt(own[at] as number), unpacked(mesh));
      }
      return indices.map((index) => patchMeshes.get(faceAt(index)) as Mesh);
    },
    holes: async () => findHoles(topology()),
    topology: async () => topology(),
    distance: (from, to, work) =>
      run(({ ask }) => ask("distance", { first: recipeOf(from), second: recipeOf(to) }), work),
    mesh: (options, work) => run(({ ask }) => meshBodies(ask, bodies, options), work),
    section: (plane, work) => run(({ ask }) => sectionOf(ask, bodies, plane), work),
    outline: (view, work) => run(({ ask }) => outlineOf(ask, bodies, view), work),
    async toStep(name, styles, work) {
      const all = styles.map((style) => ({
        name: style.name === "main" ? name : style.name,
        shape: solidsOf(bodies.get(style.name) as Body),
        color: style.color ? channelsOf(style.color) : undefined,
      }));
      const settings = {
        "write.step.schema": "AP242DIS",
        "write.step.unit": "MM",
        "write.surfacecurve.mode": work?.otherwise ? 0 : 1,
      };
      return Buffer.from(
        await run(({ ask }) => ask("write_step", { bodies: all, settings }), work),
        "base64",
      );
    },
  };
}
