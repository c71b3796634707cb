import {
  type Bounds,
  BrepFace,
  type FaceProbe,
  placeOf,
  spotOf,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Face } from "replicad-opencascadejs";
import type { Kernel } from "../kernel/load.js";
import { gapBetween, vertexAt } from "../kernel/measure.js";
import { Scope } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";
import { courseOf, probeOf } from "./probe.js";

const SHARES = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];

/** A face in the kernel. */
export class FaceRecord extends BrepFace<EdgeRecord> {
  #wireSizes?: number[];

  constructor(
    private readonly kernel: Kernel,
    readonly shape: TopoDS_Face,
    readonly hash: number,
  ) {
    super();
  }

  #measure<Result>(work: (scope: Scope) => Result): Result {
    using scope = new Scope(this.kernel);
    return work(scope);
  }

  probe<Result>(work: (probe: FaceProbe) => Result): Result {
    return this.#measure((scope) => work(probeOf(scope, this.shape)));
  }

  wireSizes(): number[] {
    this.#wireSizes ??= this.#measure((scope) =>
      scope.explore(this.shape, "WIRE").map((wire) => scope.explore(wire, "EDGE").length),
    );
    return this.#wireSizes;
  }

  findBounds(fit: "tight" | "quick"): Bounds {
    return this.#measure((scope) => scope.bounds(this.shape, fit));
  }

  protected findNormal({ shape, curve }: EdgeRecord): Vec3 {
    return this.#measure((scope) => {
      const probe = probeOf(scope, this.shape);
      const [u, v] = courseOf(scope, this.shape, shape)?.at(curve.parameter) ?? placeOf(probe);
      return spotOf(probe, u, v).normal;
    });
  }

  distanceTo(point: Vec3): number {
    return this.#measure((scope) => gapBetween(scope, vertexAt(scope, point), this.shape).distance);
  }

  /** The first of a coarse grid that is on it, or else a point of its rim. */
  get innerPoint(): Vec3 {
    return this.#measure((scope) => {
      const probe = probeOf(scope, this.shape);
      for (const u of SHARES) {
        for (const v of SHARES) {
          const { point } = spotOf(probe, ...placeOf(probe, u, v));
          if (this.distanceTo(point) < 1e-6) return point;
        }
      }
      return gapBetween(scope, vertexAt(scope, this.surface.point), this.shape).to;
    });
  }
}
