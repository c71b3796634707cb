import { edgeOf, faceOf, type SceneData } from "@datumkit/cad/scene";
import { Vector3 } from "three";
import type { Spot } from "../state.js";
import type { Measurement } from "../types.js";

/** What a spot stands for: a circle is its centre, a cylinder its axis, and a flat face its plane. */
interface Datum {
  point: Vector3;
  along?: Vector3;
  normal?: Vector3;
  isExact: boolean;
}

/** Directions closer than this many radians are parallel. */
const PARALLEL = 1e-6;

function nearestOn({ point, along, normal }: Omit<Datum, "isExact">, to: Vector3): Vector3 {
  const offset = to.clone().sub(point);
  if (along) return offset.projectOnVector(along).add(point);
  return normal ? offset.projectOnPlane(normal).add(point) : point;
}

function datumOf(scene: SceneData, spot: Spot): Datum {
  const hit = new Vector3(...spot.point);
  if (spot.kind === "point") return { point: hit, isExact: spot.isExact };
  const facts = (spot.kind === "face" ? faceOf : edgeOf)(scene, spot.index);
  const [point, direction] = [new Vector3(...facts.point), new Vector3(...facts.direction)];
  if (facts.type === "circle" || facts.type === "sphere") return { point, isExact: true };
  if (!["plane", "line", "cylinder"].includes(facts.type)) return { point: hit, isExact: false };
  const flat = facts.type === "plane" ? { normal: direction } : { along: direction };
  return { ...flat, point: nearestOn({ point, ...flat }, hit), isExact: true };
}

function ofOne(scene: SceneData, spot: Spot): Measurement {
  const { point: from } = spot;
  if (spot.kind === "point") return { from, to: from, isExact: spot.isExact };
  const ends = { from, to: from, isExact: true };
  if (spot.kind === "face") {
    const { type, area, radius } = faceOf(scene, spot.index);
    return {
      ...ends,
      area,
      ...(radius && (type === "torus" ? { radius } : { diameter: 2 * radius })),
    };
  }
  const { length, radius } = edgeOf(scene, spot.index);
  const isArc = radius && length < 2 * Math.PI * radius * (1 - 1e-6);
  return { ...ends, length, ...(radius && { diameter: 2 * radius }), ...(isArc && { radius }) };
}

function between(one: Datum, other: Datum): Measurement {
  const isExact = one.isExact && other.isExact;
  const ends = (from: Vector3, to: Vector3) => ({
    from: from.toArray(),
    to: to.toArray(),
    isExact,
  });
  const gap = (from: Vector3, to: Vector3) => ({
    ...ends(from, to),
    distance: from.distanceTo(to),
  });
  const [first, second] = [one.along ?? one.normal, other.along ?? other.normal];
  if (!first) return gap(one.point, nearestOn(other, one.point));
  if (!second) return gap(nearestOn(one, other.point), other.point);

  const square = first.clone().cross(second);
  const turn = Math.atan2(square.length(), Math.abs(first.dot(second)));
  const tilt = Boolean(one.along) === Boolean(other.along) ? turn : Math.PI / 2 - turn;
  if (tilt < PARALLEL) {
    return other.along && one.normal
      ? gap(nearestOn(one, other.point), other.point)
      : gap(one.point, nearestOn(other, one.point));
  }
  const angle = (tilt * 180) / Math.PI;
  if (!one.along || !other.along) return { ...ends(one.point, other.point), angle };
  const reach = other.point.clone().sub(one.point).cross(second).dot(square) / square.lengthSq();
  const closest = one.point.clone().addScaledVector(first, reach);
  const skew = gap(closest, nearestOn(other, closest));
  return skew.distance < 1e-6 ? { ...ends(one.point, other.point), angle } : { ...skew, angle };
}

/** Measures one spot, or between two, from the exact figures of their faces and edges. */
export function measure(scene: SceneData, [one, other]: readonly Spot[]): Measurement | undefined {
  if (!one) return undefined;
  return other ? between(datumOf(scene, one), datumOf(scene, other)) : ofOne(scene, one);
}
