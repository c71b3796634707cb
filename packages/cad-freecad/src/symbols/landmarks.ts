import type { Vec2 } from "@datumkit/cad/engine";
import type { Source } from "./source.js";
import { cos, sin, sqrt, Term, ZERO } from "./term.js";
import { along, dot, minus, type Pair, polar, valuesOf } from "./vectors.js";

/** A circle or an arc's circle. */
export interface Ring {
  center: Pair;
  radius: Term;
}

const keyOf = (values: readonly number[]) =>
  values.map((value) => Math.round(value * 1e5 + 0.123)).join();
const leftOf = ([x, y]: Pair): Pair => [y.times(-1), x];
const heading = (angle: Term): Pair => [cos(angle), sin(angle)];
const middleOf = (a: Pair, b: Pair) => along(a, minus(b, a), 0.5);

interface Corner {
  at: Pair;
  radius?: Term;
  chamfer?: Term;
}

/** The corners and circles of a sketch as terms, to be found again by where they are now. */
export class Landmarks {
  readonly #known = new Map<string, Term[]>();

  // Where two shapes share a point, it follows the first.
  #add(terms: Term[]): void {
    const key = keyOf(terms.map(({ value }) => value));
    const merged = this.#known
      .get(key)
      ?.map((term, index) =>
        term.minus(terms[index] as Term).isZero ? term.readFrom(terms[index] as Term) : term,
      );
    this.#known.set(key, merged ?? terms);
  }

  #find(values: number[]): Term[] {
    return this.#known.get(keyOf(values)) ?? values.map(Term.of);
  }

  /** Every corner. */
  get points(): Pair[] {
    return [...this.#known.values()].filter((terms): terms is Pair => terms.length === 2);
  }

  pointAt(point: Vec2): Pair {
    return this.#find(point) as Pair;
  }

  ringAt(center: Vec2, radius: number): Ring {
    const [x, y, size] = this.#find([...center, radius]) as [Term, Term, Term];
    return { center: [x, y], radius: size };
  }

  addPoints(...points: Pair[]): void {
    for (const point of points) this.#add(point);
  }

  addRing({ center, radius }: Ring): void {
    this.#add([...center, radius]);
  }

  /** The arc from one point to another whose centre is so far to the left of their middle. */
  addBow(from: Pair, to: Pair, aside: Term, radius?: Term): void {
    const center = along(middleOf(from, to), leftOf(polar(minus(to, from)).direction), aside);
    this.addPoints(from, to);
    this.addRing({ center, radius: radius ?? polar(minus(from, center)).length });
  }

  addArcThrough(from: Pair, via: Pair, to: Pair): void {
    const rise = dot(minus(via, from), leftOf(polar(minus(to, from)).direction));
    this.addBow(from, to, dot(minus(via, from), minus(via, to)).over(rise.times(2)));
  }

  /** A corner between two lines, which may be rounded or cut. */
  addCorner(before: Pair, { at, radius = ZERO, chamfer = ZERO }: Corner, after: Pair): void {
    const incoming = polar(minus(at, before)).direction;
    const outgoing = polar(minus(after, at)).direction;
    const turn = dot(leftOf(incoming), outgoing);
    if (Math.abs(turn.value) < 1e-5 || !(radius.value || chamfer.value)) {
      this.addPoints(at);
      return;
    }
    const setBack = chamfer.value
      ? chamfer
      : radius.times(Term.of(1).minus(dot(incoming, outgoing)).over(turn.size));
    const start = along(at, incoming, setBack.times(-1));
    this.addPoints(start, along(at, outgoing, setBack));
    if (radius.value)
      this.addRing({
        center: along(start, leftOf(incoming), radius.times(Math.sign(turn.value))),
        radius,
      });
  }

  addOutline(corners: Pair[], radius?: Term): void {
    for (const [index, at] of corners.entries())
      this.addCorner(
        corners.at(index - 1) as Pair,
        { at, radius },
        corners[(index + 1) % corners.length] as Pair,
      );
  }
}

/** A rectangle's corners, from its lowest and its two sides. */
export function rectangleFrom(
  corner: Pair,
  [width, height]: Pair,
  x: Pair = [Term.of(1), ZERO],
): Pair[] {
  const second = along(corner, x, width);
  return [corner, second, along(second, leftOf(x), height), along(corner, leftOf(x), height)];
}

