import { type AgentEvent, clipped, type Stage } from "@datumkit/agent";
import type { DesignResult } from "@datumkit/cad";
import { type CompletedCall, isFailure, type Outcome } from "@datumkit/core";
import { describePart } from "../report.js";
import type { Screen, Tone } from "./screen.js";

const marks: Record<Outcome, [string, Tone]> = {
  succeeded: ["✓", "green"],
  partial: ["~", "yellow"],
  refused: ["✗", "red"],
  conflict: ["✗", "red"],
  cancelled: ["✗", "yellow"],
  uncertain: ["?", "yellow"],
};
const stages: Partial<Record<Stage, string>> = {
  run: "Running the plan",
  work: "Working on the plan",
  revise: "Revising",
  compare: "Comparing pictures",
};
const verdictTones: Partial<Record<string, Tone>> = {
  pass: "green",
  fail: "red",
  unverified: "yellow",
};
/** Tools that have events or prompts of their own. */
const SHOWN_OTHERWISE = ["set_goals", "propose_plan", "ask_user"];
const INDENT = "    ";

/** A call in a few words: its tool, and the short texts of its input. */
export function describeCall({ name, input }: Pick<CompletedCall, "name" | "input">): string {
  const { design, ...fields } = (input ?? {}) as { design?: { name?: unknown } };
  const words = [design?.name, ...Object.values(fields).flat()].filter(
    (value) => typeof value === "string",
  );
  return clipped([name, ...words].join(" ").replace(/\s+/g, " "), 60);
}

/** Shows a turn's events. */
export class View {
  /** Also shows reasoning, inputs, results, context and tokens. */
  isTracing = false;
  #last: "text" | "steps" | undefined;
  #shown = "";

  constructor(readonly screen: Screen) {}

  /** Shows the lines of a part's report, with each verdict in its colour. */
  report(lines: readonly string[]): void {
    for (const line of lines) {
      const [lead = "", verdict = ""] = /^ {2}(\w+) +/.exec(line) ?? [];
      this.screen.line(line.slice(lead.length), { lead, leadTone: verdictTones[verdict] });
    }
  }

  /** Shows one event. */
  show(event: AgentEvent): void {
    const { screen } = this;
    const handle = this.#handlers[event.type] as ((event: AgentEvent) => void) | undefined;
    handle?.(event);
    const isStreamed = event.type.endsWith("-delta") || event.type === "progress";
    if (!this.isTracing || isStreamed || event.type === "done") return;
    const { type, ...fields } =
      event.type === "tool-result"
        ? { type: event.type, ...event.result, attachments: undefined }
        : event;
    screen.line(clipped(`${type} ${JSON.stringify(fields)}`, 600), { lead: "  │ ", tone: "dim" });
  }

  #begin(kind: "text" | "steps"): void {
    if (this.#last !== kind) this.screen.gap();
    this.#last = kind;
  }

  #note(mark: string, text: string, leadTone: Tone): void {
    this.#begin("steps");
    this.screen.line(text, { lead: `  ${mark} `, leadTone });
  }

  #result(call: CompletedCall): void {
    const { outcome, revision, verdicts, message = "", diagnostics } = call.result as DesignResult;
    const [mark, tone] = marks[outcome] ?? marks.uncertain;
    const isShown =
      verdicts && !isFailure(call.result) && this.#shown !== `${call.result.name} ${revision}`;
    this.#note(mark, describeCall(call) + (outcome === "succeeded" ? "" : ` (${outcome})`), tone);
    if (isFailure(call.result) && !diagnostics?.length)
      this.screen.line(clipped(message, 400), { lead: INDENT });
    if (!isShown) return;
    this.#shown = `${call.result.name} ${revision}`;
    const [figures = ""] = describePart(`revision ${revision}`, call.result as DesignResult);
    const said = Object.entries(verdicts).map(([name, verdict]) => `${name}: ${verdict}`);
    this.screen.line(`${figures}\n${said.join(" · ")}`, { lead: INDENT, tone: "dim" });
  }

  readonly #handlers: {
    [Type in AgentEvent["type"]]?: (event: Extract<AgentEvent, { type: Type }>) => void;
  } = {
    step: () => this.screen.status("Thinking"),
    "text-delta": ({ text }) => {
      this.#begin("text");
      this.screen.stream(text);
    },
    "reasoning-delta": ({ text }) => {
      if (this.isTracing) this.screen.stream(text, "dim");
    },
    usage: () => this.screen.endStream(),
    "tool-call": (call) => this.screen.status(describeCall(call)),
    progress: ({ message }) => this.screen.status(message),
    "tool-result": (call) => {
      if (!SHOWN_OTHERWISE.includes(call.name) || isFailure(call.result)) this.#result(call);
    },
    diagnostic: ({ severity, message }) => {
      if (severity === "info") return;
      this.#begin("steps");
      this.screen.line(clipped(message, 600), {
        lead: `${INDENT}${severity}: `,
        leadTone: severity === "error" ? "red" : "yellow",
      });
    },
    retry: ({ message, delayMs, restarts }) => {
      const again = restarts ? "Starting this answer again" : "Trying again";
      this.#note("!", `${message} ${again} in ${Math.ceil(delayMs / 1000)} s.`, "yellow");
    },
    "checks-failed": ({ problems }) =>
      this.#note("↺", clipped(`Sent back: ${problems.join(" ")}`, 400), "yellow"),
    context: ({ omitted, truncated }) => {
      const lost = [
        ...truncated,
        ...omitted.filter(({ reason }) => reason === "no room").map(({ id }) => id),
      ];
      if (lost.length > 0) this.#note("!", `Too long to send whole: ${lost.join("; ")}.`, "yellow");
    },
    compaction: ({ before, after, leftOut }) => {
      const lost = leftOut.length > 0 ? ` Left out: ${leftOut.join("; ")}.` : "";
      this.#note(
        "·",
        `Summarised earlier messages: about ${before} tokens are now ${after}.${lost}`,
        "dim",
      );
    },
    goals: ({ goals }) => {
      for (const { status, text } of goals)
        this.#note({ open: "[ ]", active: "[>]", done: "[x]" }[status], text, "dim");
    },
    task: ({ id, role, status }) => this.#note("·", `Task ${id} (${role}): ${status}`, "dim"),
    stage: ({ stage }) => {
      if (stages[stage]) this.#note("·", stages[stage], "dim");
    },
    done: () => this.reset(),
    error: () => this.reset(),
  };

  /** Starts afresh, so that the next output stands apart. */
  reset(): void {
    this.screen.endStream();
    this.#last = undefined;
  }
}
