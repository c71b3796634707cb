import { add, subtract, type Vec3 } from "@datumkit/cad/engine";
import { turnOf } from "./arcs.js";
import type { Block, Words } from "./block.js";
import { CYCLES } from "./codes.js";
import { Compensation } from "./compensation.js";
import { AXIS_WORDS, type Control, NOWHERE } from "./control.js";
import { runCycle } from "./cycles.js";
import { malformed, Refusal, unsupported } from "./issue.js";
import { PLANES, type Plane } from "./move.js";
import { SYSTEMS } from "./offsets.js";

/** The codes that take a line's axis words for themselves. */
const TAKES_AXES = [10, 28, 30, 52, 92];
const SPINS: Record<number, number> = { 3: 1, 4: -1, 5: 0, 19: 0 };

const axesOf = (words: Words) =>
  AXIS_WORDS.reduce((bits, word, axis) => bits | (words[word] === undefined ? 0 : 1 << axis), 0);

function setModes(control: Control, { codes, words }: Block): void {
  const { modes } = control;
  if (codes.units) {
    modes.unit = codes.units === 20 ? 25.4 : 1;
    control.note({ hasUnits: true });
  }
  if (codes.feedMode && codes.feedMode !== modes.feedMode) {
    modes.feedMode = codes.feedMode;
    modes.feed = 0;
  }
  if (modes.feedMode === 93) modes.feed = words.F ?? 0;
  else if (words.F !== undefined) modes.feed = words.F * modes.unit;
  if ((words.F ?? 0) < 0 || (words.S ?? 0) < 0) throw malformed("F or S is negative.");
  if (codes.plane && PLANES[codes.plane] !== modes.plane) {
    if (control.compensation)
      throw malformed("The plane changes during G41 or G42.", "Give G40 first.");
    modes.plane = PLANES[codes.plane] as Plane;
  }
  if (codes.distance) modes.isIncremental = codes.distance === 91;
  if (codes.centres) modes.hasAbsoluteCentres = codes.centres === 90.1;
  if (codes.retract) modes.retractsToR = codes.retract === 99;
}

function setTool(control: Control, { codes, words }: Block): void {
  const { modes } = control;
  if (words.T !== undefined) {
    if (!Number.isInteger(words.T) || words.T < 0) throw malformed(`T${words.T} names no tool.`);
    control.selectedTool = words.T;
  }
  // GRBL has no M6: a person changes the tool while the program is paused.
  const isByHand =
    control.dialect === "grbl" &&
    codes.stop === 0 &&
    (control.selectedTool ?? 0) !== control.conditions.tool;
  if (codes.change === 6 || isByHand) {
    if (control.selectedTool === undefined) throw malformed("M6 has no tool.", "Give T first.");
    control.settle();
    if (!isByHand) modes.spin = 0;
    control.unplaced = NOWHERE;
    control.note({ tool: control.selectedTool });
    control.options.onToolChange?.(control.selectedTool, control.line);
  }
  if (codes.change === 61) control.note({ tool: words.Q ?? 0 });
  if (codes.spindle) modes.spin = SPINS[codes.spindle] as number;
  modes.speed = words.S ?? modes.speed;
  const rpm = modes.spin * modes.speed;
  if (rpm !== control.conditions.rpm) control.note({ rpm });
  if (!codes.length) return;
  const { tool } = control.conditions;
  control.note({ lengthOf: codes.length === 49 ? undefined : (words.H ?? tool) });
  control.shift((offsets) => {
    offsets.tool = codes.length === 43.1 ? control.pointOf(words, offsets.tool) : [0, 0, 0];
  });
}

function setCompensation(control: Control, code: number, { D }: Words): void {
  const { modes, options, conditions } = control;
  if (control.compensation)
    throw malformed(`G${code} is given during G41 or G42.`, "Give G40 first.");
  const tool = D ?? conditions.tool;
  const listed = tool === 0 ? 0 : options.diameters?.[tool];
  const diameter = Number.isInteger(code) ? listed : D === undefined ? D : D * modes.unit;
  if (diameter === undefined) {
    const hint = "Give the tool's diameter, or post the program without compensation.";
    throw new Refusal("unsupported", `G${code} needs the diameter of tool ${tool}.`, hint);
  }
  const offset = ((code < 42 ? 1 : -1) * diameter) / 2;
  if (offset !== 0)
    control.compensation = new Compensation(offset, modes.plane, (move) => options.onMove?.(move));
}

function setSystem(control: Control, words: Words): void {
  if (words.L !== 2 && words.L !== 20)
    throw unsupported(`G10 L${words.L ?? ""}`, "a change to the tool table");
  control.shift((offsets, onMachine) => {
    const system = words.P === 0 ? offsets.system : offsets.systems[(words.P ?? 0) - 1];
    if (!system) throw malformed("G10 names no work offset.", "Give P from 0 to 9.");
    if (words.L === 20)
      return offsets.place(
        system,
        onMachine,
        control.pointOf(words, offsets.toProgram(onMachine, system)),
      );
    system.origin = control.pointOf(words, system.origin);
    system.rotation = words.R ?? system.rotation;
  });
}

