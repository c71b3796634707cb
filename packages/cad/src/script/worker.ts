// Runs one script and is then thrown away with all its memory, so no handle is disposed.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { serve } from "#script-thread";
import guest from "./guest.ts?bundled";
import {
  LIMITS,
  lineOfStack,
  type Output,
  overLimit,
  overTime,
  type Problem,
  type Reply,
  type Request,
  SCRIPT_FILE,
} from "./protocol.js";
import { rewrite } from "./rewrite.js";

const PAGE_BYTES = 2 ** 16;
const FIRST_PAGES = 256;
const MAX_MESSAGE = 1000;
const OVER_STACK = "nests or recurses too deeply";

interface Thrown {
  name?: string;
  message?: string;
  stack?: string;
  /** Of a parser's error. */
  loc?: { line: number };
  /** Of the builder's error. */
  hint?: string;
}

const clipped = (text: unknown) => String(text).slice(0, MAX_MESSAGE);

function syntaxProblem(message: unknown, line?: number): Problem {
  return {
    code: "script-syntax",
    message: `The script does not parse: ${clipped(message).replace(/\.?( \(\d+:\d+\))?$/, "")}.`,
    hint: "Write JavaScript or TypeScript, and check the brackets, commas and quotes there.",
    line,
  };
}

function problemOf(thrown: Thrown | null): Problem {
  const line = lineOfStack(thrown?.stack);
  // With no memory left for an error, QuickJS throws null.
  if (!thrown || /^(out of memory|string too long)/.test(String(thrown.message))) {
    return overLimit(`needs over ${LIMITS.memoryBytes / 2 ** 20} MB of memory`, line);
  }
  const { name, message, hint: own } = thrown;
  if (message === "stack overflow") return overLimit(OVER_STACK, line);
  const usual =
    name === "ReferenceError"
      ? "Declare it first. A script has only createDesign, Math and console: no files, network, timers or promises. Operations are the design's methods, as in d.box({…})."
      : "Correct that line, and send the whole script again.";
  const text = clipped(!name || name === "Error" || own ? message : `${name}: ${message}`);
  const hint = clipped(own ?? usual);
  return { code: "script-error", message: text.replace(/\.?$/, "."), hint, line };
}

async function answer({ script, timeoutMs, vocabulary }: Request): Promise<Reply> {
  let log = "";
  const refuse = (problem: Problem): Reply => ({ log, problem });
  let body: string;
  try {
    body = rewrite(script);
  } catch (error) {
    if (error instanceof RangeError) return refuse(overLimit(OVER_STACK));
    return refuse(syntaxProblem((error as Thrown).message, (error as Thrown).loc?.line));
  }

  // QuickJS's own memory limit lets typed arrays through; the size of its whole memory does not.
  const maximum = LIMITS.memoryBytes / PAGE_BYTES;
  const wasmMemory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum });
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, { wasmMemory }),
  );
  const context = quickJs.newContext();
  context.runtime.setMaxStackSize(LIMITS.stackBytes);
  const print = context.newFunction("print", (line) => {
    if (log.length > LIMITS.logCharacters) return;
    log += `${context.getString(line)}\n`;
    if (log.length > LIMITS.logCharacters) log = `${log.slice(0, LIMITS.logCharacters)}…`;
  });
  context.setProp(context.global, "print", print);
  context.unwrapResult(context.evalCode(guest, "builder.js"));

  const deadline = performance.now() + timeoutMs;
  let isLate = false;
  context.runtime.setInterruptHandler(() => {
    isLate = performance.now() > deadline;
    return isLate;
  });
  // The inner function lets a script declare its own "module" or "require".
  const wrapped = `bundled.run((module, exports, require) => (() => {${body}\n})(), ${JSON.stringify(vocabulary)}, print)`;
  try {
    const result = context.evalCode(wrapped, SCRIPT_FILE, { type: "global" });
    if (result.error && isLate) {
      const stack = context.getString(context.getProp(result.error, "stack"));
      return refuse(overTime(timeoutMs, lineOfStack(stack)));
    }
    if (result.error) return refuse(problemOf(context.dump(result.error)));
    const part = (key: keyof Output) => context.getString(context.getProp(result.value, key));
    const output = { design: part("design"), lines: part("lines") };
    if (Math.max(output.design.length, output.lines.length) <= LIMITS.designCharacters) {
      return { log, output };
    }
    return refuse(overLimit(`gives a design of over ${LIMITS.designCharacters / 1e6} MB`));
  } catch (error) {
    // Some of QuickJS's native recursion is stopped only by the thread's own stack.
    if (error instanceof RangeError) return refuse(overLimit(OVER_STACK));
    throw error;
  }
}

serve(answer);
