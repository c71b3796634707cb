// The ways in which a part may have been turned, read from its own faces.
import {
  across,
  cross,
  degrees,
  dot,
  type Face,
  type Frame,
  frameOf,
  IDENTITY,
  isParallel,
  norm,
  rotation,
  scale,
  subtract,
  toLocal,
  transformVector,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";

/** Bounds the search on a part with very many faces. The largest faces are tried first. */
const MOST_BASES = 16;

const ORIGIN: Vec3 = [0, 0, 0];
const axesOf = ({ x, y, z }: Frame) => [x, y, z];

function directionOf({ surface }: Face): Vec3 | undefined {
  return surface.type === "plane" ? surface.normal : surface.axis?.direction;
}

/**
 * Sets of axes that the part suggests: a face's normal or a cylinder's axis, with a second that is
 * square to it or that leads from one cylinder to another, as on a bolt circle.
 */
export function basesOf(faces: readonly Face[]): Frame[] {
  const largestFirst = faces.toSorted((a, b) => b.area - a.area);
  const directions: Vec3[] = [];
  for (const direction of largestFirst.map(directionOf)) {
    if (direction && !directions.some((known) => isParallel(known, direction))) {
      directions.push(direction);
    }
  }
  const bases: Frame[] = [];
  for (const z of directions.slice(0, MOST_BASES)) {
    const [hub = ORIGIN, ...others] = largestFirst.flatMap(({ surface: { axis } }) =>
      axis && isParallel(axis.direction, z) ? [axis.at] : [],
    );
    const square = directions.filter((other) => Math.abs(dot(other, z)) < 1e-6);
    const spokes = others.map((at) => across(subtract(at, hub), z)).filter((to) => norm(to) > 0.01);
    const seconds = [...square, ...spokes.map(unit)];
    for (const x of seconds.length > 0 ? seconds : [undefined]) {
      const base = frameOf(ORIGIN, z, x);
      const isKnown = bases.some((known) =>
        axesOf(base).every((axis) => axesOf(known).some((other) => isParallel(axis, other))),
      );
      if (!isKnown && bases.push(base) === MOST_BASES) return bases;
    }
  }
  return bases.length > 0 ? bases : [IDENTITY];
}

/** The 24 right-handed frames along a set of axes. A mirror image is not among them. */
export function turnsOf(base: Frame): Frame[] {
  const signed = axesOf(base).flatMap((axis) => [axis, scale(axis, -1)]);
  return signed.flatMap((x) =>
    signed.filter((y) => !isParallel(x, y)).map((y) => ({ origin: ORIGIN, x, y, z: cross(x, y) })),
  );
}

/** The features that turn and move a part so that the frame comes to lie on the world's axes. */
export function featuresOnto(frame: Frame): object[] {
  const hinge = cross(frame.z, IDENTITY.z);
  const axis = norm(hinge) > 1e-9 ? unit(hinge) : IDENTITY.x;
  const tilt = degrees(Math.atan2(norm(hinge), frame.z[2]));
  const [x, y] = transformVector(rotation(ORIGIN, axis, tilt), frame.x);
  const spin = -degrees(Math.atan2(y, x));
  const by = toLocal(frame, ORIGIN);
  return [
    ...(Math.abs(tilt) > 1e-7 ? [{ id: "tilt", op: "rotate", angle: tilt, axis }] : []),
    ...(Math.abs(spin) > 1e-7 ? [{ id: "spin", op: "rotate", angle: spin }] : []),
    ...(norm(by) > 1e-6 ? [{ id: "shift", op: "move", by }] : []),
  ];
}

/** The same for two frames in which a symmetrical part looks the same, so one can be skipped. */
export function appearanceIn(frame: Frame, faces: readonly Face[]): string {
  return faces
    .map((face) => {
      const direction = toLocal({ ...frame, origin: ORIGIN }, directionOf(face) ?? ORIGIN);
      const figures = [face.area, ...toLocal(frame, face.center), ...direction.map(Math.abs)];
      return figures.map((figure) => Math.round(figure * 1000 + 0.123)).join();
    })
    .sort()
    .join(";");
}
