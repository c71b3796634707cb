import { invalid } from "@datumkit/cad/engine";

// Tcl's way of writing words. Nothing here evaluates anything.

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": " " };
const BLANK = /(?:[^\S\n]|\\\n)*/y;
const COMMENT = /#(?:\\[\s\S]|[^\n])*/y;
const QUOTED = /"((?:\\[\s\S]|[^"\\])*)"/y;
const BARE = { script: /(?:\\[^\r\n]|[^\s;\\])+/y, list: /(?:\\[^\r\n]|[^\s\\])+/y };

/** The place after the brace that closes the one at `start`, if there is one. */
function closeOf(text: string, start: number): number | undefined {
  for (let depth = 0, at = start; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at + 1;
  }
  return undefined;
}

/** The words of one command, and the line on which it starts. */
export interface Command {
  words: string[];
  line: number;
}

function split(text: string, kind: keyof typeof BARE): Command[] {
  const commands: Command[] = [];
  let [at, line] = [0, 1];
  let open: Command | undefined;
  const advance = (end: number) => {
    for (; at < end; at++) if (text[at] === "\n") line++;
  };
  const match = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) advance(pattern.lastIndex);
    return found;
  };
  const refusal = (problem: string, hint: string) =>
    invalid(kind === "script" ? `Line ${line} ${problem}.` : `The text ${problem}.`, hint);
  const nextWord = (): string => {
    const start = at;
    if (text[at] === "{") {
      const end = closeOf(text, at);
      if (!end) throw refusal("has a brace that is never closed", "Add the missing }.");
      advance(end);
      return text.slice(start + 1, end - 1).replace(/\\\n/g, " ");
    }
    const raw = text[at] === '"' ? match(QUOTED)?.[1] : match(BARE[kind])?.[0];
    if (raw === undefined)
      throw refusal("has an open quote or a stray backslash", "Close or remove it.");
    if (kind === "script" && /[$[]/.test(raw.replace(/\\./gs, "")))
      throw refusal("has a Tcl variable or command in it", "Convert the file with asc2g first.");
    return raw.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? letter);
  };
  for (match(BLANK); at < text.length; match(BLANK)) {
    if (text[at] === "\n" || (kind === "script" && text[at] === ";")) {
      advance(at + 1);
      if (kind === "script") open = undefined;
    } else if (open || kind === "list" || !match(COMMENT)) {
      if (!open) {
        open = { words: [], line };
        commands.push(open);
      }
      open.words.push(nextWord());
    }
  }
  return commands;
}

/** The words of a list. */
export function wordsOf(list: string): string[] {
  return split(list, "list")[0]?.words ?? [];
}

/** The commands of a script. One that would have Tcl work something out is refused. */
export function commandsOf(script: string): Command[] {
  return split(script, "script");
}

/** Whether braces pair up. */
export function isBalanced(text: string): boolean {
  return closeOf(`{${text}}`, 0) === text.length + 2;
}

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_.+/-]+$/u.test(word)) return word;
  if (!/\\$|[\n\r]/.test(word) && isBalanced(word)) return `{${word}}`;
  const letters: Record<string, string> = { "\n": "n", "\r": "r", "\t": "t" };
  return word.replace(/[\s\\{}[\]$";#]/g, (mark) => `\\${letters[mark] ?? mark}`);
}

/** A list, or a command, that Tcl reads as exactly these words. */
export function listOf(words: readonly string[]): string {
  return words.map(quoted).join(" ");
}
