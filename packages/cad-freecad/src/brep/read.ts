import {
  compose,
  IDENTITY,
  type Interval,
  inverseOf,
  type Transform,
  type Vec3,
} from "@datumkit/cad/engine";
import { type Curve3, readCurve } from "./curves.js";
import { readSurface, type Surface3 } from "./surfaces.js";
import { Tokens, unreadable } from "./tokens.js";

// Reads OpenCascade's text format, "CASCADE Topology V1", which is how FreeCAD hands a shape over.

/** A use of a shape by another. */
export interface Child {
  node: Node;
  /** 1 forward and -1 reversed; 0 for one inside or outside. */
  sense: number;
  place: Transform;
}

/** An edge's way through the parameters of a surface. A seam has two, the forward one first. */
export interface Trace {
  curves: Curve3[];
  surface: Surface3;
  place: Transform;
  range: Interval;
}

/** A vertex, edge, wire, face, shell, solid or compound, which several others may use. */
export interface Node {
  type: string;
  children: Child[];
  /** Of its curve or surface. */
  place: Transform;
  curve?: Curve3;
  range?: Interval;
  traces?: Trace[];
  isCollapsed?: boolean;
  surface?: Surface3;
  point?: Vec3;
}

/** One transform after another, which stays the same object where one of them changes nothing. */
export function after(first: Transform, second: Transform): Transform {
  return first === IDENTITY ? second : second === IDENTITY ? first : compose(first, second);
}

/** A placement may be another, repeated up to so many times. */
const MOST_POWER = 100_000;

function readPlaces(tokens: Tokens): Transform[] {
  const places = [IDENTITY];
  tokens.list(tokens.section("Locations"), () => {
    let place = IDENTITY;
    if (tokens.number() === 1) {
      const rows = tokens.list(3, () => tokens.list(4, () => tokens.number()));
      const column = (index: number) => rows.map((row) => row[index]) as Vec3;
      place = { x: column(0), y: column(1), z: column(2), origin: column(3) };
    } else {
      for (let index = tokens.number(); index !== 0; index = tokens.number()) {
        const factor = places[index];
        const power = tokens.number();
        if (!factor || Math.abs(power) > MOST_POWER) throw unreadable("a placement that is none");

        for (let done = 0; done < Math.abs(power); done++)
          place = after(place, power > 0 ? factor : inverseOf(factor));
      }
    }
    places.push(place);
  });
  return places;
}

class Reader {
  readonly #places: Transform[];
  readonly #flatCurves: Curve3[];
  readonly #curves: Curve3[];
  readonly #surfaces: Surface3[];
  readonly #nodes: Node[] = [];
  #count = 0;

  constructor(private readonly tokens: Tokens) {
    this.#places = readPlaces(tokens);
    this.#flatCurves = tokens.list(tokens.section("Curve2ds"), () => readCurve(tokens, 2));
    this.#curves = tokens.list(tokens.section("Curves"), () => readCurve(tokens));
    this.#surfaces = tokens.list(tokens.section("Surfaces"), () => readSurface(tokens));
  }

  root(): Child {
    const { tokens } = this;
    this.#count = tokens.section("TShapes");
    tokens.list(this.#count, () => this.#nodes.push(this.#node()));
    return this.#child(tokens.word());
  }

  // A seam's second curve has its continuity written straight after its number.
  #entry<Item>(table: readonly Item[]): Item {
    const word = this.tokens.word();
    const found = table[Number.parseInt(word, 10) - 1];
    if (found === undefined) throw unreadable(`no entry ${word}`);
    return found;
  }

  #place(): Transform {
    return this.#places[this.tokens.number()] ?? IDENTITY;
  }

  #range(): Interval {
    return [this.tokens.number(), this.tokens.number()];
  }

  #skip(words: number): void {
    this.tokens.list(words, () => this.tokens.word());
  }

  // Shapes are numbered backwards from the last.
  #child(word: string): Child {
    const node = this.#nodes[this.#count - Number(word.slice(1))];
    if (!node) throw unreadable(`no shape ${word}`);
    return { node, sense: word[0] === "+" ? 1 : word[0] === "-" ? -1 : 0, place: this.#place() };
  }

  #node(): Node {
    const { tokens } = this;
    const node: Node = { type: tokens.word(), children: [], place: IDENTITY };
    if (node.type === "Ve") this.#vertex(node);
    if (node.type === "Ed") this.#edge(node);
    if (node.type === "Fa") {
      this.#skip(2);
      node.surface = this.#surfaces[tokens.number() - 1];
      node.place = this.#place();
    }
    // Seven flags follow, which a face may lead with its triangulation.
    if (tokens.word() === "2") this.#skip(2);
    for (let word = tokens.word(); word !== "*"; word = tokens.word())
      node.children.push(this.#child(word));
    return node;
  }

  #vertex(node: Node): void {
    this.#skip(1);
    node.point = this.tokens.vector();
    for (let [, kind] = this.#range(); kind !== 0; [, kind] = this.#range())
      this.#skip(kind === 1 ? 2 : 3);
  }

  #edge(node: Node): void {
    const { tokens } = this;
    this.#skip(3);
    node.isCollapsed = tokens.number() === 1;
    node.traces = [];
    for (let kind = tokens.number(); kind !== 0; kind = tokens.number()) {
      if (kind === 1) {
        node.curve = this.#entry(this.#curves);
        node.place = this.#place();
        node.range = this.#range();
      } else if (kind <= 3) {
        const curves = tokens.list(kind - 1, () => this.#entry(this.#flatCurves));
        node.traces.push({
          curves,
          surface: this.#entry(this.#surfaces),
          place: this.#place(),
          range: this.#range(),
        });
      } else {
        // Continuities and polygons.
        this.#skip([5, 2, 3, 4][kind - 4] ?? 0);
      }
    }
  }
}

/** Reads a shape's text. */
export function readBrep(text: string): Child {
  return new Reader(new Tokens(text)).root();
}

/** Every use of a shape of that type in another, in the kernel's order, as placed and turned. */
export function explore({ node, sense, place }: Child, type: string): Child[] {
  if (node.type === type) return [{ node, sense, place }];
  return node.children.flatMap((child) =>
    explore(
      { node: child.node, sense: sense * child.sense, place: after(child.place, place) },
      type,
    ),
  );
}
