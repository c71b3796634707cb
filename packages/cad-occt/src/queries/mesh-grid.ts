import {
  across,
  add,
  type Course,
  distance,
  dot,
  type FaceProbe,
  type Mesh,
  norm,
  placeOf,
  scale,
  spotOf,
  subtract,
  triangleOf,
  unit,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import { triangulate } from "./triangulate.js";

// The kernel takes seconds for each turn of a spring, and gives several times the triangles needed.
// So a large face gets a grid that is as fine as its curvature asks, trimmed by its edges.

/** The kernel is quick on a grid of fewer cells, and more would not fit in memory. */
const CELLS = { least: 1000, most: 2e6 };
/** How far chords may sag, in deflections. No point of a triangle strays over 4/3 as far as its sides. */
const SAG = { grid: 0.7, rim: 0.25, side: 1.5 };
/** Curvature is tried along the lines at these shares of the face. */
const LINES = [0.02, 0.15, 0.29, 0.43, 0.57, 0.71, 0.85, 0.98];
const ROUNDS = 5;
const EVEN_PARTS = 12;
const DEEPEST = 14;
/** Leaning the grid a little settles which diagonal each cell takes. */
const LEAN = 1 / 64;

const halfway = (from: Vec3, to: Vec3) => scale(add(from, to), 0.5);

function sagOf(at: (parameter: number) => Vec3, low: number, high: number): number {
  const [from, to] = [at(low), at(high)];
  const offset = subtract(at((low + high) / 2), from);
  return norm(distance(from, to) > 1e-9 ? across(offset, unit(subtract(to, from))) : offset);
}

/** Parts each span as `partsOf` asks. It misjudges a long span, so that is halved first. */
function divided(stops: number[], partsOf: (low: number, high: number) => number): number[] {
  const found = stops.slice(0, 1);
  const divide = (low: number, high: number, depth: number): void => {
    const parts = Math.max(1, Math.ceil(partsOf(low, high)) || 1);
    if (parts > EVEN_PARTS && depth < DEEPEST) {
      divide(low, (low + high) / 2, depth + 1);
      divide((low + high) / 2, high, depth + 1);
      return;
    }
    const count = Math.min(parts, EVEN_PARTS);
    for (let part = 1; part <= count; part++) found.push(low + ((high - low) * part) / count);
  };
  for (const [index, high] of stops.slice(1).entries()) divide(stops[index] as number, high, 0);
  return found;
}

/** The grid's lines in one parameter. Places among them count in cells. */
class Lines {
  readonly #stops: number[];
  readonly cells: number;

  constructor(probe: FaceProbe, way: 0 | 1, sag: number) {
    const curves = LINES.map((share) => {
      const [u, v] = placeOf(probe, share, share);
      return (at: number) => spotOf(probe, way === 0 ? at : u, way === 0 ? v : at).point;
    });
    const [first, last] = probe.range[way];
    this.#stops = divided(probe.knots(way), (low, high) => {
      const most = Math.max(...curves.map((curve) => sagOf(curve, low, high)));
      // A long span may bend both ways, and so show no sag at its middle.
      return Math.max(Math.sqrt(most / sag), (3.99 * (high - low)) / (last - first));
    });
    this.cells = this.#stops.length - 1;
  }

  parameterAt(place: number): number {
    const cell = Math.max(0, Math.min(this.cells - 1, Math.floor(place)));
    const [low, high] = [this.#stops[cell], this.#stops[cell + 1]] as Vec2;
    return low + (place - cell) * (high - low);
  }

  placeOf(parameter: number): number {
    let [cell, last] = [0, this.cells - 1];
    while (cell < last) {
      const middle = Math.ceil((cell + last) / 2);
      if ((this.#stops[middle] as number) <= parameter) cell = middle;
      else last = middle - 1;
    }
    const [low, high] = [this.#stops[cell], this.#stops[cell + 1]] as Vec2;
    return cell + (parameter - low) / (high - low);
  }
}

const gap = (from: Vec2, to: Vec2) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** A face's parameters, counted in the cells of its grid. */
class Grid {
  readonly columns: Lines;
  readonly rows: Lines;

  constructor(
    private readonly probe: FaceProbe,
    readonly deflection: number,
  ) {
    this.columns = new Lines(probe, 0, SAG.grid * deflection);
    this.rows = new Lines(probe, 1, SAG.grid * deflection);
  }

  spotAt([column, row]: Vec2) {
    return spotOf(this.probe, this.columns.parameterAt(column), this.rows.parameterAt(row));
  }

  /** Places along an edge, in the face's direction and less than a cell apart. */
  along(course: Course): Vec2[] {
    const placeAt = (parameter: number): Vec2 => {
      const [u, v] = course.at(parameter);
      return [this.columns.placeOf(u), this.rows.placeOf(v)];
    };
    const pointAt = (parameter: number) => this.spotAt(placeAt(parameter)).point;
    const places = divided(course.knots(), (low, high) =>
      Math.max(
        1.3 * gap(placeAt(low), placeAt(high)),
        Math.sqrt(sagOf(pointAt, low, high) / (SAG.rim * this.deflection)),
      ),
    ).map(placeAt);
    return course.sense > 0 ? places : places.reverse();
  }
}

/** The places round a face and the segments between them, unless its edges do not join up. */
function rimOf(grid: Grid, wires: Course[][]) {
  const places: Vec2[] = [];
  const segments: [number, number][] = [];
  for (const wire of wires) {
    const edges = wire.map((course) => {
      const [start, own] = [places.length, grid.along(course)];
      for (const place of own.slice(0, -1)) places.push(place);
      return { start, count: own.length - 1, end: own.at(-1) as Vec2 };
    });
    const open = new Set(edges.map(({ start }) => start));
    for (const { start, count, end } of edges) {
      const off = (index: number) => gap(places[index] as Vec2, end);
      const next = [...open].reduce((best, index) => (off(index) < off(best) ? index : best));
      if (!(off(next) < 0.05)) return undefined;
      open.delete(next);
      for (let step = 1; step <= count; step++)
        segments.push([start + step - 1, step < count ? start + step : next]);
    }
  }
  return { places, segments };
}

/** The grid's inner crossings, but for those that would make slivers with the rim. */
function crossingsOf({ columns, rows }: Grid, rim: Vec2[]): Vec2[] {
  const keyOf = (column: number, row: number) =>
    Math.round(column) * (rows.cells + 1) + Math.round(row);
  const taken = new Set(rim.map((place) => keyOf(...place)));
  const crossings: Vec2[] = [];
  for (let column = 1; column < columns.cells; column++) {
    for (let row = 1; row < rows.cells; row++)
      if (!taken.has(keyOf(column, row))) crossings.push([column, row]);
  }
  return crossings;
}

/** The mesh of some triangles, with only the points that they use. */
function packed(triangles: Uint32Array, pointOf: (vertex: number) => Vec3): Mesh {
  const numbers = new Map<number, number>();
  for (const vertex of triangles) if (!numbers.has(vertex)) numbers.set(vertex, numbers.size);
  const positions = new Float32Array(3 * numbers.size);
  for (const [vertex, number] of numbers) positions.set(pointOf(vertex), 3 * number);
  return { positions, triangles: triangles.map((vertex) => numbers.get(vertex) as number) };
}

/**
 * Meshes a large face to within twice the deflection, as measured at every side of every triangle.
 * It gives nothing for a small face, or for one that it cannot bring within that.
 */
export function gridMesh(probe: FaceProbe, deflection: number): Mesh | undefined {
  const grid = new Grid(probe, deflection);
  const cells = grid.columns.cells * grid.rows.cells;
  if (!(cells >= CELLS.least && cells <= CELLS.most)) return undefined;
  const wires = probe.wires();
  const rim = wires.flat().every(({ sense }) => sense !== 0) && rimOf(grid, wires);
  if (!rim) return undefined;

  const places = [...rim.places, ...crossingsOf(grid, rim.places)];
  const points: (Vec3 | undefined)[] = places.map(() => undefined);
  const pointOf = (vertex: number) => {
    points[vertex] ??= grid.spotAt(places[vertex] as Vec2).point;
    return points[vertex];
  };
  const passed = new Set<number>();
  for (let round = 0; round < ROUNDS; round++) {
    const flat = places.flatMap(([column, row]) => [column + LEAN * row, row]);
    const triangles = triangulate(flat, rim.segments);
    if (!triangles) return undefined;
    const count = places.length;
    for (const [side, from] of triangles.entries()) {
      const to = triangles[3 * triangleOf(side) + ((side + 1) % 3)] as number;
      const key = from * 2 ** 26 + to;
      // An inner side comes once each way, and those of the rim are finer already.
      if (from > to || passed.has(key)) continue;
      const [start, end] = [places[from], places[to]] as [Vec2, Vec2];
      const middle: Vec2 = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
      const { point, normal } = grid.spotAt(middle);
      const sag = dot(subtract(point, halfway(pointOf(from), pointOf(to))), normal);
      if (Math.abs(sag) <= SAG.side * deflection) passed.add(key);
      else places.push(middle);
    }
    if (places.length === count)
      return packed(probe.isReversed ? triangles.reverse() : triangles, pointOf);
  }
  return undefined;
}
