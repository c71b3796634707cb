import { bare, readBlock } from "./block.js";
import { Control, type ReadOptions } from "./control.js";
import { execute } from "./execute.js";
import { Cursor } from "./expression.js";
import { Flow, statementOf } from "./flow.js";
import { type Issue, overLimit, Refusal } from "./issue.js";
import { type Lines, linesOf, type Program } from "./lines.js";
import { Parameters } from "./parameters.js";

const MAX_ISSUES = 100;
/** Reading so many characters again counts as one more line, and meeting an error again as several. */
const [LINE_LENGTH, ERROR_LINES] = [64, 20];

/** What reading a program comes to. */
export interface Reading {
  /** A line with an error has not had its effect, so what follows it may be out of place. */
  issues: Issue[];
  /** The number of the furthest line that ran. */
  lines: number;
  /** Whether it came to M2, M30 or a closing `%`. */
  hasEnded: boolean;
}

/** Runs a program as a control would, with its cycles expanded. Memory does not grow with its length. */
export function interpret(program: Program, options: ReadOptions = {}): Reading {
  const { maxRepeats = 4e6 } = options;
  const reading: Reading = { issues: [], lines: 0, hasEnded: false };
  let steps = 0;
  let hasBegun = false;
  let isFlow = false;
  const read = linesOf(program);
  const lines: Lines = (number) => {
    const line = read(number);
    if (line && number <= reading.lines) steps += Math.floor(line.length / LINE_LENGTH);
    return line;
  };

  const control = new Control(options);
  const parameters = new Parameters(control);
  const flow = new Flow(lines, parameters, control);

  function runLine(text: string): void {
    if (text === "%") {
      reading.hasEnded = hasBegun;
      return;
    }
    if (control.dialect === "grbl" && /[#[O]/.test(text))
      throw new Refusal(
        "dialect",
        "GRBL has no parameters, expressions or O-words.",
        "Post the program for GRBL.",
      );
    const statement = text[0] === "O" || text[0] === "N" ? statementOf(text) : undefined;
    isFlow = statement !== undefined;
    if (statement) {
      flow.run(statement);
      return;
    }
    const block = readBlock(new Cursor(text, parameters.read), control.dialect);
    for (const [key, value] of block.assignments) parameters.write(key, value);
    execute(control, block);
    flow.follow(block);
    reading.hasEnded = block.codes.stop === 2 || block.codes.stop === 30;
  }

  while (!reading.hasEnded) {
    control.line = ++flow.line;
    try {
      const line = lines(flow.line);
      if (line === undefined) break;
      reading.lines = Math.max(reading.lines, flow.line);
      if (++steps + control.moves + flow.scanned > 4 * reading.lines + 2 * maxRepeats)
        throw overLimit(
          `Loops and cycles add over ${maxRepeats} moves or lines.`,
          "Check that every loop ends.",
        );
      const text = bare(line);
      if (text) runLine(text);
      hasBegun ||= text !== "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { issues } = reading;
      const isNew = !issues.some(({ line }) => line === control.line);
      if (isNew || error.code === "limit")
        issues.push({ severity: "error", line: control.line, ...error });
      else steps += ERROR_LINES;

      // After a jump that failed, there is no telling which line is next.
      if (isFlow || error.code === "limit" || issues.length >= MAX_ISSUES) break;
    }
  }
  control.endCompensation();
  return reading;
}
