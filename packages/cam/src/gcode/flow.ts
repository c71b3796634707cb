import { type Block, bare } from "./block.js";
import type { Control, Modes } from "./control.js";
import { Cursor, type Key } from "./expression.js";
import { overLimit, Refusal, unsupported } from "./issue.js";
import type { Lines } from "./lines.js";
import type { Parameters } from "./parameters.js";

const MAX_CALLS = 64;
const O_WORD =
  /^(?:N[\d.]+)?O(<[^>]*>|\d+)(ENDSUB|ENDWHILE|ENDREPEAT|ENDIF|ELSEIF|ELSE|SUB|CALL|DO|WHILE|REPEAT|IF|BREAK|CONTINUE|RETURN|$)/;

interface Statement {
  label: string;
  keyword: string;
  /** What follows the keyword. */
  rest: string;
}

interface Loop {
  keyword: string;
  line: number;
  left: number;
}

interface Frame {
  /** The line of the call. */
  caller: number;
  outer: Map<Key, number>;
  loops: Map<string, Loop>;
  /** For M98: where the subprogram starts, and how many more times it runs. */
  again?: { line: number; times: number };
  saved?: { modes: Modes; isRestoredOnReturn: boolean };
}

const broken = (message: string, hint = "Check its O-words.") => new Refusal("flow", message, hint);

/** The O-word of a line that is in capitals and without spaces, if it has one. */
export function statementOf(text: string): Statement | undefined {
  const match = O_WORD.exec(text);
  if (!match) return undefined;
  const [whole, label = "", keyword = ""] = match;
  return { label: label.replace(/^0+\B/, ""), keyword, rest: text.slice(whole.length) };
}

/** Decides which line runs next: LinuxCNC's subroutines, loops and branches, and M98. */
export class Flow {
  /** The line that is running. A jump sets it to the line before the next. */
  line = 0;
  /** How many lines it has looked through for labels. */
  scanned = 0;
  readonly #frames: Frame[] = [{ caller: 0, outer: new Map(), loops: new Map() }];
  readonly #found = new Map<string, number>();

  constructor(
    private readonly lines: Lines,
    private readonly parameters: Parameters,
    private readonly control: Control,
  ) {}

