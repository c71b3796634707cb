import { radians } from "../../geometry/vector.js";
import { bearing, cross2, minus, successive } from "../curves/plane.js";
import type { Constraint } from "./schema.js";
import type { CirclePart, Equation, LinePart, Part, PointPart, System } from "./system.js";

/** The equations for a constraint on these parts, or nothing if it does not take such parts. */
type Relation<Given = unknown> = (
  parts: Part[],
  constraint: Given,
  system: System,
) => Equation[] | undefined;

type Kind = Part["kind"];
type PartOf<Wanted> = Extract<Part, { kind: Wanted }>;

/** The parts in the order of `kinds`, if they are of just those kinds. */
function pick<const Kinds extends Kind[]>(parts: Part[], ...kinds: Kinds) {
  const left = [...parts];
  const picked = kinds.flatMap((wanted) => {
    const index = left.findIndex(({ kind }) => kind === wanted);
    return index < 0 ? [] : left.splice(index, 1);
  });
  const fits = picked.length === kinds.length && left.length === 0;
  return fits ? (picked as { [Index in keyof Kinds]: PartOf<Kinds[Index]> }) : undefined;
}

function all<Wanted extends Kind>(parts: Part[], wanted: Wanted) {
  return parts.every(({ kind }) => kind === wanted) ? (parts as PartOf<Wanted>[]) : undefined;
}

function pairs<Wanted extends Kind>(parts: Part[], wanted: Wanted) {
  const found = parts.length > 1 ? all(parts, wanted) : undefined;
  return found && successive(found);
}

const points = (a: Part, b: Part) => ({ p1_id: a.id, p2_id: b.id });
const lines = (a: Part, b: Part) => ({ l1_id: a.id, l2_id: b.id });
const circles = (a: Part, b: Part) => ({ c1_id: a.id, c2_id: b.id });

function level(type: "horizontal_pp" | "vertical_pp"): Relation {
  return (parts) =>
    (all(parts, "line")?.map(({ from, to }) => [from, to] as const) ?? pairs(parts, "point"))?.map(
      ([a, b]) => ({ type, ...points(a, b) }),
    );
}

function coordinate({ id }: PointPart, axis: "x" | "y", value: number): Equation {
  return { type: "equal", param1: { o_id: id, prop: axis }, param2: value };
}

function spanAlong(axis: "x" | "y"): Relation<{ value: number }> {
  return (parts, { value }) => {
    const [point] = pick(parts, "point") ?? [];
    if (point) return [coordinate(point, axis, value)];
    const [line] = pick(parts, "line") ?? [];
    const [from, to] = line ? [line.from, line.to] : (pick(parts, "point", "point") ?? []);
    if (!from || !to) return undefined;
    const [param1, param2] = [
      { o_id: from.id, prop: axis },
      { o_id: to.id, prop: axis },
    ];
    return [{ type: "difference", param1, param2, difference: value }];
  };
}

function radius({ id }: CirclePart, value: number): Equation {
  return { type: "circle_radius", c_id: id, radius: value };
}

function pin(part: Part, system: System): Equation[] {
  if (part.kind === "point") {
    return [coordinate(part, "x", part.at[0]), coordinate(part, "y", part.at[1])];
  }
  if (part.kind === "line") return [...pin(part.from, system), ...pin(part.to, system)];
  const ends = system.pointsOn(part).slice(0, 2);
  return [
    ...pin(part.center, system),
    radius(part, part.radius),
    ...ends.map((end): Equation => {
      const angle = bearing(part.center.at, end.at);
      return { type: "p2p_angle", ...points(part.center, end), angle };
    }),
  ];
}

// Where the point of contact is known, tangency is stated by directions there. Stated by distance,
// it would look to the solver like a repeat of the joint.
const tangent: Relation = (parts, _, system) => {
  const [a, b] = parts;
  if (!a || !b) return undefined;
  const joint = system.meeting(a, b);
  const [line, circle] = pick(parts, "line", "circle") ?? [];
  if (line && circle) {
    if (!joint) return [{ type: "tangent_lc", l_id: line.id, c_id: circle.id }];
    return [{ type: "perpendicular_ll", ...lines(line, system.line(circle.center, joint)) }];
  }
  const [first, second] = pick(parts, "circle", "circle") ?? [];
  if (first && second) {
    if (!joint) return [{ type: "tangent_cc", ...circles(first, second) }];
    const spokes = lines(system.line(first.center, joint), system.line(second.center, joint));
    return [{ type: "parallel", ...spokes }];
  }
  const [base, other] = pick(parts, "line", "line") ?? [];
  if (!base || !other) return undefined;
  return [{ type: "parallel", ...lines(a, b) }, ...(joint ? [] : [system.on(other.from, base)])];
};

