import { BrepBody, BrepSolid, type Pieces } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Kernel } from "../kernel/load.js";
import { Scope } from "../kernel/scope.js";
import type { FaceRecord } from "./face.js";
import { isValidSolid } from "./validity.js";

/** A solid in the kernel. */
export class SolidRecord extends BrepSolid<FaceRecord> {
  #isValid?: boolean;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: TopoDS_Shape,
    readonly hash: number,
    faces: readonly FaceRecord[],
  ) {
    super(faces);
  }

  get isValid(): boolean {
    using scope = new Scope(this.kernel);
    this.#isValid ??= isValidSolid(scope, this) && this.mass.amount > 0;
    return this.#isValid;
  }
}

/** A body in the kernel. */
export class Body extends BrepBody<SolidRecord> {
  constructor(
    readonly shape: TopoDS_Shape,
    solids: readonly SolidRecord[],
    pieces: Pieces,
  ) {
    super(solids, pieces);
  }

  withPieces(change: Partial<Pieces>): Body {
    return new Body(this.shape, this.solids, { ...this.pieces, ...change });
  }
}
