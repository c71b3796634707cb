import { clipped } from "@datumkit/agent";
import type { GcodeAnalysis, Simulation } from "@datumkit/cam";
import {
  DatumkitError,
  generateText,
  type Message,
  type Model,
  type WorkOptions,
} from "@datumkit/core";
import explaining from "../prompts/explain.md";
import writing from "../prompts/gcode.md";
import refused from "../prompts/gcode-refused.md";
import type { Machining, Mounting } from "../workbench/machining.js";

const ATTEMPTS = 3;
/** What outlasts the program on the control, or reaches beyond the spindle and the axes. */
const LASTING = /G0*(10|52|92|28\.1|30\.1)(?!\d)|M0*6[1-8](?!\d)|#/i;
/** About what a model can write again in one answer. */
const MOST_CHARACTERS = 60_000;

function programIn(answer: string): string {
  const blocks = [...answer.matchAll(/^```[^\n]*\n(.*?)^```/gms)].map(([, block = ""]) => block);
  const longest = blocks.sort((one, other) => other.length - one.length)[0] ?? answer;
  // Some controls act on a comment, as on (LOGOPEN,file) or (PROBEOPEN file), and no simulation shows that.
  return `${longest
    .replace(/\r\n?/g, "\n")
    .replace(/\([^()\n]*\)|;.*/g, "")
    .replace(/[ \t]+$/gm, "")
    .replace(/\n{2,}/g, "\n")
    .trim()}\n`;
}

/** Holds a model's program to what a simulation of the stock cannot show. */
function vetted(answer: string, simulated: Simulation) {
  const { stats } = simulated;
  // A sender may stream on past the end, where nothing was simulated.
  const lines = answer.split("\n").slice(0, stats.lines);
  if (lines[0] === "%" && lines.at(-1) !== "%") lines.push("%");
  const faults: Simulation["issues"] = [];
  const refuse = (code: string, message: string, hint: string, line?: number) =>
    faults.push({ severity: "error", code, message, hint, line });
  const lasting = lines.findIndex((line) => LASTING.test(line.replace(/\s/g, "")));
  if (lasting >= 0)
    refuse(
      "changes-machine",
      "The line changes an offset, a parameter or an output of the machine.",
      "Leave it out.",
      lasting + 1,
    );
  if (stats.feeds + stats.arcs === 0)
    refuse("nothing-cut", "The program cuts nothing.", "Add the cuts.");
  const simulation = {
    ...simulated,
    ok: simulated.ok && faults.length === 0,
    issues: [...faults, ...simulated.issues],
  };
  return { gcode: `${lines.join("\n")}\n`, simulation };
}

/** Has a model write or change a program. Each is simulated, and a refused one goes back with its faults. */
export async function writeProgram(
  model: Model,
  machining: Machining,
  { part, gcode: given, prompt }: { part: Mounting; gcode?: string; prompt: string },
  work: WorkOptions,
) {
  if (given !== undefined && given.length > MOST_CHARACTERS) {
    throw new DatumkitError(
      "invalid-input",
      `The program has over ${MOST_CHARACTERS} characters, which is too long for a model to rewrite.`,
      {
        hint: "Change the job, and use the action generate.",
      },
    );
  }
  const setup = await machining.describe(part, work);
  const content = [JSON.stringify(setup), given && `The program so far:\n${given}`, prompt]
    .filter(Boolean)
    .join("\n\n");
  const messages: Message[] = [{ role: "user", content }];
  for (let attempt = 1; ; attempt++) {
    const { text, message } = await generateText(model, {
      system: writing,
      messages,
      signal: work.signal,
    });
    const answer = programIn(text);
    const { gcode, simulation } = vetted(
      answer,
      await machining.simulate({ ...part, gcode: answer }, work),
    );
    if (simulation.ok || attempt === ATTEMPTS) return { gcode, simulation, setup };
    const faults = simulation.issues.filter(({ severity }) => severity === "error").slice(0, 20);
    const lines = gcode.split("\n");
    const shown = faults.map(({ line = 0, message, hint }) => ({
      in: lines[line - 1],
      message,
      hint,
    }));
    messages.push(message, { role: "user", content: `${refused}\n${JSON.stringify(shown)}` });
  }
}

/** Has a model put a program into words, given what was computed of it. */
export async function explain(
  model: Model,
  { program, analysis, prompt }: { program: string; analysis: GcodeAnalysis; prompt?: string },
  { signal }: WorkOptions,
): Promise<string> {
  const shown = clipped(program, MOST_CHARACTERS, "\n[The rest is left out.]");
  const content = [JSON.stringify(analysis), shown, prompt].filter(Boolean).join("\n\n");
  return (
    await generateText(model, { system: explaining, messages: [{ role: "user", content }], signal })
  ).text;
}
