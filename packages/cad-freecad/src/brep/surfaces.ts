import {
  across,
  add,
  along,
  cross,
  type FaceProbe,
  type Frame,
  type Nine,
  nineOf,
  scale,
  subtract,
  toWorld,
  transformVector,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import { rateOf, readBasis, readCurve, readPoles } from "./curves.js";
import { Basis, onNet, type Poles } from "./splines.js";
import { type Tokens, unreadable } from "./tokens.js";

/** A surface as OpenCascade holds it. */
export interface Surface3 {
  kind: FaceProbe["kind"];
  at(u: number, v: number): Nine;
  /** The ends of its smooth spans between two values of one parameter. */
  breaks(way: 0 | 1, from: number, to: number): number[];
  /** Of a plane. */
  frame?: Frame;
}

/** A point and two derivatives, taken apart. */
export const partsOf = ([x, y, z, ux, uy, uz, vx, vy, vz]: Nine): [Vec3, Vec3, Vec3] => [
  [x, y, z],
  [ux, uy, uz],
  [vx, vy, vz],
];

const whole = (_way: 0 | 1, from: number, to: number) => [from, to];

function readFrame(tokens: Tokens): Frame {
  const [origin, z, x, y] = [tokens.vector(), tokens.vector(), tokens.vector(), tokens.vector()];
  return { origin, x, y, z };
}

/** The radius and height of a half section at its parameter, and how fast each changes. */
type Section = (v: number) => [radius: number, height: number, widening: number, rise: number];

function turned(kind: Surface3["kind"], frame: Frame, section: Section): Surface3 {
  return {
    kind,
    breaks: whole,
    at(u, v) {
      const [radius, height, widening, rise] = section(v);
      const [cosine, sine] = [Math.cos(u), Math.sin(u)];
      return nineOf(
        toWorld(frame, [radius * cosine, radius * sine, height]),
        transformVector(frame, [-radius * sine, radius * cosine, 0]),
        transformVector(frame, [widening * cosine, widening * sine, rise]),
      );
    },
  };
}

const straight =
  (radius: number, lean = 0): Section =>
  (v) => [radius + v * Math.sin(lean), v * Math.cos(lean), Math.sin(lean), Math.cos(lean)];
const ring =
  (middle: number, tube: number): Section =>
  (v) => [middle + tube * Math.cos(v), tube * Math.sin(v), -tube * Math.sin(v), tube * Math.cos(v)];

function net(poles: Poles, rows: Basis, columns: Basis, width: number): Surface3 {
  return {
    kind: "spline",
    breaks: (way, from, to) => (way === 0 ? rows : columns).breaks(from, to),
    at: (u, v) => onNet(poles, rows.at(u), columns.at(v), width) as Nine,
  };
}

const readIsRational = (tokens: Tokens) => tokens.number() + tokens.number() > 0;

// In the order of their numbers in the format.
const readers: ((tokens: Tokens) => Surface3)[] = [
  (tokens) => {
    const frame = readFrame(tokens);
    return {
      kind: "plane",
      frame,
      breaks: whole,
      at: (u, v) => nineOf(toWorld(frame, [u, v]), frame.x, frame.y),
    };
  },
  (tokens) => turned("cylinder", readFrame(tokens), straight(tokens.number())),
  (tokens) => turned("cone", readFrame(tokens), straight(tokens.number(), tokens.number())),
  (tokens) => turned("sphere", readFrame(tokens), ring(0, tokens.number())),
  (tokens) => turned("torus", readFrame(tokens), ring(tokens.number(), tokens.number())),
  (tokens) => {
    const [direction, curve] = [tokens.vector(), readCurve(tokens)];
    return {
      kind: "extrusion",
      breaks: (way, from, to) => (way === 0 ? curve.breaks(from, to) : [from, to]),
      at(u, v) {
        const [point, rate] = curve.at(u);
        return nineOf(along(point, direction, v), rate, direction);
      },
    };
  },
  (tokens) => {
    const [origin, axis, curve] = [tokens.vector(), tokens.vector(), readCurve(tokens)];
    return {
      kind: "other",
      breaks: (way, from, to) => (way === 1 ? curve.breaks(from, to) : [from, to]),
      at(u, v) {
        const turn = (vector: Vec3) =>
          along(
            along(vector, across(vector, axis), Math.cos(u) - 1),
            cross(axis, vector),
            Math.sin(u),
          );
        const [point, rate] = curve.at(v);
        const arm = turn(subtract(point, origin));
        return nineOf(add(origin, arm), cross(axis, arm), turn(rate));
      },
    };
  },
  (tokens) => {
    const isRational = readIsRational(tokens);
    const [rows, columns] = [tokens.number(), tokens.number()];
    const poles = readPoles(tokens, (rows + 1) * (columns + 1), isRational);
    return net(poles, Basis.bezier(rows), Basis.bezier(columns), columns + 1);
  },
  (tokens) => {
    const isRational = readIsRational(tokens);
    const periodic = tokens.vector(2);
    const degrees = tokens.vector(2);
    const counts = tokens.vector(2);
    const knots = tokens.vector(2);
    const poles = readPoles(tokens, counts[0] * counts[1], isRational);
    const basis = (way: 0 | 1) =>
      readBasis(tokens, degrees[way], counts[way], knots[way], periodic[way] === 1);
    return net(poles, basis(0), basis(1), counts[1]);
  },
  (tokens) => {
    // A face has its own rim, so the trim adds nothing.
    tokens.list(4, () => tokens.number());
    return readSurface(tokens);
  },
  (tokens) => {
    const offset = tokens.number();
    const { at, breaks } = readSurface(tokens);
    const aside = (u: number, v: number) => {
      const [, du, dv] = partsOf(at(u, v));
      return scale(unit(cross(du, dv)), offset);
    };
    return {
      kind: "other",
      breaks,
      at(u, v) {
        const [point, du, dv] = partsOf(at(u, v));
        const rates = [
          rateOf((near) => aside(near, v), u),
          rateOf((near) => aside(u, near), v),
        ] as const;
        return nineOf(add(point, aside(u, v)), add(du, rates[0]), add(dv, rates[1]));
      },
    };
  },
];

/** Reads a surface. */
export function readSurface(tokens: Tokens): Surface3 {
  const kind = tokens.number();
  const read = readers[kind - 1];
  if (!read) throw unreadable(`a surface of kind ${kind}`);
  return read(tokens);
}
