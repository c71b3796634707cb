import { onMeridian, type TurnedShape } from "../engine/patch.js";
import type { Bounds } from "../geometry/bounds.js";
import { pointOn } from "../geometry/curve.js";
import type { Vec2, Vec3 } from "../geometry/vector.js";

/** The ends of a range of angles, and where within it a wave that peaks at `peak` is highest or lowest. */
function extremesIn([from, to]: Vec2, peak: number): number[] {
  const first = peak + Math.PI * Math.ceil((from - peak) / Math.PI);
  return [from, to, ...[first, first + Math.PI].filter((angle) => angle < to)];
}

/** The tightest box round a turned face that is a rectangle in its parameters. The kernel searches for it. */
export function boundsOfTurned({ frame, meridian, loops }: TurnedShape): Bounds | undefined {
  const [loop, other] = loops;
  if (!loop || other || loop.length !== 4) return undefined;
  const corners = loop.flatMap((piece) => [pointOn(piece, 0), pointOn(piece, 1)]);
  const rangeOf = (axis: 0 | 1): Vec2 => [
    Math.min(...corners.map((at) => at[axis])),
    Math.max(...corners.map((at) => at[axis])),
  ];
  const [around, along] = [rangeOf(0), rangeOf(1)];
  const isEnd = (value: number, range: Vec2) => range.some((end) => Math.abs(end - value) < 1e-9);
  if (!corners.every(([u, v]) => isEnd(u, around) && isEnd(v, along))) return undefined;

  const reaches = ([0, 1, 2] as const).map((axis) => {
    const [x, y, z] = [frame.x[axis], frame.y[axis], frame.z[axis]];
    return extremesIn(around, Math.atan2(y, x)).flatMap((angle) => {
      const outward = x * Math.cos(angle) + y * Math.sin(angle);
      return ("start" in meridian ? along : extremesIn(along, Math.atan2(z, outward))).map((at) => {
        const [radius, height] = onMeridian(meridian, at).point;
        return frame.origin[axis] + radius * outward + height * z;
      });
    });
  });
  return {
    min: reaches.map((all) => Math.min(...all)) as Vec3,
    max: reaches.map((all) => Math.max(...all)) as Vec3,
  };
}