const distance: Relation<{ value: number }> = (parts, { value }, system) => {
  const fromLine = (point: PointPart, line: LinePart): Equation =>
    value === 0
      ? system.on(point, line)
      : { type: "p2l_distance", p_id: point.id, l_id: line.id, distance: value };
  const [whole] = pick(parts, "line") ?? [];
  const ends = whole ? ([whole.from, whole.to] as const) : pick(parts, "point", "point");
  if (ends && value === 0) return system.join(ends[0], ends[1]);
  if (ends) return [{ type: "p2p_distance", ...points(ends[0], ends[1]), distance: value }];
  const pointLine = pick(parts, "point", "line");
  if (pointLine) return [fromLine(...pointLine)];
  const [base, other] = pick(parts, "line", "line") ?? [];
  if (base && other) return [fromLine(other.from, base)];
  const [point, around] = pick(parts, "point", "circle") ?? [];
  if (point && around) {
    return [{ type: "p2cdistance", p_id: point.id, c_id: around.id, distance: value }];
  }
  const [line, circle] = pick(parts, "line", "circle") ?? [];
  if (line && circle) return [{ type: "c2ldistance", c_id: circle.id, l_id: line.id, dist: value }];
  const both = pick(parts, "circle", "circle");
  return both && [{ type: "c2cdistance", ...circles(...both), dist: value }];
};

const angle: Relation<{ value: number }> = (parts, { value }, system) => {
  const [only] = pick(parts, "line") ?? [];
  if (only) return [{ type: "p2p_angle", ...points(only.from, only.to), angle: radians(value) }];
  const both = pick(parts, "line", "line");
  if (!both) return undefined;
  const corner = system.meeting(...both);
  const [first, second] = both.map((line) =>
    corner && system.isSame(line.to, corner) ? system.line(line.to, line.from) : line,
  ) as [LinePart, LinePart];
  // The guess says on which side of the first line the second lies.
  const side = cross2(minus(first.to.at, first.from.at), minus(second.to.at, second.from.at));
  const inside = Math.min(Math.abs(value), 360 - Math.abs(value));
  const turn = side === 0 ? value : Math.sign(side) * inside;
  return [{ type: "l2l_angle_ll", ...lines(first, second), angle: radians(turn) }];
};

const relations: { [Type in Constraint["type"]]: Relation<Constraint<Type>> } = {
  coincident: (parts, _, system) => pairs(parts, "point")?.flatMap(([a, b]) => system.join(a, b)),
  concentric: (parts, _, system) =>
    pairs(parts, "circle")?.flatMap(([a, b]) => system.join(a.center, b.center)),
  horizontal: level("horizontal_pp"),
  vertical: level("vertical_pp"),
  parallel: (parts) =>
    pairs(parts, "line")?.map(([a, b]) => ({ type: "parallel", ...lines(a, b) })),
  perpendicular: (parts, _, system) => {
    const both = pick(parts, "line", "line");
    if (both) return [{ type: "perpendicular_ll", ...lines(...both) }];
    const [line, circle] = pick(parts, "line", "circle") ?? [];
    return line && circle && [system.on(circle.center, line)];
  },
  tangent,
  equal: (parts) =>
    pairs(parts, "line")?.map(([a, b]) => ({ type: "equal_length", ...lines(a, b) })) ??
    pairs(parts, "circle")?.map(([a, b]) => ({ type: "equal_radius_cc", ...circles(a, b) })),
  on: (parts, _, system) => {
    const found = pick(parts, "point", "line") ?? pick(parts, "point", "circle");
    return found && [system.on(found[0], found[1])];
  },
  midpoint: (parts) => {
    const [point, line] = pick(parts, "point", "line") ?? [];
    return (
      point &&
      line && [{ type: "p2p_symmetric_ppp", ...points(line.from, line.to), p_id: point.id }]
    );
  },
  symmetric: (parts) => {
    const [a, b, middle] = pick(parts, "point", "point", "point") ?? [];
    if (a && b && middle) return [{ type: "p2p_symmetric_ppp", ...points(a, b), p_id: middle.id }];
    const [from, to, line] = pick(parts, "point", "point", "line") ?? [];
    return (
      from && to && line && [{ type: "p2p_symmetric_ppl", ...points(from, to), l_id: line.id }]
    );
  },
  fixed: (parts, { at }, system) =>
    (at ? pick(parts, "point")?.map((point) => ({ ...point, at })) : parts)?.flatMap((part) =>
      pin(part, system),
    ),
  distance,
  distanceX: spanAlong("x"),
  distanceY: spanAlong("y"),
  angle,
  radius: (parts, { value }) => all(parts, "circle")?.map((circle) => radius(circle, value)),
  diameter: (parts, { value }) => all(parts, "circle")?.map((circle) => radius(circle, value / 2)),
};

/** The solver's equations for a constraint, or nothing if it does not take such parts. */
export const equationsOf: Relation<Constraint> = (parts, constraint, system) =>
  (relations[constraint.type] as Relation)(parts, constraint, system);
