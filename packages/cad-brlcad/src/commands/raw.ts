import { suggest } from "@datumkit/cad";
import { fault, invalid } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { type Document, documentOf } from "../database/binary.js";
import { wordsOf } from "../database/tcl.js";
import type { Workshop } from "../programs/workshop.js";
import type { Reply, Transport } from "../transport/transport.js";
import { type Vetted, vetted } from "./vetting.js";

const MOST_SHOWN = 8000;
/** These may well be given a name that no object has. */
const TAKE_MISSING = ["exists", "rm", "killrefs", "killall", "dbfind"];
/** Commands of these kinds leave state in MGED, such as an edit that is still open. */
const LEAVE_STATE = ["editing", "moving", "materials", "organising"];

const MENDS: [sign: RegExp, hint: string][] = [
  [/already exists/i, "Choose another name, or remove that object."],
  [/(no|not) .*displayed/i, "Draw the object first, in the same call."],
  [
    /does not make sense|not in .*edit/i,
    "Draw the object and begin with sed or oed, in the same call.",
  ],
];

/** Splits each command into words as Tcl would a list, and judges it. Nothing is evaluated. */
export function commandsFrom(texts: readonly string[], kind?: "listener"): Vetted[] {
  return texts.map((text) => {
    const words = wordsOf(text);
    if (words.length === 0) throw invalid("A command is empty.", "Give one, such as tops.");
    return vetted(words, kind);
  });
}

/** What a command printed. */
function outputOf({ text, warnings }: Reply): string {
  const all = `${text.trimEnd()}\n${warnings}`.trim();
  return all.length > MOST_SHOWN ? `${all.slice(0, MOST_SHOWN)}… (${all.length} characters)` : all;
}

/** What went wrong with a command, even if its status says that nothing did. */
export function diagnosisOf(
  { verb, category, words }: Vetted,
  reply: Reply,
  { objects }: Document,
) {
  const said = outputOf(reply).replace(/\s+/g, " ").slice(0, 600);
  // A new name with a slash in it is no path, and is refused for what it is.
  const stepsOf = (word: string) => (category === "creating" ? [] : word.split("/"));
  const named = new Set(words.slice(1).flatMap((word) => [word, ...stepsOf(word)]));
  const absent = [
    ...`${reply.text}\n${reply.warnings}`.matchAll(/db_lookup\((.+?)\) failed|(\S+): not found/g),
  ]
    .map(([, first, second]) => first ?? second ?? "")
    .find((name) => named.has(name) && !TAKE_MISSING.includes(verb));
  if (absent !== undefined) {
    const hint = /[*?]/.test(absent)
      ? "Wildcards are not expanded. Find the names with: search . -name PATTERN."
      : suggest(absent, objects.keys());
    return { code: "not-found", problem: `There is no object "${absent}".`, hint };
  }
  if (reply.outcome === "succeeded") return undefined;
  if (reply.code === "timeout")
    return {
      code: "deadline",
      problem: said,
      hint: "Name a smaller object, or raise the timeout.",
    };
  if (reply.code === "more-arguments") {
    const wanted = said.replace(/^more arguments needed::\s*/, "");
    return {
      code: "invalid-input",
      problem: `It needs more arguments: ${wanted}`,
      hint: "Add them.",
    };
  }
  const hint = MENDS.find(([sign]) => sign.test(said))?.[1] ?? "Correct it.";
  return { code: reply.code === "usage" ? "invalid-input" : "engine", problem: said, hint };
}

/** Runs commands in turn, and gives what each printed. The first that fails throws its diagnosis. */
export async function runAll(
  mged: Transport,
  document: Document,
  commands: readonly Vetted[],
  work: WorkOptions,
): Promise<string[]> {
  const outputs: string[] = [];
  for (const [index, command] of commands.entries()) {
    const reply = await mged.send(command.words, work);
    const found = diagnosisOf(command, reply, document);
    if (found) {
      const help = reply.outcome === "refused" && (await mged.send(["help", command.verb], work));
      const usage = help && /^Usage:.*/.exec(help.text)?.[0];
      const hint = usage ? `${found.hint} ${usage}` : found.hint;
      throw fault(found.code, `${command.verb} failed. ${found.problem}`, hint, {
        path: `commands[${index}]`,
      });
    }
    outputs.push(outputOf(reply));
  }
  return outputs;
}

/** Runs commands on a copy of a database, and gives what they leave. */
export async function rehearsed(
  workshop: Workshop,
  document: Document,
  commands: readonly Vetted[],
  work: WorkOptions,
): Promise<{ next: Document; outputs: string[] }> {
  const job = async (mged: Transport) => {
    const outputs = await runAll(mged, document, commands, work);
    if (commands.some(({ category, isHarmless }) => !isHarmless && LEAVE_STATE.includes(category)))
      await mged.close();
    return outputs;
  };
  const { value: outputs, bytes } = await workshop.withCopy(document.bytes, job, work);
  return { next: documentOf(bytes), outputs };
}
