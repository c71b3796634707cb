import type { Vec2 } from "../geometry/vector.js";
import { DARK, type Rgb } from "./colors.js";
import { drawTag, type Page, tagReach } from "./legends.js";

/** More labels than this in one view cannot be read. */
const MOST_LABELS = 24;
const PLATE: Rgb = [255, 250, 214];

/** The pixel of a face that is furthest from any other face. */
interface Spot {
  face: number;
  at: Vec2;
  clearance: number;
  area: number;
}

function spotsOf(faces: Int32Array, width: number): Spot[] {
  // A distance transform in two sweeps. Pixels at the picture's border keep a clearance of 0.
  const clearances = new Float32Array(faces.length);
  const sweep = (pixel: number, way: number, known: number) => {
    const face = faces[pixel] as number;
    const column = pixel % width;
    if (face < 0 || column === 0 || column === width - 1) return;
    const via = (offset: number, length: number) =>
      length +
      (faces[pixel + way * offset] === face ? (clearances[pixel + way * offset] as number) : 0);
    const straight = Math.min(via(1, 1), via(width, 1));
    clearances[pixel] = Math.min(
      known,
      straight,
      via(width - 1, Math.SQRT2),
      via(width + 1, Math.SQRT2),
    );
  };
  const last = faces.length - width - 1;
  for (let pixel = width; pixel <= last; pixel++) sweep(pixel, -1, Infinity);
  for (let pixel = last; pixel >= width; pixel--) sweep(pixel, 1, clearances[pixel] as number);

  const spots = new Map<number, Spot & { ties: number[] }>();
  faces.forEach((face, pixel) => {
    if (face < 0) return;
    const spot = spots.get(face) ?? { face, at: [0, 0], clearance: 0, area: 0, ties: [] };
    spots.set(face, spot);
    spot.area++;
    const clearance = Math.round(clearances[pixel] as number);
    if (clearance > spot.clearance) Object.assign(spot, { clearance, ties: [] });
    if (clearance === spot.clearance) spot.ties.push(pixel);
  });
  return [...spots.values()].map(({ ties, ...spot }) => {
    const pixel = ties[Math.floor(ties.length / 2)] as number;
    return { ...spot, at: [pixel % width, Math.floor(pixel / width)] };
  });
}

/** Where a tag may go when its face is too small to hold it, nearest first. */
function placesAround([x, y]: Vec2, [across, up]: Vec2): Vec2[] {
  const turns = [-1, -3, 1, 3, 0, 4, -2, 2].map((eighth) => (eighth * Math.PI) / 4);
  return [1.4, 3].flatMap((gap) =>
    turns.map(
      (turn): Vec2 => [
        x + Math.cos(turn) * (across + gap * up),
        y + Math.sin(turn) * (up + gap * up),
      ],
    ),
  );
}

/**
 * Labels the wanted faces, the largest first, so that no tag covers another or the spot that
 * another points to. Returns the wanted faces that are seen, and those of them that got a label.
 */
export function drawLabels(page: Page, faces: Int32Array, isWanted: (face: number) => boolean) {
  const { canvas, letter } = page;
  const spots = spotsOf(faces, canvas.width)
    .filter(({ face }) => isWanted(face))
    .sort((a, b) => b.area - a.area);
  const taken: { at: Vec2; reach: Vec2 }[] = [];
  const isFree = ([x, y]: Vec2, [across, up]: Vec2) =>
    Math.min(x - across, y - up, canvas.width - x - across, canvas.height - y - up) > 0 &&
    taken.every(
      ({ at, reach }) =>
        Math.abs(at[0] - x) > reach[0] + across || Math.abs(at[1] - y) > reach[1] + up,
    );
  const dot: Vec2 = [0.4 * letter, 0.4 * letter];
  const tags: { face: number; text: string; at: Vec2; target: Vec2 }[] = [];
  for (const { face, at: target, clearance } of spots) {
    if (tags.length === MOST_LABELS) break;
    if (clearance < 2 || !isFree(target, dot)) continue;
    const text = `F${face + 1}`;
    const reach = tagReach(text, letter);
    const places = [
      ...(clearance > 1.1 * reach[1] ? [target] : []),
      ...placesAround(target, reach),
    ];
    const at = places.find((place) => isFree(place, reach));
    if (!at) continue;
    taken.push({ at, reach }, { at: target, reach: dot });
    tags.push({ face, text, at, target });
  }
  for (const { at, target } of tags) {
    for (const [color, extra] of [
      [PLATE, 0.2],
      [DARK, 0],
    ] as const) {
      canvas.stroke(at, target, (0.12 + extra) * letter, color);
      canvas.stroke(target, target, (0.45 + extra) * letter, color);
    }
  }
  for (const { text, at } of tags) drawTag(page, text, at, PLATE);
  return { seen: spots.map(({ face }) => face), labelled: tags.map(({ face }) => face) };
}
