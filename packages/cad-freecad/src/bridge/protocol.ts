import type { Frame, Gap, Vec2, Vec3 } from "@datumkit/cad/engine";

/** How FreeCAD is to make a shape: a maker of `shapes.py`, and its inputs. */
export type Recipe =
  | ["brep", text: string]
  | ["file", extension: string, text: string]
  | ["moved" | "scaled" | "stretched", Recipe, Frame]
  | ["crossings", Recipe, pairs: [face: number, others: number[]][]]
  | ["box", size: Vec3]
  | ["parts", Recipe, "Solids" | "Faces" | "Edges", indices: number[]]
  | ["coil", section: Vec3[], pitch: number, turns: number, leftHanded: boolean]
  | ["refined", Recipe]
  | ["point", Vec3]
  | ["face", Vec3[]]
  | ["cylinder", radius: number, height: number, at: Vec3, axis: Vec3]
  | ["compound" | "cut" | "fuse" | "common", ...Recipe[]];

/** What a property may be set to. */
export type Setting =
  | string
  | number
  | boolean
  | null
  | Link
  | { vector: Vec3 }
  | { frame: Frame }
  | { shape: Recipe }
  | { tuple: number[] }
  | Setting[];

/** An object, or parts of it such as `Face3`. */
export interface Link {
  link: string;
  parts?: string[];
}

/** A sketch's geometry. Arcs run anticlockwise between angles in radians. */
export type SketchCurve =
  | { type: "point"; at: Vec2 }
  | { type: "line"; from: Vec2; to: Vec2 }
  | { type: "circle"; center: Vec2; radius: number; angles?: Vec2 }
  | {
      type: "spline";
      degree: number;
      poles: Vec2[];
      knots: number[];
      repeats: number[];
      weights: number[];
    };

/** What is known of an object without measuring it. */
export interface Facts {
  name: string;
  label: string;
  type: string;
  visible: boolean;
  /** Why it could not be recomputed. */
  problem: string | null;
  /** The body or container that it is in. */
  parent: string | null;
  /** The Python module that it works by. */
  proxy: string | null;
  usedBy: string[];
  /** Only objects with a shape have this. */
  solids?: number;
  /** Whether it is one of the features that make a PartDesign body's solid. */
  isFeature?: boolean;
  /** Changes whenever its shape does. */
  stamp?: number;
  /** Outside a body: the objects that its properties link to, and where it is in the world. */
  operands?: string[];
  placement?: Frame;
  /** Of a link: the object that it shows, or nothing if that is in another file. */
  linksTo?: string;
  /** Of a body. */
  tip?: string | null;
  members?: string[];
  allowsPieces?: boolean;
}

/** A property. One with no short form has neither `value` nor `links`. */
export interface Property {
  name: string;
  type: string;
  modes: string[];
  value?: string | number | boolean | Vec3 | Frame;
  unit?: string | null;
  links?: string[];
  choices?: string[] | null;
  /** Of a sheet's cell. */
  alias?: string | null;
  content?: string;
}

/** An object's properties, the expressions that drive them by path, and a sketch's constraints. */
export interface Details {
  properties: Property[];
  expressions: Record<string, string>;
  constraints: { type: string; name: string; value: number; driving: boolean }[];
}

/** A shape's text, and where its origin is. */
export interface PlacedText {
  text: string;
  frame: Frame;
}

/** Arrays of 32 bits in base64, and the triangles of each face. */
export interface PackedMesh {
  positions: string;
  triangles: string;
  faces: number[][];
}

type Named = { name: string };
type Settings = Record<string, string | number>;
type Trouble = { problem?: string; line?: number | null };

/** The inputs and result of each request about one document. */
export interface DocumentRequests {
  close_document: [object, null];
  save_document: [{ entries: [name: string, data: string][] }, base64: string];
  survey: [object, Facts[]];
  begin: [{ title: string }, Facts[]];
  unhash: [object, wasHashed: boolean];
  property_names: [object, Record<string, string[]>];
  has_changed: [object, boolean];
  commit: [object, null];
  volumes: [{ names: string[]; earlier: boolean }, (number | null)[]];
  earlier_brep: [Named, string | null];
  create: [
    Named & { kind: string; label: string; parent?: string },
    Named & { label: string; properties: string[] },
  ];
  assign: [
    Named & { values: Record<string, Setting>; expressions: Record<string, string | null> },
    null,
  ];
  show: [{ shown: Record<string, boolean> }, null];
  add_link: [Named & { key: string; target: string }, null];
  adopt: [Named & { parent: string }, null];
  relink: [Named & { target: string }, null];
  remove: [{ names: string[] }, null];
  recompute: [{ names?: string[] }, problems: (string | null)[]];
  brep: [Named & { tool?: boolean }, PlacedText | null];
  origin_of: [{ body: string }, byRole: Record<string, string>];
  placement_of: [Named, Frame];
  draw: [
    Named & {
      curves: (SketchCurve & { isGuide?: boolean })[];
      constraints: (string | number | { value: number })[][];
    },
    null,
  ];
  alias_cells: [Named & { choices: Record<string, string[]> }, Record<string, string>];
  fill_cells: [Named & { cells: Record<string, string>; widths: Record<string, number> }, null];
  properties: [Named, Details];
  set_constraint: [Named & { index: number; value: number }, null];
  run_script: [
    { code: string; limit: number; seconds?: number },
    Trouble & { output: string; overdue?: boolean; strays?: number },
  ];
}

/** The inputs and result of every request. */
export type Requests = {
  [Name in keyof DocumentRequests]: [
    DocumentRequests[Name][0] & { document: string },
    DocumentRequests[Name][1],
  ];
} & {
  hello: [object, { version: string; home: string; userData: string }];
  open_document: [{ label: string; data?: string }, name: string];
  make: [{ shape: Recipe }, text: string];
  check: [
    { shape: Recipe; solids: number[]; faces: [index: number, wires: number[][] | null][] },
    { solids: boolean[]; faces: boolean[] },
  ];
  distance: [{ first: Recipe; second: Recipe }, Gap];
  mesh: [{ shape: Recipe; tolerance: number; angle: number }, PackedMesh];
  mesh_faces: [
    { shape: Recipe; faces: [index: number, tolerance: number][]; angle: number },
    PackedMesh[],
  ];
  project: [{ shape: Recipe }, texts: string[]];
  write_step: [
    { bodies: { name: string; shape: Recipe; color?: number[] }[]; settings: Settings },
    base64: string,
  ];
  write_iges: [{ shape: Recipe; settings: Settings }, base64: string];
  read_script: [
    { code: string },
    Trouble & { uses?: [kind: "module" | "member" | "store" | "name", string, line: number][] },
  ];
};
