import {
  append,
  expectValid,
  frameOf,
  groupBy,
  type HoleShape,
  holeOutline,
  MOUTH,
  type Origin,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { type Ancestor, descend } from "../body/lineage.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank } from "../shapes/blank.js";
import { turned } from "../shapes/primitives.js";
import type { Site } from "./drill-sites.js";
import { type Tool, toolOf } from "./tool.js";

/** Makes the solids that holes take out. Equal holes are copies of one. */
export class Cutters {
  readonly #blanks = new Map<string, Blank>();

  constructor(private readonly scope: Scope) {}

  /** The hole's cutter, reaching from one depth to another. */
  of(hole: HoleShape, origin: Origin, from: number, to: number): Tool {
    const outline = holeOutline(hole, to);
    const [mouth] = outline as [(typeof outline)[number]];
    // A lead-in to a countersink is straight, so that the cone keeps its place.
    if (from < 0 && hole.countersink) outline.unshift({ ...mouth, height: from });
    else mouth.height = from;
    if (outline[1] === mouth) mouth.role = "countersink";
    const key = JSON.stringify(outline);
    const blank =
      this.#blanks.get(key) ?? turned(this.scope, { at: [0, 0, 0], axis: [0, 0, 1] }, outline);
    this.#blanks.set(key, blank);
    return toolOf(this.scope, blank, frameOf(hole.at, hole.axis, hole.seam), origin);
  }
}

/** A hole and the place that has been found for it. */
export interface SitedHole {
  hole: HoleShape;
  origin: Origin;
  site: Site;
}

/**
 * Puts holes into solids of one shell by adding their walls and giving the faces they pass through
 * new openings. Its time grows with the number of holes, where a boolean's grows with the square.
 */
export function drill(outer: Scope, before: Body, holes: readonly SitedHole[]): Body {
  using scope = outer.child();
  const cutters = new Cutters(scope);
  const reversed = (shape: TopoDS_Shape) => scope.keep(shape.Reversed());
  const openings = new Map<FaceRecord, TopoDS_Shape[]>();
  const ancestors: Ancestor[] = [];
  const pierced = new Map<TopoDS_Shape, TopoDS_Shape>();

  const wallsOf = ({ hole, origin, site: { entry, exit } }: SitedHole): TopoDS_Shape[] => {
    const cutter = exit
      ? cutters.of({ ...hole, tip: 0 }, origin, entry.depth, exit.depth)
      : cutters.of(hole, origin, entry.depth, hole.end as number);
    return cutter.faces.flatMap((face) => {
      const role = face.origins[0]?.role;
      const through = role === MOUTH ? entry : role === "bottom" && exit;
      if (!through) {
        ancestors.push(face);
        return reversed(face.shape);
      }
      for (const rim of scope.explore(face.shape, "WIRE"))
        append(openings, through.face, reversed(rim));
      return [];
    });
  };

  const bySolid = groupBy(holes, ({ site }) => site.solid);
  const solids = before.solids.map((solid) => {
    const walls = bySolid.get(solid)?.flatMap(wallsOf);
    if (!walls) return solid.shape;
    const faces = solid.faces.map((face) => {
      const added = openings.get(face);
      if (!added) return face.shape;
      const opened = scope.refill(face.shape, [...scope.explore(face.shape, "WIRE"), ...added]);
      pierced.set(face.shape, opened);
      return opened;
    });
    const shell = scope.assemble("Shell", [...faces, ...walls]);
    shell.Closed(true);
    return scope.assemble("Solid", [shell]);
  });

  const body = descend(scope, scope.assemble("Compound", solids), {
    before,
    faces: ancestors,
    history: (shape) => [pierced.get(shape) ?? []].flat(),
    origin: { ...(holes[0] as SitedHole).origin },
  });
  expectValid(before, body);
  return body;
}
