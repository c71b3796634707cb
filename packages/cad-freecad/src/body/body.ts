import {
  BrepBody,
  BrepSolid,
  determinantOf,
  IDENTITY,
  isSimilarity,
  type Pieces,
  type Transform,
} from "@datumkit/cad/engine";
import { after, type Child, explore, readBrep } from "../brep/read.js";
import type { Ask } from "../bridge/channel.js";
import type { PlacedText, Recipe } from "../bridge/protocol.js";
import { Census } from "./census.js";
import type { FaceRecord } from "./face.js";
import { isSamePlace } from "./probe.js";

/** A shape, both as it was read and as FreeCAD can make it again. It lasts though FreeCAD does not. */
export interface Form {
  root: Child;
  recipe: Recipe;
}

const isMirroring = (transform: Transform) => determinantOf(transform) < 0;

/** Whether a transform only moves and turns. */
export const isRigid = (transform: Transform) =>
  isSimilarity(transform, 1) && !isMirroring(transform);

/** How FreeCAD makes a shape under any transform. */
export function transformed(recipe: Recipe, transform: Transform): Recipe {
  if (isSamePlace(transform, IDENTITY)) return recipe;
  return [
    isRigid(transform) ? "moved" : isSimilarity(transform) ? "scaled" : "stretched",
    recipe,
    transform,
  ];
}

/** A form under a transform that keeps its lengths. */
export function placedForm({ root, recipe }: Form, transform: Transform): Form {
  if (isSamePlace(transform, IDENTITY)) return { root, recipe };
  const sense = isMirroring(transform) ? -root.sense : root.sense;
  return {
    root: { ...root, sense, place: after(root.place, transform) },
    recipe: transformed(recipe, transform),
  };
}

/** Reads what FreeCAD gave. */
export function formOf(given: PlacedText | string): Form {
  const { text, frame } = typeof given === "string" ? { text: given, frame: IDENTITY } : given;
  return placedForm({ root: readBrep(text), recipe: ["brep", text] }, frame);
}

/** One solid of a body. */
export class SolidRecord extends BrepSolid<FaceRecord> {
  /** Set once FreeCAD has been asked. */
  isValid = false;
  readonly shellCount: number;

  constructor({ use, faces }: Census["solids"][number]) {
    super(faces);
    this.shellCount = explore(use, "Sh").length;
  }
}

/** The solids of a shape that FreeCAD makes outside any document. */
export async function makeSolids(ask: Ask, shape: Recipe): Promise<SolidRecord[]> {
  const { root } = formOf(await ask("make", { shape }));
  return new Census(root).solids.map((solid) => new SolidRecord(solid));
}

/** A body's shape, and FreeCAD's numbers for its faces and edges, counting from 0. */
export interface Numbered {
  form: Form;
  faces: Census["faces"]["numbers"];
  edges: Census["edges"]["numbers"];
  /** Those that have changed it, in order. */
  features: readonly string[];
}

/** A body in FreeCAD. */
export class Body extends BrepBody<SolidRecord> {
  constructor(
    readonly shape: Numbered,
    solids: readonly SolidRecord[],
    pieces: Pieces,
  ) {
    super(solids, pieces);
  }

  get recipe(): Recipe {
    return this.shape.form.recipe;
  }

  numberOf(face: FaceRecord): number {
    return this.shape.faces.get(face) as number;
  }

  withPieces(change: Partial<Pieces>): Body {
    return new Body(this.shape, this.solids, { ...this.pieces, ...change });
  }
}
