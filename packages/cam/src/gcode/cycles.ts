import type { Vec3 } from "@datumkit/cad/engine";
import type { Words } from "./block.js";
import { AXIS_WORDS, type Control } from "./control.js";
import { overLimit, Refusal } from "./issue.js";

/** How far above the last peck a drill stops its rapid, in millimetres. */
export const PECK_GAP = 0.254;
const MAX_STROKES = 100_000;

/** What one line of a cycle leaves for the next. */
export interface CycleMemory {
  code: number;
  /** The height at which the run of cycles began. */
  initial: number;
  words: Words;
}

interface Hole {
  /** Moves along the hole's axis. */
  go(kind: "rapid" | "feed", height: number): void;
  dwell(): void;
  top: number;
  bottom: number;
  clear: number;
  peck: number;
}

const plain = ({ go, bottom, clear }: Hole) => {
  go("feed", bottom);
  go("rapid", clear);
};
const dwelling = (out: "rapid" | "feed") => (hole: Hole) => {
  hole.go("feed", hole.bottom);
  hole.dwell();
  hole.go(out, hole.clear);
};
const pecking = (clearsChips: boolean) => (hole: Hole) => {
  for (let depth = hole.top - hole.peck; depth > hole.bottom + 1e-9; depth -= hole.peck) {
    hole.go("feed", depth);
    if (clearsChips) hole.go("rapid", hole.top);
    hole.go("rapid", depth + PECK_GAP);
  }
  plain(hole);
};

const STROKES: Record<number, (hole: Hole) => void> = {
  73: pecking(false),
  74: dwelling("feed"),
  81: plain,
  82: dwelling("rapid"),
  83: pecking(true),
  84: dwelling("feed"),
  85({ go, top, bottom, clear }) {
    go("feed", bottom);
    go("feed", top);
    go("rapid", clear);
  },
  86: dwelling("rapid"),
  89: dwelling("feed"),
};

const badCycle = (message: string, hint: string) => new Refusal("bad-cycle", message, hint);

/** Makes the moves of a drilling, boring or tapping cycle, as LinuxCNC does. */
export function runCycle(control: Control, code: number, given: Words): void {
  const { plane, unit, isIncremental, retractsToR } = control.modes;
  const axis = plane[2];
  const letter = AXIS_WORDS[axis];
  const initial = control.cycle?.initial ?? control.position[axis];
  const words = { ...(control.cycle?.code === code && control.cycle.words), ...given };
  const pecks = code === 73 || code === 83;
  const missing = ([letter, "R", ...(pecks ? (["Q"] as const) : [])] as const).find(
    (needed) => words[needed] === undefined,
  );
  if (missing) throw badCycle(`G${code} has no ${missing}.`, `Give ${missing} on its first line.`);
  const top = (words.R as number) * unit + (isIncremental ? initial : 0);
  const bottom = (words[letter] as number) * unit + (isIncremental ? top : 0);
  const peck = (words.Q ?? 0) * unit;
  const repeats = given.L ?? (control.dialect === "fanuc" ? given.K : undefined) ?? 1;
  if (top < bottom) throw badCycle(`G${code} has R below ${letter}.`, "Check their signs.");
  if (pecks && peck <= 0) throw badCycle(`G${code} has no depth of peck.`, "Give Q above zero.");
  if (!Number.isInteger(repeats) || repeats < 1)
    throw badCycle(`A cycle cannot run ${repeats} times.`, "Give a whole L from 1 up.");
  if (repeats * (pecks ? (top - bottom) / peck : 1) > MAX_STROKES)
    throw overLimit(`A cycle makes over ${MAX_STROKES} strokes.`, "Check its Q and L.");
  control.cycle = { code, initial, words };

  const go = (kind: "rapid" | "feed", height: number, at = control.position) =>
    control.move(kind, at.with(axis, height) as Vec3);
  const clear = retractsToR ? top : Math.max(initial, top);
  const dwell = () => control.dwell(words.P ?? 0);
  if (initial < top) go("rapid", top);
  const start = control.position[axis];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const height = repeat === 0 && start > top ? start : clear;
    go("rapid", height, control.targetOf({ ...given, [letter]: undefined }));
    if (height !== top) go("rapid", top);
    if (!isIncremental) control.unplaced &= ~(1 << axis);
    STROKES[code]?.({ go, dwell, top, bottom, clear, peck });
  }
}
