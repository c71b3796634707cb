import type { Design } from "@datumkit/cad";
import { designOfPlate, enclosureOf, plateOf, THICKNESS } from "../cad/jobs.ts";
import { designOf as milledPlate, plateOf as tilesOf } from "../cam/plates.ts";
import type { Call, Feature, Job } from "./job.ts";

type Given = Parameters<Feature["job"]>[0];

const call = (name: string, input: object): Call => ({ name, input });
const create = (design: object) => call("cad_create", { design });
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const disc = (diameter: number) => (Math.PI * diameter ** 2) / 4;
const volumeIs = (volume: number) => ({ ok: true, measurements: { volume } });

/** A plate with about as many rows of holes as columns. Their diameter is the parameter `bore`. */
function plate({ name, scale, round }: Given, holes = 40) {
  const rows = scale === 1 ? 5 : holes / 2;
  const columns = (holes * scale) / rows;

  const [count, bore] = [columns * rows, 5 + round / 10];
  const plain = designOfPlate(plateOf(columns, rows, "grid"));
  const features = plain.features.map((one) =>
    one.op === "hole" ? { ...one, diameter: "bore" } : one,
  );
  const design: Design = { ...plain, name, parameters: { bore }, features };
  const volumeAt = (diameter: number) => count * THICKNESS * (100 - disc(diameter));
  const widen = call("cad_edit", {
    name,
    edits: [{ action: "set", parameter: "bore", value: bore + 1 }],
  });
  return { name, design, columns, rows, count, bore, volumeAt, volume: volumeAt(bore), widen };
}

/** A feature that is used on the plate, once that has been made. */
function onPlate(
  use: (made: ReturnType<typeof plate>) => Job,
  { holes = 40, pack }: { holes?: number; pack?: string } = {},
): Feature {
  return {
    usual: `${holes} holes`,
    pack,
    job(given) {
      const made = plate(given, holes);
      const job = use(made);
      return { ...job, before: [create(made.design), ...(job.before ?? [])] };
    },
  };
}

function building(usual: string, make: (given: Given) => [object[], number], drift?: number) {
  return {
    usual,
    job(given) {
      const [features, volume] = make(given);
      return { work: [create({ name: given.name, features })], expected: volumeIs(volume), drift };
    },
  } satisfies Feature;
}

const creating = building("40 holes", (given) => {
  const { design, bore, volume } = plate(given);
  return [
    design.features.map((one) => (one.op === "hole" ? { ...one, diameter: bore } : one)),
    volume,
  ];
});

const analysing = (analysis: string, options: object, expected: object) =>
  onPlate(({ name }) => ({ work: [call("cad_analyze", { name, analysis, options })], expected }));

const exporting = (format: string, extension = format) =>
  onPlate(({ name }) => ({
    work: [call("cad_export", { name, format, path: `${name}.${extension}` })],
    expected: { ok: true, files: { length: 1 } },
  }));

const importing = (format: string, holes: number, fields = {}, drift?: number) =>
  onPlate(
    ({ name, volume }) => {
      const features = [{ id: "file", op: "import", file: `${name}.${format}`, ...fields }];
      return {
        before: [call("cad_export", { name, format })],
        work: [create({ name: `${name}-read`, features })],
        expected: volumeIs(volume),
        drift,
      };
    },
    { holes },
  );

function spring({ name, scale, round }: Given, wire: number, usualTurns: number) {
  const [diameter, pitch, turns] = [16 + round, 5, usualTurns * scale];
  const design = { name, features: [{ id: "coil", op: "helix", wire, diameter, pitch, turns }] };
  return { design, volume: disc(wire) * turns * Math.hypot(Math.PI * diameter, pitch) };
}

/** Passes of 100 mm back and forth. */
function gcodeOf(passes: number, round: number): string {
  const moves = times(passes, (pass) => `G1 X${pass % 2 ? 0 : 100} F${600 + round}`);
  return ["G21 G90 G17", "T1 M6", "S8000 M3", "G0 X0 Y0 Z5", ...moves, "M5", "M2"].join("\n");
}

