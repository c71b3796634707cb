import { type FlatShape, type Loop, onMeridian, type TurnedShape } from "../engine/patch.js";
import { pointOn } from "../geometry/curve.js";
import { toWorld } from "../geometry/frame.js";
import { transformVector } from "../geometry/transform.js";
import { along, type Vec2, type Vec3 } from "../geometry/vector.js";
import type { Nine } from "./probe.js";
import { nineOf } from "./probe.js";
import {
  addSample,
  CURVED,
  type Integrals,
  integralsFrom,
  ROUGH,
  type Rule,
  SUMS,
} from "./sums.js";

/** Gauss's rule for a stretch that turns by so many radians: one piece for each quarter turn. */
function ruleFor(turn: number): Rule {
  const pieces = Math.ceil(Math.abs(turn) / (Math.PI / 2) - 1e-9);
  if (pieces <= 0) return ROUGH;
  return Array.from({ length: pieces }, (_, piece) =>
    CURVED.map(([share, part]): Rule[number] => [(piece + share) / pieces, part / pieces]),
  ).flat();
}

function evaluate(shape: FlatShape | TurnedShape, u: number, v: number): Nine {
  const { frame } = shape;
  if (shape.type === "flat")
    return nineOf(along(along(frame.origin, frame.x, u), frame.y, v), frame.x, frame.y);
  const {
    point: [radius, height],
    tangent,
  } = onMeridian(shape.meridian, v);
  const pace = "start" in shape.meridian ? 1 : shape.meridian.radius;
  const [cosine, sine, outward] = [Math.cos(u), Math.sin(u), pace * tangent[0]];
  return nineOf(
    toWorld(frame, [radius * cosine, radius * sine, height]),
    transformVector(frame, [-radius * sine, radius * cosine, 0]),
    transformVector(frame, [outward * cosine, outward * sine, pace * tangent[1]]),
  );
}

/** How fast a piece moves along the first parameter. */
function paceOf(piece: Loop[number], [, v]: Vec2): number {
  return piece.type === "line" ? piece.to[0] - piece.from[0] : -piece.sweep * (v - piece.center[1]);
}

/** Integrates over a face whose loops are exact, by Green's theorem and without the kernel. */
export function integratePlain(shape: FlatShape | TurnedShape): Integrals {
  const pieces = shape.loops.flat();
  const [startU, base] = pieces[0] ? pointOn(pieces[0], 0) : [0, 0];
  const about = evaluate(shape, startU, base).slice(0, 3) as Vec3;
  const isRound = shape.type === "turned" && "center" in shape.meridian;
  const sums = new Float64Array(SUMS);
  for (const piece of pieces) {
    const turn =
      piece.type === "arc"
        ? piece.sweep
        : shape.type === "turned"
          ? Math.hypot(piece.to[0] - piece.from[0], isRound ? piece.to[1] - piece.from[1] : 0)
          : 0;
    for (const [share, part] of ruleFor(turn)) {
      const place = pointOn(piece, share);
      const height = place[1] - base;
      const weight = -part * paceOf(piece, place) * height;
      if (Math.abs(weight) < 1e-14) continue;
      for (const [up, portion] of ruleFor(isRound ? height : 0)) {
        addSample(sums, evaluate(shape, place[0], base + up * height), about, weight * portion);
      }
    }
  }
  return integralsFrom(sums, about, shape.type === "turned" ? shape.side : 1);
}
