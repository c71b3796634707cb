import { append } from "@datumkit/cad/engine";
import type { OpenCascadeInstance, TopoDS_Shape } from "replicad-opencascadejs";

/** The same for every handle to one sub-shape, whichever way it faces. */
export function hashOf(oc: OpenCascadeInstance, shape: TopoDS_Shape): number {
  return oc.ReplicadShapeHasher.HashCode(shape, 2 ** 31 - 1);
}

/** Finds records by their shape. The kernel's own maps cannot be made from JavaScript. */
export class ShapeMap<Item extends { shape: TopoDS_Shape; hash: number }> {
  readonly #byHash = new Map<number, Item[]>();

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    append(this.#byHash, item.hash, item);
  }

  /** The records of that shape. A face between two solids has one for each side. */
  find(shape: TopoDS_Shape, hash: number): Item[] {
    return this.#byHash.get(hash)?.filter((item) => item.shape.IsSame(shape)) ?? [];
  }
}
