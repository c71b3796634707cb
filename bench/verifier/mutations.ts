import type { Vec3 } from "@datumkit/cad/engine";
import type { Random } from "@datumkit/core/testing";
import { featureAt, type Part, type Piece } from "./parts.ts";

/** Makes a part wrong, unless the part has nothing for it to act on. */
type Mutation = (part: Part, random: Random) => Part | undefined;

/** From 0.05 mm up, evenly on a logarithmic scale. One in four is exactly 0.05. */
function amount(random: Random, most: number): number {
  return random.integer(0, 3) === 0 ? 0.05 : 0.05 * (most / 0.05) ** random.between(0, 1);
}

function changing(
  applies: (piece: Piece, part: Part) => boolean,
  change: (piece: Piece, part: Part, random: Random) => Partial<Piece>,
): Mutation {
  return (part, random) => {
    const candidates = part.features.filter((piece) => applies(piece, part));
    if (candidates.length === 0) return undefined;
    const chosen = random.pick(candidates);
    return {
      ...part,
      features: part.features.map((piece) =>
        piece === chosen ? { ...piece, ...change(piece, part, random) } : piece,
      ),
    };
  };
}

const any = () => true;
const isRoundCut = ({ shape, op }: Piece) => shape === "cylinder" && op === "subtract";
const isThrough = (piece: Piece) => isRoundCut(piece) && piece.center[2] < 0;
const isBlind = (piece: Piece) => isRoundCut(piece) && piece.center[2] > 0;

const moved = changing(any, ({ center: [x, y, z] }, { room }, random) => {
  const [length, angle] = [amount(random, room), random.between(0, 2 * Math.PI)];
  return { center: [x + length * Math.cos(angle), y + length * Math.sin(angle), z] };
});

/** Each way of being wrong. Those listed twice are drawn twice as often. */
export const mutations: [string, Mutation][] = [
  ["moved", moved],
  ["moved", moved],
  ["moved", moved],
  [
    "mirrored",
    (part, random) => {
      const axis = random.pick([0, 1] as const);
      const flipped = ({ center }: Piece) =>
        center.with(axis, part.size[axis] - center[axis]) as Vec3;
      return {
        ...part,
        features: part.features.map((piece) => ({ ...piece, center: flipped(piece) })),
      };
    },
  ],
  [
    "drilled from the other face",
    changing(isBlind, ({ center: [x, y] }) => ({ center: [x, y, -1] })),
  ],
  [
    "reshaped at equal area",
    changing(
      ({ shape }) => shape === "box",
      ({ size: [x, y, z] = [0, 0, 0] }, { room }, random) => {
        const longer = Math.min(x, y) + amount(random, room);
        return { size: x < y ? [longer, (x * y) / longer, z] : [(x * y) / longer, longer, z] };
      },
    ),
  ],
  [
    "resized",
    changing(any, ({ radius, top_radius, size, shape }, { room }, random) => {
      const change = amount(random, shape === "sphere" ? 0.5 : room);
      if (size) return { size: [size[0] + change, size[1], size[2]] };
      return {
        radius: (radius ?? 0) + change / 2,
        ...(top_radius && { top_radius: top_radius + change / 2 }),
      };
    }),
  ],
  [
    "deeper or taller",
    changing(
      (piece) => piece.shape === "cylinder" && !isThrough(piece),
      ({ op, center: [x, y, z], height: [, , length] = [0, 0, 0] }, _part, random) => {
        const change = amount(random, 1);
        return { center: [x, y, op === "add" ? z : z - change], height: [0, 0, length + change] };
      },
    ),
  ],
  [
    "blind for through",
    changing(isThrough, ({ center: [x, y] }, _part, random) => ({
      center: [x, y, amount(random, 2)],
    })),
  ],
  [
    "dropped",
    (part, random) => ({
      ...part,
      features: part.features.toSpliced(random.integer(0, part.features.length - 1), 1),
    }),
  ],
  [
    "added",
    (part, random) => ({
      ...part,
      features: [
        ...part.features,
        featureAt(random, "extra", part.spare, random.between(0.5, 2 * part.room), part.size[2]),
      ],
    }),
  ],
];
