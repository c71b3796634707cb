import { renderTiles, type Tile } from "@datumkit/cad";
import {
  along,
  type Bounds,
  centerOf,
  cornersOf,
  cross,
  type Frame,
  invalid,
  norm,
  radians,
  sizeOf,
  toLocal,
  unionOf,
  type Vec3,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { traceable } from "../checks/figures.js";
import type { Document } from "../database/binary.js";
import { lineOf, type Placement, partsOfScope } from "../database/graph.js";
import { namer } from "../database/names.js";
import { type DbObject, matrixOf, type Tree } from "../database/objects.js";
import { commandsFor } from "../database/text.js";
import { failureOf } from "../programs/programs.js";
import type { Workshop } from "../programs/workshop.js";
import { Scene } from "../rays/scene.js";
import { LIGHTINGS, type Lighting, lampsOf } from "./lighting.js";

/** The azimuth and elevation of each view. As in all of datumkit, Z is up and the front faces -Y. */
export const VIEWS = {
  iso: [-55, 25],
  iso2: [-125, 25],
  iso_back: [125, 25],
  iso_back2: [55, 25],
  front: [-90, 0],
  back: [90, 0],
  left: [180, 0],
  right: [0, 0],
  top: [-90, 90],
  bottom: [-90, -90],
} as const;

/** It writes linear light, which looks far too dark on a screen. */
const GAMMA = 1.8;

/** One picture. Azimuth 0 looks from +X, and elevation 90 from above. */
export interface Shot {
  azimuth: number;
  elevation: number;
  lighting: Lighting;
  caption?: string;
}

/** What all pictures of a sheet share. */
export interface Look {
  size: number;
  isDraft: boolean;
  /** The light from all round, from 0 to 1. */
  ambient?: number;
  /** Rays from each point that darken creases. */
  samples: number;
}

function cameraOf({ azimuth, elevation }: Shot, bounds: Bounds): Frame {
  const [turn, rise] = [radians(azimuth), radians(elevation)];
  const z: Vec3 = [
    Math.cos(turn) * Math.cos(rise),
    Math.sin(turn) * Math.cos(rise),
    Math.sin(rise),
  ];
  const x: Vec3 = [-Math.sin(turn), Math.cos(turn), 0];
  return { origin: centerOf(bounds), x, y: cross(z, x), z };
}

// The lamps lie far out, so rt must be told what to frame.
function scriptOf(camera: Frame, bounds: Bounds): string {
  const { origin, x, y, z } = camera;
  const reach = Math.max(
    ...cornersOf(bounds).flatMap((corner) => toLocal(camera, corner).slice(0, 2).map(Math.abs)),
  );
  return [
    `viewsize ${2.15 * reach}`,
    `eye_pt ${along(origin, z, norm(sizeOf(bounds))).join(" ")}`,
    `viewrot ${[...x, 0, ...y, 0, ...z, 0, 0, 0, 0, 1].join(" ")}`,
    "start 0",
    "end",
    "",
  ].join(";\n");
}

/** Some parts as one tree. One in a coloured group is reached through that, and so inherits its colour. */
function subjectOf(parts: readonly Placement[]): Tree {
  const rootOf = (part: Placement) =>
    lineOf(part).find(({ object }) => object.attributes.color) ?? part;
  const roots = new Map(parts.map(rootOf).map((root) => [root.path, root]));
  return {
    op: "u",
    parts: [...roots.values()].map(({ object, transform }) => ({
      name: object.name,
      matrix: matrixOf(transform),
    })),
  };
}

/** What `rt` wrote, whose rows go from the bottom up, with each square of `fine` pixels as one. */
function reduced(pix: Uint8Array, size: number, fine: number): Uint8Array {
  return new Uint8Array(3 * size * size).map((_, at) => {
    const [column, row] = [Math.floor(at / 3) % size, size - 1 - Math.floor(at / 3 / size)];
    let sum = 0;
    for (let y = row * fine; y < (row + 1) * fine; y++)
      for (let x = column * fine; x < (column + 1) * fine; x++)
        sum += pix[3 * (y * fine * size + x) + (at % 3)] as number;
    return Math.round(255 * (sum / fine ** 2 / 255) ** (1 / GAMMA));
  });
}

/** Has `rt` draw an object, or a whole file, as one PNG with a tile for each shot. */
export async function render(
  workshop: Workshop,
  document: Document,
  { scope, shots, look }: { scope?: Placement; shots: readonly Shot[]; look: Look },
  work: WorkOptions,
): Promise<Uint8Array> {
  const { size, isDraft, ambient, samples } = look;
  const parts = traceable(document, partsOfScope(document, scope));
  const boxes = await new Scene(workshop, document, work).boxed(parts);
  if (boxes.length === 0)
    throw invalid("There is nothing to draw.", "Name an object that has a size.");
  const bounds = unionOf(boxes.map((box) => box.bounds));
  const radius = norm(sizeOf(bounds)) / 2;
  const nameFor = namer(document.objects.keys());
  const subject: DbObject = {
    name: nameFor("datumkit_subject"),
    type: "comb",
    attributes: { color: "176/190/208" },
    tree: subjectOf(parts),
  };
  const planned = shots.map((shot) => {
    const camera = cameraOf(shot, bounds);
    return { shot, camera, lamps: lampsOf(shot.lighting, camera, radius, nameFor) };
  });
  const props = planned.flatMap(({ lamps }) =>
    lamps.flatMap(({ solid, region }) => [solid, region]),
  );
  const model = await workshop.apply(
    document.bytes,
    [subject, ...props].flatMap(commandsFor),
    work,
  );

  const fine = isDraft ? 1 : 2;
  const tiles: Tile[] = [];
  for (const { shot, camera, lamps } of planned) {
    work.onProgress?.({ message: "Rendering", done: tiles.length, total: shots.length });
    const options = {
      s: fine * size,
      A: ambient ?? LIGHTINGS[shot.lighting].ambient,
      o: "out.pix",
    };
    const words = [
      ...["-M", "-W", "-R"],
      ...Object.entries(options).flatMap(([letter, value]) => [`-${letter}`, String(value)]),
      ...(samples > 0 ? ["-c", `set ambSamples=${samples} ambRadius=${radius / 2}`] : []),
      ...["model.g", subject.name, ...lamps.map(({ region }) => region.name)],
    ];
    const run = {
      ...work,
      files: { "model.g": model },
      input: scriptOf(camera, bounds),
      output: "out.pix",
    };
    const { file, stderr } = await workshop.run("rt", words, run);
    if (file.length < 3 * options.s ** 2) throw failureOf("rt", stderr);
    tiles.push({ pixels: reduced(file, size, fine), caption: shot.caption?.toUpperCase() });
  }
  return renderTiles(tiles, size);
}
