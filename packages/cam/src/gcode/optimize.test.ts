import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import { interpret } from "./interpret.js";
import { lengthOf, type Move, pointAt } from "./move.js";
import { optimizeGcode } from "./optimize.js";
import { studyToolpath } from "./study.js";

const START = ["G21 G90 G54", "S9000 M3", "G0 X0 Y0 Z20"];
const programOf = (...lines: string[]) => `${[...START, ...lines, "M2"].join("\n")}\n`;
const bodyOf = (gcode: string) => gcode.split("\n").slice(START.length, -2);

describe("optimizeGcode", () => {
  it("joins moves along one line, and keeps the words that the dropped ones set", () => {
    const { gcode, changes } = optimizeGcode(
      programOf("G1 Z-1 F100", "X1 F300", "X2", "X2", "X5", "Y4"),
    );
    expect(bodyOf(gcode)).toEqual(["G1 Z-1 F100", "X5 F300", "Y4"]);
    expect(changes.map(({ line, after }) => [line, after])).toEqual([
      [5, ""],
      [6, ""],
      [7, ""],
      [8, "X5 F300"],
    ]);
  });

  it("makes rapids only of feeds wholly above the stated height, and restates the feed after them", () => {
    const program = programOf("G1 Z5 F100", "Z-1 F50", "X10", "Z5", "X20 Y5", "Z-1");
    const { gcode, before, after } = optimizeGcode(program, { clearZ: 5 });
    expect(bodyOf(gcode)).toEqual(["G0 Z5 F100", "G1 Z-1 F50", "X10", "Z5", "X20 Y5", "Z-1"]);
    // 15 mm at 100 mm/min.
    expect(before.stats.seconds - after.stats.seconds).toBeCloseTo(9, 0);
    expect(bodyOf(optimizeGcode(program, { clearZ: 5, dialect: "grbl" }).gcode).slice(4)).toEqual([
      "G0 X20 Y5",
      "G1 Z-1",
    ]);
    expect(optimizeGcode(program).gcode).toBe(program);
  });

  it.each([
    ["a turn back", ["G1 X5 F100", "X2"]],
    ["another feed", ["G1 X5 F100", "X9 F50"]],
    ["something between", ["G1 X5 F100", "M8", "X9"]],
    ["a comment", ["G1 X5 F100 (keep)", "X9"]],
    ["increments", ["G91", "G1 X5 F100", "X5"]],
    ["a cycle", ["G81 X1 Y0 Z-1 R2 F50", "X2", "X3", "G80"]],
    ["an optional line", ["/G0 Y3", "G1 X5 F100", "X9"]],
    ["parameters", ["#1=5", "G1 X#1 F100", "X8", "X9"]],
    ...["G55", "G43 H2", "G49", "M0", "G92 X0"].flatMap((code): [string, string[]][] => [
      [`${code} before a move back to the same figures`, [code, "G0 Z25", "G0 X0 Y0"]],
      [`${code} before moves that only look straight`, [code, "G1 X5 F100", "X10 Y0"]],
    ]),
    ["an error", ["G1 X5 F100", "X9", "G999"]],
  ])("leaves a program with %s as it is", (_name, lines) => {
    expect(optimizeGcode(programOf(...lines)).gcode).toBe(programOf(...lines));
  });

  it("trusts no height once the origin moves", () => {
    const program = programOf("G55", "G0 X0 Y0 Z20", "G1 Z10 F100", "G0 Z20").replace(" G54", "");
    expect(optimizeGcode(program, { clearZ: 5 })).toMatchObject({
      gcode: program,
      notes: [expect.stringContaining("origin")],
    });
  });

  it("keeps the line ends, case and byte order mark of the lines that it leaves", () => {
    const saved = (gcode: string) => `\ufeff${gcode.replaceAll("\n", "\r\n")}`;
    const { gcode } = optimizeGcode(saved(programOf("g1 z-1 f100", "x1", "x2")));
    expect(gcode).toBe(saved(programOf("g1 z-1 f100", "X2")));
  });

  it("holds on a machine whose stored offsets are not zero, in seeded programs", () => {
    const random = seededRandom(7);
    const placesOf = (gcode: string) => {
      const moves: Move[] = [];
      interpret(`G21 G10 L2 P2 X51 Y77 Z-25\n${gcode}`, {
        onMove: (move) => void moves.push(move),
      });
      return {
        length: moves.reduce((sum, move) => sum + lengthOf(move), 0),
        end: moves.at(-1)?.to,
      };
    };
    let changed = 0;
    for (let round = 0; round < 300; round++) {
      const lines = Array.from({ length: 40 }, () =>
        random.integer(0, 11) === 0
          ? random.pick(["G54", "G55"])
          : random.pick(["X", "X", "Y", "Z", "Y0 X"]) + random.integer(0, 2),
      );
      const program = programOf("G1 F100", ...lines);
      const optimized = optimizeGcode(program);
      const { length, end } = placesOf(program);
      expect(placesOf(optimized.gcode)).toEqual({ length: expect.closeTo(length, 6), end });
      changed += optimized.changed;
    }
    expect(changed).toBeGreaterThan(500);
  });

  it("leaves every cut where it was, at its feed, in seeded programs", () => {
    const random = seededRandom(11);
    const pick = <Item>(...items: Item[]) => random.pick(items);
    const cutsOf = (gcode: string) => {
      const moves: Move[] = [];
      interpret(gcode, { onMove: (move) => void moves.push(move) });
      return moves.filter((move) => Math.min(move.from[2], move.to[2]) < 2 && lengthOf(move) > 0);
    };
    const distance = (one: number[], other: number[]) =>
      Math.hypot(...one.map((value, axis) => value - (other[axis] as number)));
    let changed = 0;
    for (let round = 0; round < 300; round++) {
      const lines = Array.from(
        { length: 40 },
        () =>
          pick("", "", "", "", "G1 ", "G0 ") +
          pick("X", "X", "Z") +
          pick(-1, 0, 1, 2, 3, 4) +
          pick("", "", "", "", " F50", " F100", " M8"),
      );
      const program = programOf("G1 F100", ...lines);
      const optimized = optimizeGcode(program, { clearZ: 2, dialect: "linuxcnc" });
      expect(optimized.notes).toEqual([]);
      const [before, after] = [cutsOf(program), cutsOf(optimized.gcode)];
      const timeOf = (moves: Move[]) =>
        moves.reduce((sum, move) => sum + lengthOf(move) / (move.feed || 1e4), 0);
      expect(timeOf(after)).toBeCloseTo(timeOf(before), 9);
      for (const move of before) {
        const middle = pointAt(move, 0.5);
        const holds = (other: Move) =>
          other.feed === move.feed &&
          distance(other.from, middle) + distance(middle, other.to) < lengthOf(other) + 1e-9;
        expect(after.some(holds)).toBe(true);
      }
      changed += optimized.changed;
    }
    expect(changed).toBeGreaterThan(1000);
  });
});

it("studyToolpath sums each tool's moves, and notes a reload and a fast plunge", () => {
  const { tools, insights } = studyToolpath(
    programOf("T1 M6", "M3", "G0 X0 Y0 Z2", "G1 Z-3 F600", "X30 F600", "G0 Z20", "T2 M6", "T1 M6"),
  );
  expect(tools.find(({ tool }) => tool === 1)).toMatchObject({
    loads: 2,
    feedLength: 35,
    rapidLength: 41,
    lowestZ: -3,
    plunges: 1,
  });
  expect(insights.map(({ code, line }) => [code, line])).toEqual([
    ["tool-reloaded", undefined],
    ["fast-plunge", 7],
  ]);
});
