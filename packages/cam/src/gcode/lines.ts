import { overLimit } from "./issue.js";

/** Gives the line of that number, counted from 1, or nothing past the end. */
export type Lines = (number: number) => string | undefined;

/** Gives the bytes from an offset: `length` of them, or fewer at the end. */
export type ReadBytes = (offset: number, length: number) => Uint8Array;

const WINDOW = 1 << 16;
const [LINE_FEED, RETURN] = [10, 13];

/** Reads lines through a window, so that loops can go back without the file being held whole. */
export function linesFrom(read: ReadBytes): Lines {
  const decoder = new TextDecoder();
  const starts = [{ offset: 0, line: 1 }];
  let [index, first, isLast] = [-1, 1, false];
  let held: string[] = [];

  function load(wanted: number): void {
    const { offset, line } = starts[wanted] as { offset: number; line: number };
    const bytes = read(offset, WINDOW);
    const isEnd = bytes.length < WINDOW;
    const end = isEnd
      ? bytes.length
      : bytes.lastIndexOf(LINE_FEED) + 1 || bytes.lastIndexOf(RETURN, -2) + 1;
    if (end === 0 && !isEnd)
      throw overLimit(`A line is over ${WINDOW} bytes long.`, "Check that the file is G-code.");
    held = decoder.decode(bytes.subarray(0, end)).split(/\r\n?|\n/);
    if (held.at(-1) === "") held.pop();
    [index, first, isLast] = [wanted, line, isEnd];
    starts[wanted + 1] = { offset: offset + end, line: line + held.length };
  }

  return (number) => {
    if (number < first) load(starts.findLastIndex(({ line }) => line <= number));
    while (number >= first + held.length && !isLast) load(index + 1);
    return held[number - first];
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
