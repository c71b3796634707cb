import {
  type Bounds,
  BrepFace,
  boundsOf,
  distance,
  type FaceProbe,
  overlaps,
  placeNumber,
  placeOf,
  type Sheet,
  STRAIGHT_IN_V,
  sheetOf,
  spotOf,
  toWorld,
  unionOf,
  type Vec3,
} from "@datumkit/cad/engine";
import { type Child, explore } from "../brep/read.js";
import { CurvedSheet } from "./curved-sheet.js";
import type { EdgeRecord } from "./edge.js";
import { courseOf, probeOf, type Side } from "./probe.js";

const SPOTS = { wanted: 6, tries: 300 };

/** A face of a shape that FreeCAD gave. */
export class FaceRecord extends BrepFace<EdgeRecord> {
  #probe?: FaceProbe;
  #curved?: CurvedSheet;
  #plain?: Sheet;
  #box?: Bounds;
  #spots?: Vec3[];

  constructor(
    private readonly use: Child,
    private readonly wires: Side[][],
  ) {
    super();
    for (const { edge, sense } of wires.flat()) if (edge) this.uses.push({ edge, sense });
  }

  probe<Result>(work: (probe: FaceProbe) => Result): Result {
    this.#probe ??= probeOf(this.use, this.wires);
    return work(this.#probe);
  }

  wireSizes(): number[] {
    return this.wires.map((wire) => wire.filter(({ edge }) => edge).length);
  }

  get #curvedSheet(): CurvedSheet {
    this.#curved ??= this.probe((probe) => new CurvedSheet(probe));
    return this.#curved;
  }

  get #plainSheet(): Sheet | undefined {
    this.#plain ??= this.geometry && sheetOf(this.geometry);
    return this.#plain;
  }

  get vertices(): Vec3[] {
    return explore(this.use, "Ve").map(({ node, place }) => toWorld(place, node.point as Vec3));
  }

  findBounds(): Bounds {
    if (this.#box) return this.#box;
    const boxes = this.uses.map(({ edge }) => edge.bounds);
    if (this.wires.flat().length > this.uses.length) boxes.push(boundsOf(this.vertices));
    // A surface of straight lines has its extremes on its rim.
    const inner = this.probe(({ kind }) => STRAIGHT_IN_V.includes(kind))
      ? undefined
      : this.#curvedSheet.bounds;
    this.#box = unionOf(inner && Number.isFinite(inner.min[0]) ? [...boxes, inner] : boxes);
    return this.#box;
  }

  protected findNormal(edge: EdgeRecord): Vec3 {
    const course = courseOf(this.use, this.wires.flat().find((side) => side.edge === edge) as Side);
    return this.probe((probe) => {
      const [u, v] = course?.at((course.range[0] + course.range[1]) / 2) ?? placeOf(probe);
      return spotOf(probe, u, v).normal;
    });
  }

  distanceTo(point: Vec3): number {
    const foot = this.#plainSheet?.nearest(point);
    if (foot) return distance(foot, point);
    const inner = this.#curvedSheet.distanceTo(point);
    return inner < 1e-6
      ? inner
      : this.uses.reduce((least, { edge }) => Math.min(least, edge.distanceTo(point)), inner);
  }

  /** Whether a point lies on it. On a freeform face, its very rim may not count. */
  holds(point: Vec3, slack: number): boolean {
    if (!overlaps(this.roughBounds, { min: point, max: point }, slack)) return false;
    return (this.geometry ? this : this.#curvedSheet).distanceTo(point) < slack;
  }

  #pointAt(across: number, up: number): Vec3 | undefined {
    return (this.#plainSheet ?? this.#curvedSheet).spotAt(across, up)?.point;
  }

  /** A few points of it that line up with nothing. */
  get spots(): Vec3[] {
    if (this.#spots) return this.#spots;
    this.#spots = [];
    for (let number = 0; number < SPOTS.tries && this.#spots.length < SPOTS.wanted; number++) {
      const point = this.#pointAt(...placeNumber(number));
      if (point) this.#spots.push(point);
    }
    return this.#spots;
  }

  get innerPoint(): Vec3 {
    return (
      this.#pointAt(0.5, 0.5) ??
      this.spots[0] ??
      this.uses[0]?.edge.curve.middle ??
      this.surface.point
    );
  }
}
