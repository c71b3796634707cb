import { round } from "@datumkit/cad/toolkit";
import { DEFAULT_LIBRARY, entryOf, type Library } from "./library.js";
import type { Cutter, Machine, Material } from "./schema.js";

/** Feeds and speeds for a tool in a material. */
export interface CuttingData {
  /** In m/min, as the machine's limits leave it. */
  cuttingSpeed: number;
  rpm: number;
  /** In mm/min. */
  feed: number;
  /** For moves straight down, in mm/min. */
  plunge: number;
  /** For each tooth, in millimetres. */
  chipLoad: number;
  /** Of one pass, or of a drill's peck, in millimetres. */
  depthOfCut: number;
  /** As a percentage of the diameter. */
  stepover: number;
  coolant: Material["coolant"];
  engagement: "climb" | "conventional";
  /** They are worked out from general figures, and have not been tried on a machine. */
  startingValues: true;
  /** Each limit of the machine that changed a figure. */
  warnings: string[];
}

const HSS_SPEED = 0.35;
/** The share of the spindle's power that a cut may take. */
const LOAD = 0.7;
/** Against an end mill's. A countersink chatters unless it is slow. */
const FACTORS = {
  endmill: { speed: 1, chip: 1 },
  drill: { speed: 0.8, chip: 1.5 },
  countersink: { speed: 0.4, chip: 0.3 },
};

/** Works out feeds and speeds, and holds them to the machine's limits. */
export function cuttingData(tool: Cutter, material: Material, machine: Machine): CuttingData {
  const { diameter, flutes, kind } = tool;
  const warnings: string[] = [];
  const speed = material.speed * FACTORS[kind].speed * (tool.substrate === "hss" ? HSS_SPEED : 1);
  // A tool that stands far out bends, so it takes lighter cuts.
  const stiffness = kind === "endmill" ? Math.min(1, (4 * diameter + 6) / tool.stickout) : 1;
  const chip = material.chip * FACTORS[kind].chip * diameter * Math.sqrt(stiffness);
  const wanted = Math.round((1000 * speed) / (Math.PI * diameter));
  const rpm = Math.round(Math.max(machine.minRpm, Math.min(wanted, machine.maxRpm), 1));
  if (rpm < wanted) warnings.push(`The spindle is held to ${rpm} rpm, of ${wanted}.`);
  if (rpm > wanted)
    warnings.push(
      `The spindle cannot turn below ${rpm} rpm, and ${wanted} is right. The tool will run hot.`,
    );

  let feed = chip * flutes * rpm;
  if (feed > machine.maxFeed) warnings.push(`The feed is held to ${machine.maxFeed} mm/min.`);
  feed = Math.min(feed, machine.maxFeed);
  let depth = Math.min(
    diameter * (kind === "endmill" ? material.depth * stiffness : 1),
    tool.fluteLength,
  );
  const section = kind === "endmill" ? diameter * depth : (Math.PI * diameter ** 2) / 4;
  const share = (LOAD * machine.power * 60_000) / (material.energy * section * feed);
  if (share < 1) {
    warnings.push(`The cut is lightened to suit a spindle of ${machine.power} kW.`);
    if (kind === "endmill") depth *= share;
    else feed *= share;
  }
  feed = Math.max(1, Math.floor(feed));
  return {
    cuttingSpeed: round((rpm * Math.PI * diameter) / 1000, 1),
    rpm,
    feed,
    plunge: kind === "endmill" ? Math.ceil(feed / 3) : feed,
    chipLoad: round(feed / (rpm * flutes), 4),
    depthOfCut: Math.max(0.01, round(depth, 2)),
    stepover: 45,
    coolant: machine.hasCoolant ? material.coolant : "none",
    engagement: "climb",
    startingValues: true,
    warnings,
  };
}

/** Each is an id of the library, or its fields. A tool needs no more than its diameter. */
export interface ParameterRequest {
  tool: string | Partial<Cutter>;
  material?: string | Partial<Material>;
  machine?: string | Partial<Machine>;
}

/** Feeds and speeds for things that are named or written out. Bad input throws a `Fault`. */
export function machiningParameters(
  { tool, material, machine }: ParameterRequest,
  library: Library = DEFAULT_LIBRARY,
): CuttingData {
  const isBare = typeof tool === "object" && tool.id === undefined;
  const length = (isBare && (tool.fluteLength ?? tool.stickout ?? 3 * Number(tool.diameter))) || 20;
  const usual = isBare && { kind: "endmill", fluteLength: length, stickout: length };
  return cuttingData(
    entryOf(library, "tool", usual ? { ...usual, ...tool } : tool),
    entryOf(library, "material", material ?? library.defaults.material),
    entryOf(library, "machine", machine ?? library.defaults.machine),
  );
}
