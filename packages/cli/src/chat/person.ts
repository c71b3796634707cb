import type { Proposal } from "@datumkit/agent";
import { EFFECT_MEANINGS } from "@datumkit/core";
import type { Person } from "../agent/conversation.js";
import type { Keyboard } from "./keyboard.js";
import { type Screen, wrapped } from "./screen.js";
import { describeCall } from "./view.js";

/** An answer that means yes. */
export const YES = /^(y|yes)$/i;

const MOST_ROWS = 10;

function showInput(screen: Screen, input: unknown, most: number): void {
  const fields = Object.entries(input ?? {}).map(
    ([key, value]) =>
      `${key}: ${typeof value === "string" ? value : JSON.stringify(value, null, 1).replace(/\n */g, " ")}`,
  );
  const rows = fields.flatMap((field) => wrapped(field, screen.width - 4));
  if (rows.length > 0) screen.line(rows.slice(0, most).join("\n"), { lead: "    " });
  if (rows.length > most)
    screen.line(`… and ${rows.length - most} more lines; v shows all`, {
      lead: "    ",
      tone: "dim",
    });
}

function showProposal(
  screen: Screen,
  { summary, steps, requirements, assumptions, brief }: Proposal,
  isWhole: boolean,
): void {
  const section = (heading: string, items: string[]) => {
    if (items.length === 0) return;
    screen.line(heading, { tone: "bold" });
    for (const item of items) screen.line(item, { lead: "  - " });
  };
  screen.gap();
  screen.line(summary, { lead: "Plan: ", leadTone: "bold" });
  for (const [index, { does, tool, input }] of steps.entries()) {
    // The words are the model's, so the call that will really run stands beside them.
    screen.line(tool ? `${does} (${describeCall({ name: tool, input })})` : does, {
      lead: `  ${index + 1}. `,
    });
    if (isWhole) showInput(screen, input, Number.POSITIVE_INFINITY);
  }
  section(`Your requirements of ${brief?.subject}, in mm unless stated`, requirements);
  section(
    "Assumed",
    assumptions.map(
      ({ topic, chose, over, reason }) =>
        `${topic}: ${chose}${over ? `, not ${over}` : ""}${reason ? ` (${reason})` : ""}`,
    ),
  );
}

/** Puts permissions, questions and plans to the person at the keyboard. */
export function personAt(keyboard: Keyboard, screen: Screen): Person {
  return {
    async confirm({ tool, input }, { signal }) {
      const isGrave = tool.effects.includes("destructive");
      const prompt = isGrave ? "  Allow it? [y]es, [N]o: " : "  Allow it? [y]es, [a]lways, [N]o: ";
      for (let most = MOST_ROWS; ; most = Number.POSITIVE_INFINITY) {
        const show = () => {
          screen.gap();
          const effects = tool.effects.map((effect) => EFFECT_MEANINGS[effect]).join(" and ");
          screen.line(`${tool.name} ${effects}.`, { lead: "  ? ", tone: "yellow" });
          showInput(screen, input, most);
        };
        const reply =
          (await keyboard.ask(show, prompt, /^(y|yes|a|always|n|no|v)$/i, signal)) ?? "";
        if (/^v$/i.test(reply)) continue;
        return YES.test(reply) ? "once" : /^a(lways)?$/i.test(reply) ? "always" : "reject";
      }
    },
    async answer({ question, options = [] }, { signal }) {
      const show = () => {
        screen.gap();
        screen.line(question, { lead: "  ? ", tone: "yellow" });
        for (const [index, option] of options.entries())
          screen.line(option, { lead: `    ${index + 1}) ` });
      };
      const reply = await keyboard.ask(show, "  Your answer: ", /^[^/]/, signal);
      // Where the choices are figures, "2" is the figure and not the second choice.
      const isFigure = options.some((option) => Number.parseFloat(option) === Number(reply));
      return (!isFigure && /^\d$/.test(reply ?? "") && options[Number(reply) - 1]) || reply;
    },
    async decide(proposal, { signal }) {
      const prompt = "Go ahead? [y]es, [N]o, [c]hange it, [v]iew the calls: ";
      for (let isWhole = false; ; isWhole = true) {
        const show = () => showProposal(screen, proposal, isWhole);
        const reply =
          (await keyboard.ask(show, prompt, /^(y|yes|n|no|c|change|v)$/i, signal)) ?? "";
        if (/^v(iew)?$/i.test(reply)) continue;
        if (!/^c(hange)?$/i.test(reply)) return YES.test(reply);
        const change = await keyboard.ask(() => {}, "What should change? ", /^[^/]/, signal);
        return change ? { change } : false;
      }
    },
  };
}
