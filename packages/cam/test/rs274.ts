import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = process.env.DATUMKIT_LINUXCNC ?? "";
/** The sample programs in LinuxCNC's package. */
export const SAMPLES = join(ROOT, "usr/share/linuxcnc/ncfiles");

type Point = [number, number, number];

/** A move that LinuxCNC's interpreter made, in millimetres with the program's offsets applied. */
export interface CanonMove {
  kind: "rapid" | "feed" | "arc";
  to: Point;
  /** Millimetres in the unit that it was printed in. */
  unit: number;
  arc?: { axes: Point; center: [number, number]; turns: number };
  tool: number;
  isSpinning: boolean;
}

const AXES: Record<string, Point> = { XY: [0, 1, 2], XZ: [2, 0, 1], YZ: [1, 2, 0] };

function movesOf(output: string): CanonMove[] {
  const moves: CanonMove[] = [];
  const offsets: Record<string, number[]> = {};
  let [unit, rotation, tool, isSpinning, axes] = [1, 0, 0, false, AXES.XY as Point];
  const placed = (point: number[]) => {
    const shift = (name: string, axis: number) => offsets[name]?.[axis] ?? 0;
    const [x, y, z] = [0, 1, 2].map(
      (axis) => (point[axis] ?? 0) * unit + shift("local", axis),
    ) as Point;
    const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
    return [x * cosine - y * sine, x * sine + y * cosine, z].map(
      (value, axis) => value + shift("work", axis) + shift("tool", axis),
    ) as Point;
  };
  const inPlane = (...values: number[]) =>
    placed([0, 1, 2].map((axis) => values[axes.indexOf(axis)] ?? 0));
  const add = (kind: CanonMove["kind"], to: Point, arc?: CanonMove["arc"]) =>
    moves.push({ kind, to, unit, arc, tool, isSpinning });

  for (const [, call, text = ""] of output.matchAll(/^ *\d+ N[.\d]+ +(\w+)\((.*)\)$/gm)) {
    const numbers = text.split(/[, ]+/).map(Number);
    const lengths = numbers.map((value) => value * unit);
    if (call === "USE_LENGTH_UNITS") unit = text.endsWith("MM") ? 1 : 25.4;
    if (call === "SELECT_PLANE") axes = AXES[text.slice(-2)] as Point;
    if (call === "SET_G5X_OFFSET") offsets.work = lengths.slice(1);
    if (call === "SET_G92_OFFSET") offsets.local = lengths;
    if (call === "USE_TOOL_LENGTH_OFFSET") offsets.tool = lengths;
    if (call === "SET_XY_ROTATION") rotation = (Number(text) * Math.PI) / 180;
    if (call === "SELECT_TOOL") tool = Number(text);
    if (call?.includes("_SPINDLE_"))
      isSpinning = call === "START_SPINDLE_CLOCKWISE" || (isSpinning && call.startsWith("SET"));
    if (call === "STRAIGHT_TRAVERSE") add("rapid", placed(numbers));
    if (call === "STRAIGHT_FEED") add("feed", placed(numbers));
    if (call === "RIGID_TAP") {
      const start = moves.at(-1)?.to as Point;
      add("feed", placed(numbers));
      add("feed", start);
    }
    if (call === "ARC_FEED") {
      const [first = 0, second = 0, across = 0, up = 0, turns = 0, height = 0] = numbers;
      const center = inPlane(across, up);
      add("arc", inPlane(first, second, height), {
        axes,
        center: [center[axes[0]], center[axes[1]]],
        turns,
      } as CanonMove["arc"]);
    }
  }
  return moves;
}

/** Runs a program through `rs274`, with tools 1 to 50 of one diameter in inches. */
export function rs274(program: string | Uint8Array, diameter = 0.1) {
  const folder = mkdtempSync(join(tmpdir(), "datumkit-rs274-"));
  const table = Array.from(
    { length: 50 },
    (_, index) => `T${index + 1} P${index + 1} D${diameter} Z0\n`,
  );
  writeFileSync(join(folder, "tools.tbl"), table.join(""));
  writeFileSync(join(folder, "part.ngc"), program);
  const LD_LIBRARY_PATH = `${ROOT}/usr/lib:${ROOT}/usr/lib/x86_64-linux-gnu`;
  const { status, stdout, stderr, error } = spawnSync(
    join(ROOT, "usr/bin/rs274"),
    ["-g", "-t", "tools.tbl", "part.ngc"],
    {
      cwd: folder,
      env: { HOME: folder, LD_LIBRARY_PATH },
      encoding: "utf8",
      maxBuffer: 1e9,
      input: "",
    },
  );
  rmSync(folder, { recursive: true });
  if (error) throw error;
  return {
    accepts: status === 0,
    message: stderr.replace("executing\n", ""),
    moves: movesOf(stdout),
  };
}
