import type { FlatShape } from "../engine/patch.js";
import { pointOn } from "../geometry/curve.js";
import { toLocal, toWorld } from "../geometry/frame.js";
import { along, dot, subtract, type Vec3 } from "../geometry/vector.js";
import { Outline } from "./outline.js";
import { type Hit, type Sheet, sharesOfTurn } from "./sheet.js";

/** A flat face. */
export class FlatSheet implements Sheet {
  readonly #outline: Outline;

  constructor(private readonly shape: FlatShape) {
    this.#outline = new Outline(shape.loops);
  }

  hits(origin: Vec3, direction: Vec3): Hit[] {
    const { frame } = this.shape;
    const distance = dot(subtract(frame.origin, origin), frame.z) / dot(direction, frame.z);
    if (!Number.isFinite(distance)) return [];
    const [x, y] = toLocal(frame, along(origin, direction, distance));
    return this.#outline.contains(x, y) ? [{ distance, normal: frame.z }] : [];
  }

  nearest(point: Vec3): Vec3 {
    const [x, y] = toLocal(this.shape.frame, point);
    return toWorld(
      this.shape.frame,
      this.#outline.contains(x, y) ? [x, y] : this.#outline.nearestOnRim([x, y]),
    );
  }

  spotAt(across: number, up: number) {
    const { frame } = this.shape;
    const { min, max } = this.#outline.bounds;
    const [x, y] = [min[0] + across * (max[0] - min[0]), min[1] + up * (max[1] - min[1])];
    return this.#outline.contains(x, y)
      ? { point: toWorld(frame, [x, y]), normal: frame.z }
      : undefined;
  }

  rim(): Vec3[][] {
    return this.shape.loops
      .flat()
      .map((piece) =>
        sharesOfTurn(piece.type === "arc" ? piece.sweep : 0).map((share) =>
          toWorld(this.shape.frame, pointOn(piece, share)),
        ),
      );
  }
}
