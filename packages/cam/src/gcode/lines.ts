import { overLimit } from "./issue.js";

/** Gives the line of that number, counted from 1, or nothing past the end. */
export type Lines = (number: number) => string | undefined;

/** Gives the bytes from an offset: `length` of them, or fewer at the end. */
export type ReadBytes = (offset: number, length: number) => Uint8Array;

interface Window {
  /** The number of its first line. */
  first: number;
  lines: string[];
  isLast: boolean;
}

const WINDOW = 1 << 16;
/** So many windows are kept, as a loop or a call may go to and fro between them. */
const KEPT = 16;
const [LINE_FEED, RETURN] = [10, 13];

/** Reads lines through a window, so that loops can go back without the file being held whole. */
export function linesFrom(read: ReadBytes): Lines {
  const decoder = new TextDecoder();
  const starts = [{ offset: 0, line: 1 }];
  const kept = new Map<number, Window>();
  let window: Window = { first: 1, lines: [], isLast: false };

  function load(index: number): Window {
    const { offset, line } = starts[index] as { offset: number; line: number };
    const bytes = read(offset, WINDOW);
    const isEnd = bytes.length < WINDOW;
    const end = isEnd
      ? bytes.length
      : bytes.lastIndexOf(LINE_FEED) + 1 || bytes.lastIndexOf(RETURN, -2) + 1;
    if (end === 0 && !isEnd)
      throw overLimit(`A line is over ${WINDOW} bytes long.`, "Check that the file is G-code.");
    const lines = decoder.decode(bytes.subarray(0, end)).split(/\r\n?|\n/);
    if (lines.at(-1) === "") lines.pop();
    // Only what is come back to is kept, so a program with no jumps holds one window.
    const loaded = { first: line, lines, isLast: isEnd };
    if (starts[index + 1]) kept.set(index, loaded);
    if (kept.size > KEPT) kept.delete(kept.keys().next().value as number);
    starts[index + 1] = { offset: offset + end, line: line + lines.length };
    return loaded;
  }

  return (number) => {
    while (
      number < window.first ||
      (number >= window.first + window.lines.length && !window.isLast)
    ) {
      const index = starts.findLastIndex(({ line }) => line <= number);
      window = kept.get(index) ?? load(index);
    }
    return window.lines[number - window.first];
  };
}

/** A program as text, as UTF-8 bytes, or as lines that are read when they are needed. */
export type Program = string | Uint8Array | Lines;

/** The lines of a program in any of its forms. */
export function linesOf(program: Program): Lines {
  if (typeof program === "function") return program;
  const bytes = typeof program === "string" ? new TextEncoder().encode(program) : program;
  return linesFrom((offset, length) => bytes.subarray(offset, offset + length));
}