function goHome(control: Control, code: number, words: Words): void {
  const { offsets } = control;
  const axes = axesOf(words) || NOWHERE;
  control.move("rapid", control.targetOf(words));
  const home = offsets.homes[code] as Vec3;
  const target = offsets
    .toMachine(control.position)
    .map((now, axis) => (axes & (1 << axis) ? home[axis] : now));
  control.unplaced |= axes;
  control.move("rapid", offsets.toProgram(target as Vec3), undefined, true);
}

function runOnce(control: Control, code: number, words: Words): void {
  if (code === 4) {
    // Fanuc takes seconds as X.
    if (control.dialect === "fanuc" && words.X !== undefined) control.dwell(1000 * words.X);
    else if (words.P === undefined) throw malformed("G4 has no time.", "Give P.");
    else control.dwell(words.P);
  } else if (code === 10) setSystem(control, words);
  else if (code === 28 || code === 30) goHome(control, code, words);
  else if (code === 28.1 || code === 30.1)
    control.offsets.homes[Math.floor(code)] = control.offsets.toMachine(control.position);
  else if (code !== 53) {
    const { position } = control;
    control.shift((offsets) => {
      if (code === 52) offsets.saved = control.pointOf(words, offsets.local);
      if (code === 92)
        offsets.saved = add(offsets.local, subtract(position, control.pointOf(words, position)));
      if (code === 92.1) offsets.saved = [0, 0, 0];
      offsets.local = code === 92.2 ? [0, 0, 0] : offsets.saved;
    });
  }
}

function moveOnMachine(control: Control, motion: number, words: Words): void {
  if (motion > 1 || control.modes.isIncremental || control.compensation)
    throw malformed("G53 needs G0 or G1, G90 and G40.");
  const { offsets } = control;
  const target = offsets.toProgram(control.pointOf(words, offsets.toMachine(control.position)));
  control.unplaced |= axesOf(words);
  control.move(motion === 0 ? "rapid" : "feed", target, undefined, true);
}

// G33.1 goes in and out again, by K for each turn of the spindle.
function tap(control: Control, words: Words): void {
  const { modes } = control;
  const target = control.targetOf(words);
  const start = target.with(2, control.position[2]) as Vec3;
  if (start[0] !== control.position[0] || start[1] !== control.position[1])
    control.move("rapid", start);
  control.modes = { ...modes, feedMode: 95, feed: (words.K ?? 0) * modes.unit };
  try {
    control.move("feed", target);
    control.move("feed", start);
  } finally {
    control.modes = modes;
  }
}

function runMotion(control: Control, { codes, words }: Block): void {
  const hasAxes =
    (words.X ?? words.Y ?? words.Z ?? words["@"] ?? words["^"]) !== undefined &&
    !(codes.once === 4 && control.dialect === "fanuc");
  const areTaken = TAKES_AXES.includes(codes.once ?? 0) || codes.length === 43.1;
  const hasCentre = (words.I ?? words.J ?? words.K) !== undefined;
  const { motion } = control;
  const isCycle = motion !== undefined && motion > 3 && CYCLES.includes(motion);

  if (!isCycle) control.cycle = undefined;
  const isGiven = codes.motion !== undefined && motion !== 80;
  if (areTaken && isGiven && hasAxes)
    throw malformed("Two codes need the axis words.", "Split the line.");
  const isArc = motion === 2 || motion === 3;
  if (hasCentre && !isArc && motion !== 33.1 && !(isCycle && control.dialect === "fanuc"))
    throw malformed("I, J or K stands without an arc.", "Give G2 or G3, or remove it.");
  if (areTaken || !(isGiven || hasAxes || hasCentre)) return;
  if (motion === undefined || motion === 80)
    throw malformed("Axis words stand without a motion.", "Give G0, G1, G2 or G3.");

  if (codes.once === 53) moveOnMachine(control, motion, words);
  else if (isCycle) {
    if (control.compensation) throw malformed("A cycle runs during G41 or G42.", "Give G40 first.");
    runCycle(control, motion, words);
  } else if (motion === 33.1) tap(control, words);
  else if (!isArc) control.move(motion === 0 ? "rapid" : "feed", control.targetOf(words));
  else {
    const target = control.targetOf(words);
    try {
      control.move("arc", target, turnOf(control, words, target, motion === 2 ? -1 : 1));
    } finally {
      // Otherwise one bad arc would make the next look bad too.
      control.position = target;
    }
  }
}

/** Carries out a line, in the order that RS274/NGC lays down. */
export function execute(control: Control, block: Block): void {
  const { codes, words } = block;
  // It holds even if this line fails, so that the lines after it are not blamed.
  control.motion = codes.motion ?? control.motion;
  setModes(control, block);
  if (codes.compensation === 40) control.endCompensation();
  setTool(control, block);
  if (codes.system) {
    control.note({ system: codes.system });
    control.shift((offsets) => {
      offsets.index = SYSTEMS.indexOf(codes.system as number);
    });
  }
  if (codes.compensation && codes.compensation !== 40)
    setCompensation(control, codes.compensation, words);
  if (codes.once) runOnce(control, codes.once, words);
  runMotion(control, block);
}
