import type { WorkOptions } from "@datumkit/core";
import type { Plan } from "../design/plan.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Exporter } from "../formats/exporter.js";
import type { Bounds } from "../geometry/bounds.js";
import type { Curve } from "../geometry/curve.js";
import type { Frame } from "../geometry/frame.js";
import type { Interval } from "../geometry/groups.js";
import type { Vec3 } from "../geometry/vector.js";
import type { Hole } from "../measure/holes.js";
import type { BodyMesh, BodyStyle, Mesh } from "./mesh.js";
import type { Patch } from "./patch.js";
import type { DocumentFile, Mode, Step } from "./steps.js";
import type { Facts, Origin, Topology } from "./topology.js";

/** The basic figures of solids, in millimetres. */
export interface Measurements {
  volume: number;
  area: number;
  bbox: Bounds;
  solids: number;
  /** Whether every solid is closed and well formed. */
  valid: boolean;
  /** The relative error of `volume` and `area`, from an engine that only samples them. */
  uncertainty?: number;
  /**
   * How much further each side of `bbox` may lie, in millimetres, when it too is sampled. Such a
   * part has no faces to ask about, and its `solids` is an estimate.
   */
  bboxUncertainty?: number;
}

/** What an engine knows about one body. */
export interface BodyReport {
  name: string;
  measurements: Measurements;
  /** The centre of its volume. */
  center: Vec3;
  /** How many solids it has unless a requirement says otherwise: 1, or as many as were imported. */
  assumedSolids: number;
  /** The feature that left it in more pieces than that. */
  partedBy?: Origin & { mode: Mode };
}

/** An end of a distance: a point, or things of the part by their index or name. */
export type Target = { point: Vec3 } | { faces: number[] } | { edges: number[] } | { body: string };

/** The shortest way between two targets. */
export interface Gap {
  distance: number;
  from: Vec3;
  to: Vec3;
}

/** How finely to mesh, and what. */
export interface MeshOptions {
  /** How far a triangle may stray from the surface, in millimetres. */
  tolerance: number;
  /** The largest turn between neighbouring triangles, in degrees. */
  angle: number;
  /** Leaves out what lies above this plane, and closes the cut. */
  cutaway?: Frame;
  /** Only these bodies. */
  bodies?: readonly string[];
}

/** Where a plane passes through a body's material. */
export interface Section {
  body: string;
  area: number;
  /** Its boundary, in the plane's coordinates and in no order. */
  curves: Curve[];
}

/** The plane of a sketch on a face, and the features that made that face. */
export interface FoundFrame {
  frame: Frame;
  of: string[];
}

/** An endless line through one body. Its direction is a unit vector. */
export interface BodyRay {
  body: string;
  origin: Vec3;
  direction: Vec3;
}

/** An engine's own raytracer. It knows nothing of the part's faces, so it is a check on them. */
export interface Raytracer {
  readonly name: string;
  /** The bodies that it has as triangles, and how far those may stray, in millimetres. */
  readonly faceted?: ReadonlyMap<string, number>;
  /** What its solids are made of, if that may not be the design. Rays are aimed at those faces too. */
  readonly steps?: readonly Step[];
  /** The stretches of each line that lie in its body. All are traced in one run. */
  material(rays: readonly BodyRay[], work?: WorkOptions): Promise<Interval[][]>;
  /** Each body's figures from grids of rays alone, with their uncertainty. */
  sample(work?: WorkOptions): Promise<BodyReport[]>;
}

/** A built design. Every check is written against this, and so holds for every engine. */
export interface Part {
  readonly bodies: readonly BodyReport[];
  /** The planes that `frame` steps found, by feature. */
  readonly frames: ReadonlyMap<string, FoundFrame>;
  readonly raytracer?: Raytracer;
  /** The volume that its bodies' own figures count more than once, give or take `doubt`, if the whole must not. */
  readonly shared?: { volume: number; doubt: number };
  /** What was lost on the way, that the engine could not say beforehand. None is an error. */
  readonly diagnostics?: readonly Diagnostic[];
  /** Every face, in the order of the topology. */
  patches(work?: WorkOptions): Promise<readonly Patch[]>;
  /** The meshes of some freeform faces, each within its patch's deviation. */
  patchMeshes(faces: readonly number[], work?: WorkOptions): Promise<Mesh[]>;
  holes(work?: WorkOptions): Promise<Hole[]>;
  topology(work?: WorkOptions): Promise<Topology>;
  /** For an engine whose whole topology costs much more. */
  facts?(work?: WorkOptions): Promise<Facts>;
  distance(from: Target, to: Target, work?: WorkOptions): Promise<Gap>;
  mesh(options: MeshOptions, work?: WorkOptions): Promise<BodyMesh[]>;
  section(plane: Frame, work?: WorkOptions): Promise<Section[]>;
  /** Edges and silhouettes as seen from the frame's +Z side, in the frame's coordinates. */
  outline(view: Frame, work?: WorkOptions): Promise<{ visible: Curve[]; hidden: Curve[] }>;
  /** The named bodies as a STEP file. `otherwise` asks for another way of writing the same solids. */
  toStep(
    name: string,
    bodies: readonly BodyStyle[],
    work?: WorkOptions & { otherwise?: boolean },
  ): Promise<Uint8Array>;
}

/** Builds designs. It holds nothing that cannot be rebuilt, so it may be killed at any time. */
export interface Engine {
  readonly name: string;
  /** Of the program that does the work, for receipts. */
  readonly version: string;
  /** The formats that it writes besides the common ones, by name. */
  readonly formats?: Readonly<Record<string, Exporter>>;
  /** Its program's own files. */
  readonly documents?: {
    /** In lower case. */
    extensions: readonly string[];
    /** A step for each of a file's final solids, whose shape is of the kind `document`. */
    stepsOf(file: DocumentFile, work?: WorkOptions): Promise<Step[]>;
  };
  /** Says, before anything is built, what it cannot build (errors) or builds with some loss. */
  survey?(plan: Plan): Diagnostic[] | Promise<Diagnostic[]>;
  /**
   * Runs the steps. When one fails or has no effect, throws a `Fault` that names its feature.
   * `plan` is the one that they are from, for an engine that keeps names and expressions.
   */
  build(steps: readonly Step[], work?: WorkOptions & { plan?: Plan }): Promise<Part>;
  close(): Promise<void>;
}
