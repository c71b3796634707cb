import type { Cutter, Machine, Material } from "./schema.js";

type Row = [string, number, number, number, number, Material["coolant"], ...string[]];

// Cautious figures for a rigid machine: speed, chip, depth, energy, coolant and other names.
const MATERIAL_ROWS: Row[] = [
  ["aluminium", 250, 0.007, 0.5, 0.8, "flood", "aluminum", "6061", "6082", "7075"],
  ["brass", 180, 0.006, 0.5, 1.2, "none"],
  ["bronze", 120, 0.005, 0.4, 1.6, "flood"],
  ["copper", 150, 0.005, 0.4, 1.5, "flood"],
  ["steel", 100, 0.004, 0.3, 2.5, "flood", "mild steel", "1018", "s235"],
  ["tool steel", 60, 0.003, 0.2, 3.5, "flood"],
  ["stainless", 60, 0.003, 0.25, 3, "flood", "stainless steel", "304", "316"],
  ["cast iron", 90, 0.005, 0.4, 1.6, "none"],
  ["titanium", 40, 0.003, 0.2, 3.5, "flood"],
  ["acetal", 300, 0.012, 0.75, 0.2, "none", "pom"],
  ["acrylic", 200, 0.01, 0.5, 0.2, "none", "pmma"],
  ["plastic", 200, 0.012, 0.5, 0.2, "none", "abs", "nylon", "polycarbonate", "hdpe", "pla", "petg"],
  ["wood", 450, 0.015, 1, 0.08, "none", "plywood", "mdf", "hardwood", "softwood"],
];

/** The materials that every library starts with. */
export const MATERIALS = MATERIAL_ROWS.map(
  ([id, speed, chip, depth, energy, coolant, ...aliases]): Material => {
    return { id, aliases, speed, chip, depth, energy, coolant };
  },
);

const endMill = (diameter: number, stickout: number, suffix = ""): Cutter => ({
  id: `endmill-${diameter}${suffix}`,
  kind: "endmill",
  diameter,
  fluteLength: Math.min(3 * diameter, 50),
  stickout,
  holderDiameter: diameter > 12 ? 50 : 32,
  flutes: diameter < 4 ? 2 : 3,
  substrate: "carbide",
});

const drill = (diameter: number, name = String(diameter)): Cutter => {
  // Near the lengths of jobber drills.
  const fluteLength = Math.round(13.5 * diameter ** 0.8);
  return {
    id: `drill-${name}`,
    kind: "drill",
    diameter,
    fluteLength,
    stickout: fluteLength + 8,
    holderDiameter: 32,
    flutes: 2,
    angle: 118,
    substrate: "hss",
  };
};

const countersink = (angle: number): Cutter => ({
  id: `countersink-${angle}`,
  kind: "countersink",
  diameter: 20,
  fluteLength: 14,
  stickout: 45,
  holderDiameter: 32,
  flutes: 3,
  angle,
  substrate: "hss",
});

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The tools that every library starts with. */
export const CUTTERS: Cutter[] = [
  ...[1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20].map((size) => endMill(size, 4 * size + 6)),
  ...[3, 6, 10, 16, 20].map((size) => endMill(size, 8 * size, "-long")),
  ...upTo(121).map((step) => drill((10 + step) / 10)),
  ...upTo(15).map((step) => drill(((step + 2) * 254) / 320, `${(step + 2) / 32}in`)),
  ...[82, 90].map(countersink),
];

/** The machines that every library starts with. */
export const MACHINES: Machine[] = [
  {
    id: "vmc",
    travel: [1020, 610, 510],
    minRpm: 50,
    maxRpm: 10_000,
    maxFeed: 10_000,
    rapid: 15_000,
    acceleration: 1000,
    toolChange: 8,
    power: 11,
    maxToolDiameter: 80,
    hasCoolant: true,
    lengthOffsets: true,
    post: "linuxcnc",
  },
  {
    id: "benchtop",
    travel: [450, 180, 270],
    minRpm: 100,
    maxRpm: 5000,
    maxFeed: 2500,
    rapid: 3000,
    acceleration: 400,
    toolChange: 30,
    power: 0.75,
    maxToolDiameter: 20,
    hasCoolant: true,
    lengthOffsets: true,
    post: "linuxcnc",
  },
  {
    id: "router",
    travel: [800, 800, 100],
    minRpm: 8000,
    maxRpm: 24_000,
    maxFeed: 4000,
    rapid: 5000,
    acceleration: 400,
    toolChange: 60,
    power: 0.8,
    maxToolDiameter: 8,
    hasCoolant: false,
    lengthOffsets: false,
    post: "grbl",
  },
];
