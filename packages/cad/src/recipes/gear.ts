import { angle, quantity, size, sizeOrZero } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { radians, type Vec2 } from "../geometry/vector.js";
import { at, axis, defineOperation } from "../operations/operation.js";
import { show } from "../wording.js";

interface Teeth {
  module: number;
  teeth: number;
  pressureAngle: number;
  shift: number;
  backlash: number;
}

/** A radius, and the angle from the middle of a tooth. */
type Polar = [radius: number, angle: number];

const STEPS = 12;
const spread = (from: number, to: number) =>
  Array.from({ length: STEPS + 1 }, (_, step) => from + ((to - from) * step) / STEPS);

/**
 * One flank from root to tip, as an ISO 53 rack with sharp corners would cut it: first the
 * trochoid that the rack's corner leaves, which undercuts small gears, then the involute.
 */
function flankOf({ module, teeth, pressureAngle, shift, backlash }: Teeth) {
  const pressure = radians(pressureAngle);
  const slope = Math.tan(pressure);
  const pitch = (module * teeth) / 2;
  const base = pitch * Math.cos(pressure);
  const dedendum = (1.25 - shift) * module;
  const root = pitch - dedendum;
  const halfTooth = (module * (Math.PI / 2 + 2 * shift * slope) - backlash) / (2 * pitch);
  const rollAt = (radius: number) => Math.sqrt(Math.max(0, (radius / base) ** 2 - 1));
  const involute = (roll: number): Polar => [
    base * Math.hypot(1, roll),
    halfTooth + slope - pressure - (roll - Math.atan(roll)),
  ];
  const trochoid = (travel: number): Polar => [
    Math.hypot(root, travel),
    halfTooth + (dedendum * slope + travel) / pitch - Math.atan(travel / root),
  ];

  let meeting = dedendum / slope;
  if (dedendum > pitch * Math.sin(pressure) ** 2) {
    let low = Math.sqrt(base ** 2 - root ** 2);
    while (meeting - low > 1e-12 * pitch) {
      const middle = (low + meeting) / 2;
      const [radius, angle] = trochoid(middle);
      if (angle < involute(rollAt(radius))[1]) low = middle;
      else meeting = middle;
    }
  }
  const rolls = spread(rollAt(trochoid(meeting)[0]), rollAt(pitch + (1 + shift) * module));
  return { fillet: spread(0, meeting).map(trochoid), face: rolls.map(involute) };
}

function outlineOf(gear: Teeth, firstTooth: number) {
  const { fillet, face } = flankOf(gear);
  const [foot, tip] = [fillet[0], face.at(-1)] as [Polar, Polar];
  const step = (2 * Math.PI) / gear.teeth;
  if (![...fillet, ...face].every(([, angle]) => angle > 0 && angle < step / 2)) {
    throw invalid(
      "These teeth come to a point or run into each other.",
      "Use less shift, backlash or pressure angle, or more teeth.",
    );
  }
  const place = (tooth: number, side: number, [radius, angle]: Polar): Vec2 => {
    const turn = radians(firstTooth) + (tooth % gear.teeth) * step + side * angle;
    return [radius * Math.cos(turn), radius * Math.sin(turn)];
  };
  const segments = Array.from({ length: gear.teeth }, (_, tooth) => {
    const spline = (side: number, curve: Polar[]) => {
      const points = (side < 0 ? curve : curve.toReversed()).map((at) => place(tooth, side, at));
      return { through: points.slice(1, -1), to: points.at(-1) };
    };
    return [
      spline(-1, fillet),
      spline(-1, face),
      { via: place(tooth, 0, tip), to: place(tooth, 1, tip) },
      spline(1, face),
      spline(1, fillet),
      { via: place(tooth, 1, [foot[0], step / 2]), to: place(tooth + 1, -1, foot) },
    ];
  }).flat();
  return { rootRadius: foot[0], path: { type: "path", start: place(0, -1, foot), segments } };
}

/** An involute spur gear. */
export const gear = defineOperation({
  op: "gear",
  summary:
    "An involute spur gear (ISO 53). Its pitch diameter is module × teeth, and two mesh at half the sum of theirs.",
  fields: {
    module: size,
    teeth: quantity("number", { min: 6, max: 400, whole: true }),
    width: size,
    bore: size.optional().describe("The diameter of a hole through it."),
    pressureAngle: quantity("angle", { min: 14, max: 30 }).prefault(20),
    shift: quantity("number", { min: -1, max: 1 })
      .prefault(0)
      .describe("Profile shift, in modules."),
    backlash: sizeOrZero
      .prefault(0)
      .describe("How much thinner each tooth is on the pitch circle."),
    angle: angle
      .prefault(0)
      .describe("Of the first tooth. Add 180 / teeth to face a gap that way."),
    at: at("The centre of its lower face."),
    axis,
  },
  example: [{ id: "pinion", op: "gear", module: 2, teeth: 20, width: 8, bore: 8 }],
  bakes: ["module", "teeth", "pressureAngle", "shift", "backlash", "angle"],
  async plan(values, planner, { id, width, bore, at, axis = [0, 0, 1] }) {
    const { rootRadius, path } = outlineOf(values, values.angle);
    if ((values.bore ?? 0) >= 2 * rootRadius) {
      throw invalid("The bore reaches the teeth.", `Keep it below ${show(2 * rootRadius)}.`);
    }
    const shapes = bore === undefined ? [path] : [path, { type: "circle", diameter: bore }];
    await planner.expand([
      { id: `${id}.outline`, op: "sketch", plane: { at, normal: axis }, shapes },
      { id: `${id}.wheel`, op: "extrude", sketch: `${id}.outline`, length: width },
    ]);
  },
});
