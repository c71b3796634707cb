import { compareParts } from "../compare/compare.js";
import type { Engine } from "../engine/engine.js";
import { CUT_FACE } from "../engine/mesh.js";
import { exportPart } from "../formats/index.js";
import { frameOf } from "../geometry/frame.js";
import { cross, dot } from "../geometry/vector.js";
import { cornerOf } from "../mesh/triangles.js";
import { built, expectLike } from "./case.js";
import { BLOCK, circle, extrude, fillet, hole, sketch } from "./features.js";

const { PI } = Math;
const DRILLED = [BLOCK, hole({})];

/** What a part must answer, and where features must end up, by name. */
export const BEHAVIOUR: Record<string, (engine: Engine) => Promise<void>> = {
  async "keeps a hole when an edge of the pad is rounded after it"(engine) {
    const edges = { of: "block", parallelTo: "z", nearest: [0, 0, 5] };
    const { measurements } = await built(engine, [...DRILLED, fillet(2, edges)]);
    expectLike(measurements.volume, 12_000 - 90 * PI - 10 * (4 - PI));
  },
  async "offsets a sketch along its normal"(engine) {
    for (const [plane, min] of Object.entries({ xz: [-1, -7, -1], yz: [5, -1, -1] })) {
      const features = [sketch([circle(2)], { plane, offset: 5 }), extrude({ length: 2 })];
      expectLike((await built(engine, features)).measurements.bbox.min, min);
    }
  },
  async "scales a pad"(engine) {
    const { measurements } = await built(engine, [BLOCK, { id: "s", op: "scale", factor: 2 }]);
    expectLike(measurements, { volume: 96_000, bbox: { max: [80, 60, 20] } });
  },
  async "places a wedge without moving the body"(engine) {
    const wedge = { id: "w", op: "wedge", size: [10, 10, 5], top: [0, 10], at: [10, 10, 10] };
    const { measurements } = await built(engine, [BLOCK, wedge]);
    expectLike(measurements.bbox, { min: [0, 0, 0], max: [40, 30, 15] });
  },
  async "keeps a move before a turn"(engine) {
    const move = { id: "m", op: "move", by: [10, 0, 0] };
    const { measurements } = await built(engine, [
      BLOCK,
      move,
      { id: "r", op: "rotate", angle: 90 },
    ]);
    expectLike(measurements.bbox.min, [-30, 10, 0]);
  },
  async "gives a round shape its exact box"(engine) {
    const ring = { id: "t", op: "torus", diameter: 20, tubeDiameter: 4, axis: [0, 3, 4] };
    expectLike((await built(engine, [ring])).measurements.bbox.max, [12, 10, 8]);
  },
  async "keeps a fillet on its edge when the block grows and gains faces"(engine) {
    for (const length of [20, 40, 75]) {
      const notch = length > 30 ? [{ id: "notch", op: "box", size: [4, 4, 4], mode: "cut" }] : [];
      const edges = { of: "block", parallelTo: "y", role: "top", furthest: "x", count: 1 };
      const { part } = await built(engine, [
        { ...BLOCK, size: [length, 30, 10] },
        ...notch,
        fillet(3, edges),
      ]);
      const rounds = (await part.topology()).faces.filter(
        ({ surface }) => surface.type === "cylinder",
      );
      expectLike(
        rounds.map(({ bounds }) => bounds.min),
        [[length - 3, 0, 7]],
      );
    }
  },
  async "knows which copy of which feature made each face"(engine) {
    const row = { id: "row", op: "pattern", of: "hole", grid: { counts: [2], steps: [[9, 0, 0]] } };
    const { part } = await built(engine, [BLOCK, hole({ depth: 4 }), row]);
    const names = (await part.topology()).faces.flatMap(({ origins }) =>
      origins.map(({ feature, instance = "", role }) => `${feature}${instance} ${role}`),
    );
    const sides = ["back", "bottom", "front", "left", "right", "top"].map(
      (role) => `block ${role}`,
    );
    expectLike(names.sort(), [...sides, "hole bottom", "hole side", "row2 bottom", "row2 side"]);
  },
  async "finds a counterbored hole"(engine) {
    const { part } = await built(engine, [
      BLOCK,
      hole({ counterbore: { diameter: 10, depth: 3 } }),
    ]);
    const through = (await part.holes()).filter((one) => one.through);
    expectLike(through, [{ diameter: 6, depth: 7, counterbore: { diameter: 10, depth: 3 } }]);
  },
  async "measures the true gap between bodies"(engine) {
    const other = { id: "other", op: "box", size: [10, 10, 10], at: [41, 0, 0], body: "other" };
    const { part } = await built(engine, [BLOCK, other]);
    expectLike((await part.distance({ body: "main" }, { body: "other" })).distance, 1);
    expectLike((await part.distance({ point: [5, 5, 5] }, { body: "main" })).distance, 0);
  },
  async "cuts a section square to X"(engine) {
    const { part } = await built(engine, DRILLED);
    const sections = await part.section(frameOf([20, 0, 0], [1, 0, 0]));
    expectLike(
      sections.map(({ area, curves }) => [area, curves.length]),
      [[240, 8]],
    );
  },
  async "draws a hole seen from above as a circle"(engine) {
    const { part } = await built(engine, DRILLED);
    const { visible } = await part.outline(frameOf([0, 0, 0], [0, 0, 1]));
    expectLike(
      visible.find(({ type }) => type === "arc"),
      { center: [20, 15], radius: 3 },
    );
  },
  async "meshes what is below a cutaway, closed and the right way out"(engine) {
    const { part } = await built(engine, DRILLED);
    const cutaway = frameOf([0, 0, 4], [0, 0, 1]);
    const volumes = (await part.mesh({ tolerance: 0.01, angle: 10, cutaway })).map((mesh) => {
      expectLike(mesh.faces.includes(CUT_FACE), true);
      return mesh.faces.reduce((sum, _, triangle) => {
        const corner = (index: number) => cornerOf(mesh, 3 * triangle + index);
        return sum + dot(corner(0), cross(corner(1), corner(2))) / 6;
      }, 0);
    });
    expectLike(volumes, [4800 - 36 * PI], 1);
  },
  async "exports the final solid alone, and builds on its STEP and STL"(engine) {
    const drilled = await built(engine, DRILLED);
    for (const format of ["step", "stl"]) {
      const file = `in.${format}`;
      const read = { id: "file", op: "import", file, ...(format === "stl" && { units: "mm" }) };
      const files = { [file]: await exportPart(drilled, format) };
      const copy = await built(engine, [read], files);
      expectLike((await compareParts(drilled.part, copy.part, { tolerance: 0.05 })).same, true);
      const more = await built(engine, [read, hole({ diameter: 2, at: [5, 5, 10] })], files);
      expectLike(copy.measurements.volume - more.measurements.volume, 10 * PI, 1e-4);
    }
  },
};
