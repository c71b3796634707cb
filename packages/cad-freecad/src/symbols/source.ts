import { expressionOf, type Vec3, type Written } from "@datumkit/cad/engine";
import { type Names, termOf } from "./expressions.js";
import { Term } from "./term.js";
import {
  AT_REST,
  fixed,
  type Pair,
  type Pose,
  polar,
  poseOf,
  scaled,
  type Triple,
} from "./vectors.js";

const NORMALS: Record<string, Vec3> = { xy: [0, 0, 1], xz: [0, -1, 0], yz: [1, 0, 0] };

/** A place in a design as it is written, read as terms. Where nothing is written, it gives a default. */
export class Source {
  constructor(
    readonly written: unknown,
    private readonly names: Names,
    readonly path: string,
  ) {}

  get isGiven(): boolean {
    return this.written !== undefined;
  }

  at(key: string | number): Source {
    const inner =
      typeof this.written === "object"
        ? (this.written as Record<string, unknown> | null)?.[key]
        : undefined;
    return new Source(inner, this.names, `${this.path}\n${key}`);
  }

  /** Its items. A single one that stands for a list is the only item. */
  get items(): Source[] {
    if (Array.isArray(this.written)) return this.written.map((_, index) => this.at(index));
    return this.isGiven ? [this] : [];
  }

  term(otherwise = 0): Term {
    if (typeof this.written === "string")
      return termOf(expressionOf(this.written), this.names).readFrom(this.path);
    return Term.of((this.written as Exclude<Written, string> | undefined) ?? otherwise);
  }

  get pair(): Pair {
    return [this.at(0).term(), this.at(1).term()];
  }

  get triple(): Triple {
    return [...this.pair, this.at(2).term()];
  }

  direction(otherwise: Vec3 = [0, 0, 1]): Triple {
    const { written } = this;
    if (typeof written !== "string")
      return this.isGiven ? polar(this.triple).direction : fixed(otherwise);
    return scaled(
      AT_REST[written.slice(-1).toLowerCase() as "x" | "y" | "z"],
      written.startsWith("-") ? -1 : 1,
    );
  }

  get plane(): Pose {
    const { written = "xy" } = this;
    if (typeof written === "string")
      return poseOf(AT_REST.origin, fixed(NORMALS[written.toLowerCase()] as Vec3));
    const x = this.at("x");
    return poseOf(
      this.at("at").triple,
      this.at("normal").direction(),
      x.isGiven ? x.direction() : undefined,
    );
  }
}
