import type { Constraint as GcsConstraint, SketchPrimitive } from "@salusoft89/planegcs";
import { append } from "../../geometry/groups.js";
import type { Vec2 } from "../../geometry/vector.js";
import { gap } from "../curves/plane.js";
import { JOIN_REACH } from "../loops/chains.js";

/** A point that the solver may move. `at` holds the guess, and later the solution. */
export interface PointPart {
  kind: "point";
  id: string;
  at: Vec2;
}

/** A line between two points. */
export interface LinePart {
  kind: "line";
  id: string;
  from: PointPart;
  to: PointPart;
}

/** A circle, or the circle of an arc. */
export interface CirclePart {
  kind: "circle";
  id: string;
  center: PointPart;
  radius: number;
}

/** Something that a constraint can name. */
export type Part = PointPart | LinePart | CirclePart;

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** One of the solver's own constraints. */
export type Equation = WithoutId<GcsConstraint>;

/** A sketch as the solver sees it: its unknowns, and equations that each have an owner. */
export class System {
  readonly primitives: SketchPrimitive[] = [];
  readonly parts: Part[] = [];
  /** For each equation's id, the place in the sketch that it comes from. */
  readonly owners = new Map<string, string>();
  /** The unknowns less the equations, which is exact while no equation repeats another. */
  freedom = 0;
  private readonly ends: PointPart[] = [];
  private readonly twins = new Map<PointPart, PointPart>();
  private readonly riders = new Map<Part, PointPart[]>();

  private get nextId(): string {
    return String(this.primitives.length + 1);
  }

  private add<Added extends Part>(part: Added, primitive: SketchPrimitive): Added {
    this.primitives.push(primitive);
    this.parts.push(part);
    return part;
  }

  point(at: Vec2, fixed = false): PointPart {
    const id = this.nextId;
    this.freedom += fixed ? 0 : 2;
    return this.add({ kind: "point", id, at }, { type: "point", id, x: at[0], y: at[1], fixed });
  }

  /** The end of an open shape, shared with any other end at that place. */
  end(at: Vec2): PointPart {
    const shared = this.ends.find((end) => gap(end.at, at) <= JOIN_REACH);
    if (shared) return shared;
    const point = this.point(at);
    this.ends.push(point);
    return point;
  }

  line(from: PointPart, to: PointPart): LinePart {
    const id = this.nextId;
    const line = this.add<LinePart>(
      { kind: "line", id, from, to },
      { type: "line", id, p1_id: from.id, p2_id: to.id },
    );
    this.riders.set(line, [from, to]);
    return line;
  }

  circle(at: Vec2, radius: number): CirclePart {
    const center = this.point(at);
    const id = this.nextId;
    this.freedom += 1;
    return this.add(
      { kind: "circle", id, center, radius },
      { type: "circle", id, c_id: center.id, radius },
    );
  }

  require(owner: string, equations: readonly Equation[]): void {
    for (const equation of equations) {
      const id = this.nextId;
      this.primitives.push({ ...equation, id });
      this.owners.set(id, owner);
      this.freedom -= 1;
    }
  }

  /** The equation that keeps a point on a curve. */
  on(point: PointPart, curve: LinePart | CirclePart): Equation {
    append(this.riders, curve, point);
    return curve.kind === "line"
      ? { type: "point_on_line_pl", p_id: point.id, l_id: curve.id }
      : { type: "point_on_circle", p_id: point.id, c_id: curve.id };
  }

  /** The equation that makes two points one, unless they are a shared end already. */
  join(a: PointPart, b: PointPart): Equation[] {
    if (!this.isSame(a, b)) this.twins.set(this.leader(a), this.leader(b));
    return a === b ? [] : [{ type: "p2p_coincident", p1_id: a.id, p2_id: b.id }];
  }

  private leader(point: PointPart): PointPart {
    const twin = this.twins.get(point);
    return twin ? this.leader(twin) : point;
  }

  isSame(a: PointPart, b: PointPart): boolean {
    return this.leader(a) === this.leader(b);
  }

  /** The points that are known to lie on a curve, its ends first. */
  pointsOn(curve: Part): PointPart[] {
    return this.riders.get(curve) ?? [];
  }

  /** A point that is known to lie on both curves. */
  meeting(a: Part, b: Part): PointPart | undefined {
    return this.pointsOn(a).find((one) => this.pointsOn(b).some((two) => this.isSame(one, two)));
  }
}