  get #frame(): Frame {
    return this.#frames.at(-1) as Frame;
  }

  #statementAt(line: number): Statement | undefined {
    return statementOf(bare(this.lines(line) ?? ""));
  }

  // The first line after `from` with that label and one of the keywords.
  #find(label: string, keywords: string[], from = this.line): number | undefined {
    const key = `${from} ${label} ${keywords}`;
    for (let line = from + 1; !this.#found.has(key); line++, this.scanned++) {
      if (this.lines(line) === undefined) return undefined;
      const statement = this.#statementAt(line);
      if (statement?.label === label && keywords.includes(statement.keyword))
        this.#found.set(key, line);
    }
    return this.#found.get(key);
  }

  #skipTo(label: string, ...keywords: string[]): void {
    const line = this.#find(label, keywords);
    if (!line) throw broken(`O${label} has no ${keywords.at(-1)?.toLowerCase()}.`);
    this.line = line;
  }

  #valuesOf(text: string): number[] {
    const cursor = new Cursor(text, this.parameters.read);
    const values = [];
    while (cursor.at < text.length) values.push(cursor.bracketed());
    return values;
  }

  #valueOf({ label, keyword, rest }: Statement): number {
    const [value] = this.#valuesOf(rest);
    if (value === undefined) throw broken(`O${label} ${keyword.toLowerCase()} has no expression.`);
    return value;
  }

  #enter(label: string, keyword: string, times?: number): void {
    const line = this.#find(label, [keyword], 0);
    if (!line) throw unsupported(`O${label}`, "a subroutine in another file");
    if (this.#frames.length > MAX_CALLS)
      throw overLimit(
        `Calls nest over ${MAX_CALLS} deep.`,
        "Check that no subroutine calls itself without end.",
      );
    const again = times === undefined ? undefined : { line, times };
    this.#frames.push({ caller: this.line, outer: this.parameters.local, loops: new Map(), again });
    this.line = line;
  }

  #leave(): void {
    if (this.#frames.length === 1) throw broken("A subroutine ends that was not called.");
    const { caller, outer, saved } = this.#frames.pop() as Frame;
    if (saved?.isRestoredOnReturn) this.control.modes = saved.modes;
    this.parameters.local = outer;
    this.line = caller;
  }

  #loopOf(label: string): Loop {
    const loop = this.#frame.loops.get(label);
    if (!loop) throw broken(`The loop O${label} has not begun.`);
    return loop;
  }

  #branch(statement: Statement): void {
    for (let next = statement; next.keyword.endsWith("IF") && next.keyword !== "ENDIF"; ) {
      if (this.#valueOf(next) !== 0) return;
      this.#skipTo(statement.label, "ELSEIF", "ELSE", "ENDIF");
      next = this.#statementAt(this.line) as Statement;
    }
  }

  #while(statement: Statement): void {
    const { label } = statement;
    const { loops } = this.#frame;
    const opened = loops.get(label);
    const holds = this.#valueOf(statement) !== 0;
    if (opened?.keyword === "DO") {
      if (holds) this.line = opened.line;
      else loops.delete(label);
    } else if (holds) loops.set(label, { keyword: "WHILE", line: this.line, left: 0 });
    else this.#skipTo(label, "ENDWHILE");
  }

  /** Carries out an O-word. One with no keyword numbers a program, and does nothing. */
  run(statement: Statement): void {
    const { label, keyword, rest } = statement;
    const { parameters } = this;
    if (keyword === "SUB") this.#skipTo(label, "ENDSUB");
    else if (keyword === "CALL") {
      const values = this.#valuesOf(rest);
      this.#enter(label, "SUB");
      // As in LinuxCNC, numbered parameters that are not passed keep the caller's values.
      const inherited = [...parameters.local].filter(([key]) => typeof key === "number");
      parameters.local = new Map(inherited);
      for (const [index, value] of values.entries()) parameters.local.set(index + 1, value);
    } else if (keyword === "ENDSUB" || keyword === "RETURN") {
      const [value] = this.#valuesOf(rest);
      parameters.write("_VALUE", value ?? 0);
      parameters.write("_VALUE_RETURNED", Number(value !== undefined));
      this.#leave();
    } else if (keyword === "IF") this.#branch(statement);
    else if (keyword === "ELSE" || keyword === "ELSEIF") this.#skipTo(label, "ENDIF");
    else if (keyword === "WHILE") this.#while(statement);
    else if (keyword === "DO" || keyword === "REPEAT") {
      const left = keyword === "DO" ? 1 : Math.round(this.#valueOf(statement));
      this.#frame.loops.set(label, { keyword, line: this.line, left });
      if (left < 1) this.#skipTo(label, "ENDREPEAT");
    } else if (keyword === "ENDWHILE") this.line = this.#loopOf(label).line - 1;
    else if (keyword === "ENDREPEAT") {
      const loop = this.#loopOf(label);
      if (--loop.left > 0) this.line = loop.line;
    } else if (keyword === "BREAK" || keyword === "CONTINUE") {
      const loop = this.#loopOf(label);
      this.#skipTo(label, loop.keyword === "DO" ? "WHILE" : `END${loop.keyword}`);
      if (keyword === "CONTINUE") this.line--;
      else this.#frame.loops.delete(label);
    }
  }

  /** Carries out a line's M70 to M73, M98 and M99. */
  follow({ codes: { saving, stop }, words }: Block): void {
    const frame = this.#frame;
    if (saving === 70 || saving === 73)
      frame.saved = { modes: { ...this.control.modes }, isRestoredOnReturn: saving === 73 };
    if (saving === 71) frame.saved = undefined;
    if (saving === 72) {
      if (!frame.saved) throw broken("M72 has nothing to restore.", "Give M70 first.");
      this.control.modes = { ...frame.saved.modes };
    }
    if (stop === 98 && words.L !== 0) this.#enter(String(words.P), "", words.L ?? 1);
    if (stop !== 99) return;
    if (!frame.again) throw unsupported("M99", "an endless repeat of the main program");
    if (--frame.again.times > 0) this.line = frame.again.line;
    else this.#leave();
  }
}
