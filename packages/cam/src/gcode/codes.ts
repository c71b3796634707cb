import { Refusal, unsupported } from "./issue.js";

/** The controls that programs are read for and posted to. */
export const DIALECTS = ["linuxcnc", "grbl", "fanuc"] as const;
/** A control's way of reading G-code. */
export type Dialect = (typeof DIALECTS)[number];

/** The drilling, boring and tapping cycles. */
export const CYCLES = [73, 74, 81, 82, 83, 84, 85, 86, 89];

// A line may hold one code of each group.
const GROUPS = {
  once: "G4 G10 G28 G28.1 G30 G30.1 G52 G53 G92 G92.1 G92.2 G92.3",
  motion: `G0 G1 G2 G3 G33.1 G80 G${CYCLES.join(" G")}`,
  plane: "G17 G18 G19",
  distance: "G90 G91",
  centres: "G90.1 G91.1",
  feedMode: "G93 G94 G95",
  units: "G20 G21",
  compensation: "G40 G41 G41.1 G42 G42.1",
  length: "G43 G43.1 G49",
  retract: "G98 G99",
  system: "G54 G55 G56 G57 G58 G59 G59.1 G59.2 G59.3",
  blending: "G61 G61.1 G64",
  speedMode: "G97",
  radiusMode: "G8",
  stop: "M0 M1 M2 M30 M60 M98 M99",
  change: "M6 M61",
  spindle: "M3 M4 M5 M19",
  coolant: "M7 M8 M9",
  overrides: "M48 M49 M50 M51 M52 M53",
  outputs: "M62 M63 M64 M65 M67 M68",
  saving: "M70 M71 M72 M73",
};

/** The name of a modal group. */
export type Group = keyof typeof GROUPS;

const UNSUPPORTED = {
  "a spline": "G5 G5.1 G5.2 G5.3",
  "a lathe code": "G7 G33 G70 G71 G71.1 G71.2 G72 G72.1 G72.2 G76 G96",
  "a plane of further axes": "G17.1 G18.1 G19.1",
  probing: "G31 G38.2 G38.3 G38.4 G38.5",
  "an added tool offset": "G43.2",
  "scaling or rotation": "G51 G68",
  "a macro call": "G65 G66",
  "back or manual boring": "G87 G88",
  "a wait for an input": "M66",
};

function byCode<Name extends string>(table: Record<Name, string>) {
  const G = new Map<number, Name>();
  const M = new Map<number, Name>();
  for (const [name, words] of Object.entries<string>(table))
    for (const word of words.split(" "))
      (word[0] === "G" ? G : M).set(Number(word.slice(1)), name as Name);
  return { G, M };
}

const groups = byCode(GROUPS);
const meanings = byCode(UNSUPPORTED);
const GRBL_LACKS = new Set(
  `G33.1 G${CYCLES.join(" G")} G41 G41.1 G42 G42.1 G43 G52 G59.1 G59.2 G59.3 G61.1 G64 G90.1 G92.2 G92.3 G95 G98 G99 M6 M19 M60 M61 M98 M99`.split(
    " ",
  ),
);

/** The group of a code. Throws for one that is unknown, unsupported, or not of the dialect. */
export function groupOf(letter: "G" | "M", code: number, dialect: Dialect): Group {
  const group = groups[letter].get(code);
  if (group && !(dialect === "grbl" && GRBL_LACKS.has(letter + code))) return group;
  const word = letter + code;
  if (group) throw new Refusal("dialect", `GRBL has no ${word}.`, "Post the program for GRBL.");
  const isUsers = letter === "M" && code >= 100 && code < 200;
  const meaning = isUsers ? "a machine's own script" : meanings[letter].get(code);
  if (meaning) throw unsupported(word, meaning);
  throw new Refusal("unknown-code", `${word} is not a known code.`, "Correct or remove it.");
}
