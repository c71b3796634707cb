import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Random, seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { compareWithRs274 } from "./agreement.ts";
import { SAMPLES } from "./rs274.ts";

const samples = readdirSync(SAMPLES).filter((name) => name.endsWith(".ngc"));

test.each(samples)("%s gives rs274's moves, or names what is not supported", (name) => {
  const { theirs, issues, hasEnded, difference } = compareWithRs274(
    readFileSync(join(SAMPLES, name)),
  );
  if (!theirs.accepts) expect(issues.length > 0 || !hasEnded, theirs.message).toBe(true);
  else if (issues.length > 0) expect(issues[0]).toMatchObject({ code: "unsupported" });
  else expect(difference).toBeUndefined();
});

function randomLine(random: Random, label: number): string {
  const number = (least = -20, most = 20) => random.between(least, most).toFixed(3);
  const point = () => `X${number()} Y${number()}`;
  const operator = () => random.pick(["+", "-", "*", "MOD", "GT", "LE", "AND", "XOR"]);
  const call = () => `${random.pick(["SIN", "COS", "ABS", "FIX", "FUP", "ROUND"])}[${number()}]`;
  const cycle = () => random.pick(["G81", "G82 P1", "G83 Q1.7", "G73 Q2.3", "G85", "G89 P1"]);
  return random.pick([
    () => `G${random.integer(0, 1)} ${point()} Z${number()}`,
    () => `G91 G1 ${point()}\nG90`,
    () => `G91 G${random.integer(2, 3)} ${point()} Z${number()} R${random.pick([40, -40])}\nG90`,
    () =>
      `G18 G${random.integer(2, 3)} I${number(1)} K${number()} Y${number()} P${random.integer(1, 3)}\nG17`,
    () => `G19 G91 G3 Y${number()} Z${number()} R30\nG17 G90`,
    () =>
      `G${random.integer(98, 99)} ${cycle()} ${point()} Z${number(-9, -1)} R${number(0, 9)}\n${point()}`,
    () =>
      `G0 Z${number()}\nG91 G${random.integer(98, 99)} ${cycle()} ${point()} Z-4 R${number(-3, 3)} L3\nG90 G80`,
    () =>
      `G10 L${random.pick([2, 20])} P${random.integer(1, 3)} ${point()}\nG${random.integer(54, 56)}`,
    () => random.pick([`G92 ${point()}`, `G52 Z${number()}`, "G92.1", "G92.2", "G92.3"]),
    () => random.pick(["G28", `G28 Z${number()}`, "G91 G30 Z0\nG90", `G53 G0 ${point()}`, "G28.1"]),
    () =>
      `#1=[${number()} ${operator()} ${call()} ${operator()} 3] #2=#1\nG1 X#1 Y-#2 Z[ATAN[#1]/[2]/9]`,
    () => `G0 @${number(1)} ^${number(-180, 180)}`,
    () => `o${label} repeat [2]\no<step> call [${number()}]\nG1 Y#<_value>\no${label} endrepeat`,
    () =>
      `#3=0\no${label} while [#3 LT 9]\n#3=[#3+1]\no${label + 1} if [#3 EQ 2]\no${label} continue\no${label + 1} elseif [#3 GT 3]\no${label} break\no${label + 1} else\nG1 X#3\no${label + 1} endif\no${label} endwhile`,
    () => `G0 X0 Y0\nG4${random.integer(1, 2)}.1 D2 G3 X10 Y10 J10\nG1 Y20\nG40 X0`,
    () =>
      `G0 X-60 Y-20\nG4${random.integer(1, 2)}.1 D${number(1, 3)} G1 X-30 Y0\nX0\nZ${number()}\nX${number(5, 20)} Y${number(10)}\nG91 G${random.integer(2, 3)} X20 Y${number(-9, 9)} R40\nG${random.integer(2, 3)} X20 Y${number(-9, 9)} R30\nG1 X20 Y${number()}\nG90 G40 G0 Z5`,
  ])();
}

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  "random program %i gives rs274's moves",
  (seed) => {
    const random = seededRandom(seed);
    const lines = Array.from({ length: 40 }, (_, index) => randomLine(random, 10 + 2 * index));
    // After a break, rs274 leaves the next do loop in its first round, so this one comes first.
    const loop = "o1 do\n#3=[#3+1]\nG1 Y#3\no1 while [#3 LT 3]";
    const routine = "o<step> sub\n#<half>=[#1/2]\nG1 X#<half>\no<step> endsub [#1+1]";
    const { theirs, issues, moves, gap, difference } = compareWithRs274(
      `G21 F100 S100 M3\n${routine}\n${loop}\n${lines.join("\n")}\nM2\n`,
    );
    expect(theirs.message).toBe("");
    expect(issues).toEqual([]);
    expect(moves.length).toBeGreaterThan(40);
    // rs274 prints a point and two offsets, each rounded to 1e-4.
    expect(gap, JSON.stringify(difference)).toBeLessThan(1.6e-4);
  },
);

test.each([
  "G1 X1",
  "F9 G2 X10 I4",
  "F9 G2 X10 R4",
  "F9 G2 X10",
  "G0 G1 X1",
  "X1",
  "G0 X1 X2",
  "G0 X1 I2",
  "G123",
  "G0 X[1/0]",
  "G0 X#<none>",
  "G0 X1 (open",
  "F9 G81 X1 Z-1",
  "F9 G81 X1 Z2 R1",
  "F9 G83 X1 Z-2 R1 Q0",
  "G91 G53 G0 X1",
  "G93 G1 X1",
])("%s is refused by both, at its line", (line) => {
  const { theirs, issues } = compareWithRs274(`G21\n${line}\nM2\n`);
  expect(theirs.accepts).toBe(false);
  expect(issues).toMatchObject([{ line: 2, severity: "error" }]);
});
