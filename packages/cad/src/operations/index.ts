import { enclosure } from "../recipes/enclosure.js";
import { fastenerHoles, insertBoss } from "../recipes/fasteners.js";
import { gear } from "../recipes/gear.js";
import { lattice } from "../recipes/lattice.js";
import { boolean, move, rotate, scale, split } from "./bodies.js";
import { mirror, pattern } from "./copies.js";
import { chamfer, fillet, shell } from "./dressing.js";
import { extrude, pocket } from "./extrusions.js";
import { helix, thread } from "./helical.js";
import { hole } from "./hole.js";
import { importFile } from "./import.js";
import { insert } from "./insert.js";
import { box, cone, cylinder, sphere, torus, wedge } from "./primitives.js";
import { sketch } from "./sketch.js";
import { loft, revolve, sweep } from "./sweeps.js";

/** Every operation, in the order of the reference. */
export const operations = [
  box,
  cylinder,
  cone,
  sphere,
  torus,
  wedge,
  hole,
  sketch,
  extrude,
  pocket,
  revolve,
  loft,
  sweep,
  helix,
  thread,
  pattern,
  mirror,
  fillet,
  chamfer,
  shell,
  move,
  rotate,
  scale,
  split,
  boolean,
  importFile,
  insert,
  enclosure,
  gear,
  fastenerHoles,
  insertBoss,
  lattice,
] as const;