/** Every feature, by the name that chooses it. */
export const features: Record<string, Feature> = {
  start: { ...creating, usual: "from no process to 40 holes", isCold: true },
  create: creating,
  edit: onPlate(({ widen, bore, volumeAt }) => ({
    work: [widen],
    expected: volumeIs(volumeAt(bore + 1)),
  })),
  script: {
    usual: "40 holes",
    job(given) {
      const { name, columns, count, rows, bore, volume } = plate(given);
      const script = `const d = createDesign("${name}");
        d.box({ size: [${10 * columns}, ${10 * rows}, ${THICKNESS}] });
        for (let hole = 0; hole < ${count}; hole++) {
          const at = [5 + 10 * (hole % ${columns}), 5 + 10 * Math.floor(hole / ${columns}), ${THICKNESS}];
          d.hole({ diameter: ${bore}, at });
        }`;
      return { work: [call("cad_script", { script })], expected: volumeIs(volume) };
    },
  },
  inspect: onPlate(({ name, count }) => ({
    work: [call("cad_inspect", { name, list: "faces" })],
    expected: { total: count + 6 },
  })),
  measure: onPlate(({ name, volume }) => ({
    work: [call("cad_measure", { name, section: "xy" })],
    expected: { sections: [{ area: volume / THICKNESS }] },
  })),
  view: onPlate(({ name }) => ({
    work: [call("cad_view", { name, view: "sheet" })],
    expected: { attachments: [{ type: "image" }] },
  })),
  health: analysing("health", {}, { isClear: true }),
  manufacture: analysing("manufacture", { process: "milling" }, { isClear: true }),
  sweep: analysing("sweep", { parameter: "bore", from: 3, to: 4, steps: 3 }, { isClear: true }),
  compare: onPlate(({ name, widen, count }) => ({
    before: [widen],
    work: [call("cad_analyze", { name, analysis: "compare" })],
    expected: { same: false, total: count },
  })),
  "import-step": importing("step", 40),
  "import-stl": importing("stl", 10, { units: "mm" }, 0.01),
  "export-step": exporting("step"),
  "export-mesh": exporting("3mf"),
  "export-flat": exporting("dxf"),
  "export-drawing": exporting("drawing", "svg"),
  sketch: building("4 constrained triangles", ({ scale, round }) => {
    const side = 30 + round;
    const shapes = times(4 * scale, (index) => ({
      type: "polygon",
      id: `t${index}`,
      points: [
        [0, 0],
        [28, 2],
        [1, 35],
      ].map(([x = 0, y]) => [x + 50 * index, y]),
    }));
    const constraints = shapes.flatMap(({ id }) => [
      { type: "horizontal", of: `${id}.side1` },
      { type: "vertical", of: `${id}.side3` },
      { type: "distance", of: `${id}.side1`, value: side },
      { type: "distance", of: `${id}.side3`, value: 40 },
    ]);
    const made = [
      { id: "base", op: "box", size: [200 * scale + 20, 70, 2], at: [-10, -15, -2] },
      { id: "ribs", op: "sketch", shapes, constraints },
      { id: "raised", op: "extrude", sketch: "ribs", length: 5 },
    ];
    return [made, (200 * scale + 20) * 140 + shapes.length * side * 100];
  }),
  fillet: building("4 pockets", ({ scale, round }) => {
    const [count, radius] = [4 * scale, 2 + round / 10];
    const steps = [[20, 0, 0]];
    const made = [
      { id: "base", op: "box", size: [20 * count, 20, 10] },
      { id: "pocket", op: "box", size: [12, 12, 6], at: [4, 4, 4], mode: "cut" },
      { id: "pockets", op: "pattern", of: "pocket", grid: { counts: [count], steps } },
      { id: "round", op: "fillet", radius, edges: { of: "pockets", parallelTo: "z" } },
    ];
    return [made, count * (4000 - 6 * (144 - (4 - Math.PI) * radius ** 2))];
  }),
  enclosure: {
    usual: "100 mm long",
    job: ({ name, scale, round }) => ({
      work: [create({ ...enclosureOf(100 * scale + round), name })],
      expected: { ok: true, measurements: { bbox: { max: [100 * scale + round, 60, 30] } } },
    }),
  },
  // Its teeth about fill the gaps that lie within the pitch circle.
  gear: building(
    "20 teeth",
    ({ scale, round }) => {
      const [module, teeth] = [2 + round / 10, 20 * scale];
      return [[{ id: "gear", op: "gear", module, teeth, width: 10 }], 10 * disc(module * teeth)];
    },
    0.03,
  ),
  // A thread leaves about the cylinder of its pitch diameter.
  thread: building(
    "4 turns",
    ({ scale, round }) => {
      const [length, plain] = [5 * scale, 2 + round];
      const made = [
        { id: "shank", op: "cylinder", diameter: 8, height: length + plain },
        { id: "thread", op: "thread", size: "M8", length },
      ];
      return [made, disc(7.188) * length + disc(8) * plain];
    },
    0.02,
  ),
  spring: building(
    "3 turns",
    (given) => {
      const { design, volume } = spring(given, 2, 3);
      return [design.features, volume];
    },
    1e-3,
  ),
  "compare-springs": {
    usual: "half a turn",
    job(given) {
      const { name } = given;
      const [thin, thick] = [spring(given, 2, 0.5), spring(given, 2.2, 0.5)];
      const edits = [{ action: "update", id: "coil", fields: { wire: 2.2 } }];
      return {
        before: [create(thin.design), call("cad_edit", { name, edits })],
        work: [call("cad_analyze", { name, analysis: "compare" })],
        expected: { same: false, added: thick.volume - thin.volume },
        drift: 0.05,
      };
    },
  },
  parts: {
    usual: "4 inserts",
    pack: "library",
    job({ name, scale, round }) {
      const { design, volume } = plate({ name, scale: 1, round });
      const inserts = times(4 * scale, (index) => ({
        id: `copy${index}`,
        op: "insert",
        part: name,
        at: [0, 0, 10 * index],
      }));
      return {
        before: [create(design)],
        work: [call("parts_save", { name }), create({ name: `${name}-stack`, features: inserts })],
        expected: volumeIs(inserts.length * volume),
      };
    },
  },
  cam: {
    usual: "a pocket and 10 holes",
    pack: "cam",
    job: ({ name, scale, round }) => ({
      before: [create({ ...milledPlate(tilesOf(round + 1, scale === 1 ? [1, 1] : [2, 5])), name })],
      work: [call("cam_release", { name, regenerate: true })],
      expected: { status: "verified" },
    }),
  },
  gcode: {
    usual: "10,000 lines",
    pack: "cam",
    job: ({ scale, round }) => ({
      work: [call("cam_inspect", { view: "gcode", gcode: gcodeOf(10_000 * scale, round) })],
      expected: { ok: true, stats: { feedLength: 1e6 * scale } },
    }),
  },
  history: onPlate(
    ({ name, widen, count }) => ({
      before: [
        call("history_edit", { action: "start_change", branch: name }),
        call("history_edit", { action: "commit", message: "Add a plate" }),
        widen,
      ],
      work: [
        call("history_edit", { action: "commit", message: "Widen its holes" }),
        call("history_inspect", { action: "diff", from: "HEAD~1", to: "HEAD" }),
      ],
      expected: { designs: [{ name, geometry: { total: count } }] },
    }),
    { pack: "history" },
  ),
  agent: {
    usual: "3 edits of 40 holes",
    job({ name, scale, round }) {
      const edits = times(3 * scale, (step) => {
        const value = 3 + round + step / 100;
        return call("cad_edit", { name, edits: [{ action: "set", parameter: "bore", value }] });
      });
      const calls = [create(plate({ name, scale: 1, round }).design), ...edits];
      const replies = [...calls.map((one) => ({ calls: [one] })), { text: "Done." }];
      return { work: { replies }, expected: { ok: true, text: "Done." } };
    },
  },
  freecad: { ...creating, engine: "freecad" },
  brlcad: { ...creating, engine: "brlcad" },
};
