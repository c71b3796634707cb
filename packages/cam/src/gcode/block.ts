import { type Dialect, type Group, groupOf } from "./codes.js";
import type { Cursor, Key } from "./expression.js";
import { malformed, unsupported } from "./issue.js";

type Letter = "D" | "E" | "F" | "H" | "I" | "J" | "K" | "L" | "P" | "Q" | "R" | "S" | "T";

/** The values of a line's words. `@` and `^` are a polar distance and angle. */
export type Words = Partial<Record<Letter | "X" | "Y" | "Z" | "@" | "^", number>>;

/** What one line says. */
export interface Block {
  words: Words;
  /** Its G and M codes, by group. */
  codes: Partial<Record<Group, number>>;
  /** They take effect once the whole line is read. */
  assignments: [Key, number][];
}

/** A line in capitals, without its comments and spaces. */
export function bare(line: string): string {
  const text = line.replace(/\([^()]*\)|;.*|\s+/g, "").toUpperCase();
  // A slash marks a line that a switch on the control skips. The switch is taken to be off.
  return text[0] === "/" ? text.slice(1) : text;
}

function strayCharacter(sign: string) {
  if (sign === "(" || sign === ")")
    return malformed("A comment is not closed, or holds another.", "Pair its brackets.");
  if (sign === "\0" || sign === "\ufffd")
    return malformed("The file is not plain text.", "Save it with the encoding ASCII or UTF-8.");
  if (sign === ",") return malformed("There is a comma.", "Write decimals with a point.");
  return malformed(`The character ${JSON.stringify(sign)} cannot start a word.`);
}

/** Reads the words of a line, and works out their values. */
export function readBlock(cursor: Cursor, dialect: Dialect): Block {
  const block: Block = { words: {}, codes: {}, assignments: [] };
  const { words, codes } = block;
  const { text } = cursor;
  while (cursor.at < text.length) {
    const letter = text[cursor.at++] as string;
    if (letter === "G" || letter === "M") {
      const code = Math.round(cursor.value() * 1e4) / 1e4;
      const group = groupOf(letter, code, dialect);
      const other = codes[group];
      // Safety lines cancel a cycle beside another motion, and mist and flood go together.
      const isCancel = group === "motion" && (other === 80 || code === 80);
      if (other !== undefined && !isCancel && group !== "coolant")
        throw malformed(`${letter}${other} and ${letter}${code} exclude each other.`, "Keep one.");
      if (other === undefined || code !== 80) codes[group] = code;
    } else if ("XYZFIJKRPQSTHDLE@^".includes(letter)) {
      if (letter in words) throw malformed(`${letter} is given twice.`, "Keep one.");
      words[letter as keyof Words] = cursor.value();
    } else if (letter === "N") cursor.value();
    else if (letter === "#") {
      const key = cursor.key();
      cursor.expect("=");
      block.assignments.push([key, cursor.value()]);
    } else if ("ABCUVW".includes(letter)) {
      cursor.value();
      throw unsupported(letter, "an axis besides X, Y and Z");
    } else throw strayCharacter(letter);
  }
  return block;
}
