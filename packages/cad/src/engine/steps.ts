import type { Curve, Profile } from "../geometry/curve.js";
import type { Frame } from "../geometry/frame.js";
import type { Transform } from "../geometry/transform.js";
import type { Vec3 } from "../geometry/vector.js";
import type { EdgeSelector, FaceSelector } from "../selectors/schema.js";
import type { Mesh } from "./mesh.js";

// What an engine is asked to build: millimetres, degrees, unit directions and no expressions.

/** A solved sketch and where it lies. */
export interface PlacedSketch {
  profile: Profile;
  /** Its plane, or the feature id of the `frame` step that finds the plane on a face. */
  frame: Frame | string;
}

/** A point and a direction. */
export interface Axis {
  at: Vec3;
  axis: Vec3;
}

/** A drilled hole. It starts at `at` and runs along `axis`. */
export interface HoleShape extends Axis {
  kind: "hole";
  radius: number;
  /** A depth, or which walls to pass: the `only` one in its way, the `first`, or `all`. */
  end: number | "only" | "first" | "all";
  counterbore?: { radius: number; depth: number };
  countersink?: { radius: number; depth: number };
  /** How far the drill's point reaches beyond the depth. */
  tip?: number;
  /** Where round the axis its seam goes, if that matters. */
  seam?: Vec3;
}

/** A file in the own format of an engine's program. `hash` stands for the bytes. */
export interface DocumentFile {
  name: string;
  bytes: Uint8Array;
  hash: string;
}

/** A solid that is added to, cut from or intersected with a body. */
export type Shape =
  | { kind: "box"; at: Vec3; size: Vec3 }
  | ({ kind: "cone"; radius: number; topRadius: number; height: number } & Axis)
  | { kind: "sphere"; at: Vec3; radius: number }
  | ({ kind: "torus"; radius: number; tubeRadius: number } & Axis)
  | HoleShape
  | {
      kind: "extrusion";
      sketch: PlacedSketch;
      /** How far it reaches along the sketch's normal, and against it. */
      forward: number | "through";
      backward: number | "through";
      /** Positive narrows it away from the sketch. */
      draft: number;
      /** What its far end is called. */
      endRole: "top" | "bottom";
    }
  /** The axis defaults to the sketch's own Y axis. */
  | ({ kind: "revolution"; sketch: PlacedSketch; angle: number } & Partial<Axis>)
  | { kind: "loft"; sketches: PlacedSketch[]; ruled: boolean; closed: boolean }
  | { kind: "sweep"; sketch: PlacedSketch; path: { frame: Frame | string; curves: Curve[] }[] }
  /** The sketch is turned about the axis while it rises; negative `turns` are left-handed. */
  | ({ kind: "helix"; sketch: PlacedSketch; pitch: number; turns: number } & Axis)
  /** The groove of a 60° thread, between two radii, cut off flat at both ends. */
  | ({
      kind: "thread";
      /** The groove is `openWidth` wide at `openRadius`, and narrows towards `rootRadius`. */
      openRadius: number;
      openWidth: number;
      rootRadius: number;
      pitch: number;
      length: number;
      leftHanded: boolean;
    } & Axis)
  /**
   * Closed shells of triangles, one after another. `solids` counts the triangles of each solid's
   * outer shell and cavities, and defaults to one shell. `hash` stands for the mesh wherever
   * shapes are compared.
   */
  | { kind: "mesh"; mesh: Mesh; solids?: number[][]; hash: string }
  | { kind: "step"; bytes: Uint8Array; hash: string; name: string; near?: Vec3 }
  /** An object in a file, which only the engine of that file's program can build. */
  | ({ kind: "document"; object: string } & DocumentFile)
  /** A body of another design. */
  | { kind: "part"; steps: Step[]; body: string }
  /** A body of this design, as it is at that step. */
  | { kind: "body"; body: string };

/** How a shape meets a body. */
export type Mode = "add" | "cut" | "intersect";

/** One use of a shape. */
export interface Placement {
  transform: Transform;
  /** Which copy it is, counting the original as 1. Only copies have it. */
  instance?: number;
}

/** What each kind of step needs besides its feature and body. */
export type Action =
  | { type: "shape"; shape: Shape; mode: Mode; placements: Placement[] }
  | { type: "frame"; face: FaceSelector; offset: number }
  | { type: "fillet"; radius: number; edges: EdgeSelector[] }
  | { type: "chamfer"; size: number; edges: EdgeSelector[] }
  /** Negative `thickness` builds the wall outside the body. */
  | { type: "shell"; thickness: number; open: FaceSelector[]; join: "round" | "sharp" }
  | { type: "transform"; transform: Transform }
  /** Keeps what lies below the plane. What lies above goes to the body `above`, if one is named. */
  | { type: "split"; plane: Frame; above?: string }
  | { type: "remove" };

/** One thing for an engine to do. A feature gives any number of them. */
export type Step = Action & { feature: string; body: string };

/** The step of one type. */
export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** The shape of one kind. */
export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;