function path(shape: Source, marks: Landmarks): void {
  const segments = shape.at("segments").items;
  const points = [shape.at("start").pair, ...segments.map((segment) => segment.at("to").pair)];
  const isBack = keyOf(valuesOf(points[0] as Pair)) === keyOf(valuesOf(points.at(-1) as Pair));
  for (const [index, segment] of segments.entries()) {
    const [from, at] = points.slice(index) as [Pair, Pair];
    const after = points[index + 2] ?? (points[isBack ? 1 : 0] as Pair);
    const [radius, chamfer] = [segment.at("radius").term(), segment.at("chamfer").term()];
    if (segment.at("via").isGiven) marks.addArcThrough(from, segment.at("via").pair, at);
    else if (radius.value || chamfer.value) marks.addCorner(from, { at, radius, chamfer }, after);
  }
  marks.addPoints(...points);
}

// Splines, ellipses and files have no landmarks, and so stay as they are drawn.
const READERS: Record<string, (shape: Source, marks: Landmarks) => void> = {
  path,
  line: (shape, marks) => marks.addPoints(shape.at("from").pair, shape.at("to").pair),
  circle(shape, marks) {
    const radius = shape.at("diameter").term().over(2).plus(shape.at("offset").term());
    marks.addRing({ center: shape.at("at").pair, radius });
  },
  arc(shape, marks) {
    const from = shape.at("from").pair;
    const to = shape.at("to").pair;
    const radius = shape.at("radius").term();
    if (shape.at("via").isGiven) return marks.addArcThrough(from, shape.at("via").pair, to);
    if (shape.at("from").isGiven) {
      const square = radius.times(radius).minus(dot(minus(to, from), minus(to, from)).over(4));
      return marks.addBow(
        from,
        to,
        sqrt(Term.call(Math.abs(square.value), "abs", square)).times(Math.sign(radius.value)),
        radius.size,
      );
    }
    const center = shape.at("center").pair;
    marks.addRing({ center, radius });
    marks.addPoints(
      ...["start", "end"].map((key) => along(center, heading(shape.at(key).term()), radius)),
    );
  },
  rectangle(shape, marks) {
    const size = shape.at("size").pair;
    const x = heading(shape.at("angle").term());
    const corner = shape.at("center").isGiven
      ? along(along(shape.at("center").pair, x, size[0].over(-2)), leftOf(x), size[1].over(-2))
      : shape.at("at").pair;
    marks.addOutline(rectangleFrom(corner, size, x), shape.at("radius").term());
  },
  slot(shape, marks) {
    const ends = [shape.at("from").pair, shape.at("to").pair] as const;
    const radius = shape.at("width").term().over(2).plus(shape.at("offset").term());
    const aside = leftOf(polar(minus(ends[1], ends[0])).direction);
    for (const center of ends) {
      marks.addRing({ center, radius });
      marks.addPoints(along(center, aside, radius), along(center, aside, radius.times(-1)));
    }
  },
  polygon(shape, marks) {
    const sides = Math.round(shape.at("sides").term().value);
    const across = shape.at("diameter").isGiven
      ? shape.at("diameter").term()
      : shape
          .at("acrossFlats")
          .term()
          .over(Math.cos(Math.PI / sides));
    const regular = Array.from({ length: sides }, (_, index) =>
      along(
        shape.at("at").pair,
        heading(
          shape
            .at("angle")
            .term()
            .plus((360 * index) / sides),
        ),
        across.over(2),
      ),
    );
    const corners = [...regular, ...shape.at("points").items.map(({ pair }) => pair)];
    const isBack = keyOf(valuesOf(corners[0] as Pair)) === keyOf(valuesOf(corners.at(-1) as Pair));
    marks.addOutline(isBack ? corners.slice(0, -1) : corners, shape.at("radius").term());
  },
};

/** The landmarks of shapes as they are written. */
export function landmarksOf(shapes: readonly Source[]): Landmarks {
  const marks = new Landmarks();
  for (const shape of shapes) {
    const type = String(shape.at("type").written);
    const isOffset = shape.at("offset").term().value !== 0 && type !== "circle" && type !== "slot";
    if (!isOffset && !shape.at("construction").written) READERS[type]?.(shape, marks);
  }
  return marks;
}
