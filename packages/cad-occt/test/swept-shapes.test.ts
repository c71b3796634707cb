import { buildDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { seededRandom } from "@datumkit/core/testing";
import { afterAll, expect, test } from "vitest";

const { PI, sqrt } = Math;
const engine = occt();
afterAll(() => engine.close());

const build = (...features: object[]) =>
  buildDesign(
    { name: "part", features: features.map((feature, index) => ({ id: `f${index}`, ...feature })) },
    { engine },
  );

async function volumeOf(...features: object[]) {
  const { diagnostics, measurements } = await build(...features);
  expect(diagnostics).toEqual([]);
  return measurements?.volume;
}

/** The section of an ISO 68-1 basic screw, filled out to at least the diameter `core`. */
function screwSection(diameter: number, pitch: number, core = 0): number {
  const major = diameter / 2;
  const inner = Math.max(core / 2, major - (5 / 16) * sqrt(3) * pitch);
  const ring = (radius: number) =>
    2 * PI * radius * (1 / 8 + (2 * (major - radius)) / (sqrt(3) * pitch));
  const ridge = ((major - inner) / 6) * (ring(inner) + 4 * ring((inner + major) / 2) + ring(major));
  return PI * inner ** 2 + ridge;
}

// The kernel is sensitive to where a thread ends against the seam of its cylinder.
const threads = Array.from({ length: 5 }, (_, seed) => seed);
test.each(threads)("thread %d, from face to face, has its ISO volume", async (seed) => {
  const random = seededRandom(seed);
  const [diameter, pitch, tap] = random.pick([
    [3, 0.5, 2.5],
    [6, 1, 5],
    [8, 1.25, 6.8],
    [12, 1.75, 10.2],
  ] as const);
  const length = (random.integer(2, 4) + seed / 5) * pitch;
  const way = random.pick([{}, { at: [0, 0, length], axis: "-z" }]);
  const thread = { op: "thread", size: `M${diameter}`, length, leftHanded: seed % 3 === 2, ...way };
  const turn = { op: "rotate", angle: seed < 3 ? 360 : random.between(0, 360) };
  const stud = await volumeOf({ op: "cylinder", diameter, height: length }, turn, thread);
  expect(stud).toBeCloseTo(screwSection(diameter, pitch) * length, 1);
  const plate = { op: "box", at: [-10, -10, 0], size: [20, 20, length] };
  const hole = { op: "hole", diameter: tap, at: [0, 0, length] };
  const nut = await volumeOf(plate, hole, turn, { ...thread, internal: true });
  expect(nut).toBeCloseTo((400 - screwSection(diameter, pitch, tap)) * length, 1);
});

const sketch = (plane: string, shape: object) => ({ op: "sketch", plane, shapes: [shape] });
const cord = (plane: string, x: number) =>
  sketch(plane, { type: "circle", diameter: 4, at: [x, 0] });
const ring = sketch("xy", { type: "circle", diameter: 40 });
const frame = (radius: number) =>
  sketch("xy", { type: "rectangle", center: [0, 0], size: [60, 40], radius });
const bends = [{ to: [0, 30], radius: 10 }, { to: [30, 30], radius: 10 }, { to: [30, 0] }];

test.each([
  ["a gasket, from the middle of a side", cord("xz", 30), frame(8), 200 - 64 + 16 * PI],
  ["a mitred frame", cord("yz", -20), frame(0), 200],
  ["a ring, from its start", cord("xz", 20), ring, 40 * PI],
  ["a ring, from its far side", cord("xz", -20), ring, 40 * PI],
  [
    "a U, from its last end",
    cord("xy", 30),
    sketch("xz", { type: "path", start: [0, 0], segments: bends, closed: false }),
    50 + 10 * PI,
  ],
])(
  "a sweep of %s has the volume of its section times its length",
  async (_name, section, path, length) => {
    expect(await volumeOf(section, path, { op: "sweep", sketch: "f0", path: "f1" })).toBeCloseTo(
      4 * PI * length,
      2,
    );
  },
);

test.each([
  [20, [10]],
  [-20, [40, 10]],
])("a draft of %d° cannot run past the apex of a cone", async (draft, diameters) => {
  const outline = {
    op: "sketch",
    shapes: diameters.map((diameter) => ({ type: "circle", diameter })),
  };
  const extrude = { op: "extrude", sketch: "f0", draft };
  expect((await build(outline, { ...extrude, length: 13 })).ok).toBe(true);
  expect((await build(outline, { ...extrude, length: 30 })).diagnostics).toMatchObject([
    { code: "self-crossing", message: expect.stringContaining("radius of 5") },
  ]);
});
