import { closeSync, openSync, readSync, statSync } from "node:fs";
import { invalid } from "@datumkit/cad/engine";
import { messageOf } from "@datumkit/core";
import { type Lines, linesFrom } from "../gcode/lines.js";

function open(path: string): number {
  try {
    if (!statSync(path).isFile()) throw new Error("it is not a regular file");
    return openSync(path, "r");
  } catch (error) {
    throw invalid(
      `${path} cannot be read: ${messageOf(error)}.`,
      "Check its path, letter case and permissions.",
    );
  }
}

/** Lends a G-code file's lines to `use`. They are read as they are needed, so the file may be of any size. */
export async function readProgram<Result>(
  path: string,
  use: (lines: Lines) => Result | Promise<Result>,
): Promise<Result> {
  const file = open(path);
  try {
    return await use(
      linesFrom((offset, length) => {
        const bytes = new Uint8Array(length);
        return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
      }),
    );
  } finally {
    closeSync(file);
  }
}
