import { show, sizeOf, type Vec2 } from "@datumkit/cad/engine";
import type { Dialect } from "../gcode/codes.js";
import type { ReadOptions } from "../gcode/control.js";
import { PECK_GAP } from "../gcode/cycles.js";
import { plan } from "../part/relief.js";
import type { Drilling } from "../plan/path.js";
import type { Setup } from "../plan/setup.js";
import type { Toolpath } from "../plan/toolpaths.js";
import { Writer } from "./writer.js";

interface Post {
  open: string[];
  modes: string;
  /** Takes the tool to the top of its travel. Without it, a person changes tools where they are. */
  home?: string[];
  hasCycles: boolean;
  close: string[];
}

const POSTS: Record<Dialect, Post> = {
  linuxcnc: {
    open: ["%"],
    modes: "G17 G40 G49 G80 G90 G91.1 G94",
    home: ["G53 G0 Z0."],
    hasCycles: true,
    close: ["M2", "%"],
  },
  fanuc: {
    open: ["%", "O1001"],
    modes: "G17 G40 G49 G80 G90 G94",
    home: ["G91 G28 Z0.", "G90"],
    hasCycles: true,
    close: ["M30", "%"],
  },
  grbl: { open: [], modes: "G17 G40 G49 G80 G90 G94", hasCycles: false, close: ["M30"] },
};
const COOLANT = { flood: ["M8"], mist: ["M7"], none: [] };

/** The control that a set-up's program is for. */
export function dialectOf({ job, machine }: Setup): Dialect {
  return job.post ?? machine.post;
}

/** What it takes to read a program as a set-up's control would. */
export function readOptionsOf(setup: Setup): Pick<ReadOptions, "dialect" | "diameters"> {
  const diameters = [...setup.tools].map(([number, { diameter }]) => [number, diameter]);
  return { dialect: dialectOf(setup), diameters: Object.fromEntries(diameters) };
}

/** Whether each tool's length is applied by G43. */
export function usesLengths(setup: Setup): boolean {
  return setup.machine.lengthOffsets && dialectOf(setup) !== "grbl";
}

function writeCycle(writer: Writer, { at, top, bottom, peck, feed }: Drilling, safe: number): void {
  const places = at.map(([x, y]) => `${writer.axis(0, x)} ${writer.axis(1, y)}`);
  const words = `${places[0]} ${writer.axis(2, bottom)} R${writer.axis(2, top).slice(1)}`;
  writer.write(
    `G98 ${peck > 0 ? `G83 ${words} Q${writer.length(Math.max(peck, 0.05))}` : `G81 ${words}`} ${writer.feed(feed)}`,
  );
  for (const place of places.slice(1)) writer.write(place);
  writer.write("G80");
  writer.forget();
  writer.arrived([...(at.at(-1) as Vec2), safe]);
}

function writeStrokes(
  writer: Writer,
  { at, top, bottom, peck, feed }: Drilling,
  safe: number,
): void {
  const step = peck > 0 ? Math.max(peck, 0.05) : Infinity;
  for (const [x, y] of at) {
    writer.move([x, y, safe]);
    writer.move([x, y, top]);
    for (let depth = top - step; depth > bottom; depth -= step) {
      writer.move([x, y, depth], feed);
      writer.move([x, y, top]);
      writer.move([x, y, depth + PECK_GAP]);
    }
    writer.move([x, y, bottom], feed);
    writer.move([x, y, safe]);
  }
}

function changeTool(
  writer: Writer,
  setup: Setup,
  { number, tool, data, commands: [first] }: Toolpath,
  safe: number,
): void {
  const { home } = POSTS[dialectOf(setup)];
  const [x, y] = first?.kind === "drill" ? (first.at[0] as Vec2) : plan(first?.to ?? setup.origin);
  const across = `G0 ${writer.axis(0, x)} ${writer.axis(1, y)}`;
  const up = writer.axis(2, safe);
  const start = [`S${Math.round(data.rpm)} M3`, ...COOLANT[data.coolant]];
  if (home) {
    writer.write(
      ...home,
      `T${number} M6`,
      ...home,
      ...start,
      across,
      usesLengths(setup) ? `G43 H${number} ${up}` : `G0 ${up}`,
    );
  } else {
    writer.write(`G0 ${up}`);
    writer.comment("Fit", `T${number} ${tool.id} and set Z zero`);
    writer.write(`T${number} M0`, `G0 ${up}`, ...start, "G4 P3.", across);
  }
  writer.forget();
  writer.arrived([x, y, safe]);
}

/** Writes toolpaths as a program for the set-up's control. */
export function postProgram(setup: Setup, paths: readonly Toolpath[], revision?: number): string {
  const { job, stock, origin } = setup;
  const post = POSTS[dialectOf(setup)];
  const writer = new Writer(origin, job.units === "in" ? 25.4 : 1);
  const safe = stock.max[2] + job.clearance;
  writer.write(...post.open);
  writer.comment(
    "Part",
    `${setup.built.plan.design.name}${revision ? ` revision ${revision}` : ""}`,
  );
  writer.comment(
    "Stock",
    `${sizeOf(stock).map(show).join(" x ")} mm ${setup.material.id} top ${setup.relief.side}`,
  );
  writer.comment(
    "Corner",
    `${([0, 1, 2] as const).map((axis) => writer.axis(axis, stock[axis < 2 ? "min" : "max"][axis])).join(" ")} at the top front left`,
  );
  for (const [number, { id, diameter }] of new Map(paths.map(({ number, tool }) => [number, tool])))
    writer.comment("Tool", `T${number} D=${show(diameter)} ${id}`);
  writer.comment("Feeds", "and speeds are starting values");
  writer.write(job.units === "in" ? "G20" : "G21", post.modes, `G${job.workOffset}`);
  // Left to itself, LinuxCNC rounds corners by as much as speed asks for.
  if (dialectOf(setup) === "linuxcnc") writer.write(`G64 P${writer.length(0.003)}`);

  for (const [index, path] of paths.entries()) {
    const before = paths[index - 1];
    writer.comment("Operation", path.operation.id);
    if (before?.number !== path.number) changeTool(writer, setup, path, safe);
    else if (before.data.rpm !== path.data.rpm) writer.write(`S${Math.round(path.data.rpm)}`);
    for (const command of path.commands) {
      if (command.kind === "drill")
        (post.hasCycles ? writeCycle : writeStrokes)(writer, command, safe);
      else if (command.kind === "rapid") writer.move(command.to);
      else writer.move(command.to, command.feed, command.arc);
    }
    if (paths[index + 1]?.number !== path.number) writer.write("M5", "M9");
  }
  writer.write(...(post.home ?? []), ...post.close, "");
  return writer.lines.join("\n");
}
