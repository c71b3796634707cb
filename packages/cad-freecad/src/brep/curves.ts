import {
  add,
  along,
  cross,
  type EdgeCurve,
  scale,
  subtract,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import { Basis, onNet, type Poles } from "./splines.js";
import { type Tokens, unreadable } from "./tokens.js";

/** A curve as OpenCascade holds it. One in a face's parameters lies at a height of zero. */
export interface Curve3 {
  type: EdgeCurve["type"];
  /** A point and the derivative there. */
  at(parameter: number): [Vec3, Vec3];
  /** The ends of its smooth spans between two parameters. */
  breaks(from: number, to: number): number[];
  /** Of a circle or an ellipse. */
  center?: Vec3;
}

/** The step of a derivative that is found by differences. */
const STEP = 1e-5;

/** A function's derivative, by differences. */
export function rateOf(point: (at: number) => Vec3, at: number): Vec3 {
  return scale(subtract(point(at + STEP), point(at - STEP)), 0.5 / STEP);
}

const whole = (from: number, to: number) => [from, to];

type Motion = (parameter: number) => [x: number, y: number, dx: number, dy: number];

function conic(
  tokens: Tokens,
  dimensions: number,
  type: Curve3["type"],
  motionOf: () => Motion,
): Curve3 {
  const center = tokens.vector(dimensions);
  if (dimensions === 3) tokens.vector();
  const [x, y] = [tokens.vector(dimensions), tokens.vector(dimensions)];
  const motion = motionOf();
  return {
    type,
    center,
    breaks: whole,
    at(parameter) {
      const [a, b, da, db] = motion(parameter);
      return [along(along(center, x, a), y, b), along(scale(x, da), y, db)];
    },
  };
}

const round =
  (major: number, minor = major): Motion =>
  (angle) => {
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    return [major * cosine, minor * sine, -major * sine, minor * cosine];
  };

/** Reads so many poles, each with a weight if they are rational. */
export function readPoles(
  tokens: Tokens,
  count: number,
  isRational: boolean,
  dimensions = 3,
): Poles {
  const weighted = tokens.list(count, () => {
    const point = tokens.vector(dimensions);
    const weight = isRational ? tokens.number() : 1;
    return [...scale(point, weight), weight];
  });
  return Float64Array.from(weighted.flat());
}

/** OpenCascade's own limit. */
const MOST_DEGREE = 25;

/** Reads the knots of one direction of a B-spline. */
export function readBasis(
  tokens: Tokens,
  degree: number,
  poles: number,
  knots: number,
  isPeriodic: boolean,
): Basis {
  const pairs = tokens.list(knots, () => [tokens.number(), tokens.number()] as const);
  const isCount = (count: number) =>
    Number.isInteger(count) && count > 0 && count <= MOST_DEGREE + 1;
  if (![degree, ...pairs.map(([, repeats]) => repeats)].every(isCount) || knots < 2)
    throw unreadable("a spline whose knots do not fit");
  return new Basis(
    degree,
    poles,
    pairs.map(([knot]) => knot),
    pairs.map(([, repeats]) => repeats),
    isPeriodic,
  );
}

function spline(poles: Poles, basis: Basis): Curve3 {
  return {
    type: "freeform",
    breaks: (from, to) => basis.breaks(from, to),
    at(parameter) {
      const found = onNet(poles, basis.at(parameter));
      return [found.slice(0, 3) as Vec3, found.slice(3, 6) as Vec3];
    },
  };
}

// In the order of their numbers in the format.
const readers: ((tokens: Tokens, dimensions: number) => Curve3)[] = [
  (tokens, dimensions) => {
    const [start, direction] = [tokens.vector(dimensions), tokens.vector(dimensions)];
    return {
      type: "line",
      breaks: whole,
      at: (length) => [along(start, direction, length), direction],
    };
  },
  (tokens, dimensions) => conic(tokens, dimensions, "circle", () => round(tokens.number())),
  (tokens, dimensions) =>
    conic(tokens, dimensions, "ellipse", () => round(tokens.number(), tokens.number())),
  (tokens, dimensions) =>
    conic(tokens, dimensions, "freeform", () => {
      const focus = tokens.number();
      return (at) => [(at * at) / (4 * focus), at, at / (2 * focus), 1];
    }),
  (tokens, dimensions) =>
    conic(tokens, dimensions, "freeform", () => {
      const [major, minor] = [tokens.number(), tokens.number()];
      return (at) => [
        major * Math.cosh(at),
        minor * Math.sinh(at),
        major * Math.sinh(at),
        minor * Math.cosh(at),
      ];
    }),
  (tokens, dimensions) => {
    const isRational = tokens.number() === 1;
    const degree = tokens.number();
    return spline(readPoles(tokens, degree + 1, isRational, dimensions), Basis.bezier(degree));
  },
  (tokens, dimensions) => {
    const [isRational, isPeriodic] = [tokens.number() === 1, tokens.number() === 1];
    const [degree, count, knots] = tokens.vector();
    const poles = readPoles(tokens, count, isRational, dimensions);
    return spline(poles, readBasis(tokens, degree, count, knots, isPeriodic));
  },
  (tokens, dimensions) => {
    // An edge has its own range, so the trim adds nothing.
    tokens.vector(2);
    return readCurve(tokens, dimensions);
  },
  (tokens, dimensions) => {
    const offset = tokens.number();
    const normal: Vec3 = dimensions === 3 ? tokens.vector() : [0, 0, 1];
    const { at, breaks } = readCurve(tokens, dimensions);
    const aside = (parameter: number) => scale(unit(cross(at(parameter)[1], normal)), offset);
    return {
      type: "freeform",
      breaks,
      at(parameter) {
        const [point, rate] = at(parameter);
        return [add(point, aside(parameter)), add(rate, rateOf(aside, parameter))];
      },
    };
  },
];

/** Reads a curve in space, or in a plane. */
export function readCurve(tokens: Tokens, dimensions = 3): Curve3 {
  const kind = tokens.number();
  const read = readers[kind - 1];
  if (!read) throw unreadable(`a curve of kind ${kind}`);
  return read(tokens, dimensions);
}
