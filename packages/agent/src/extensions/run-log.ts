import type { Extension } from "../hooks.js";
import { withoutSecrets } from "../secrets.js";

/** Where a run log goes, and what must stay out of it. */
export interface RunLogOptions {
  /** Takes one line of JSON, with its line end. */
  write(line: string): void | Promise<void>;
  /** Keys, which are blanked wherever they turn up. */
  secrets?: readonly string[];
}

function withoutBytes(value: unknown): unknown {
  // Taking the rest of a string would make a property of each character.
  if (typeof value !== "object" || value === null || !("mediaType" in value)) return value;
  const { mediaType, data, ...rest } = value as Record<string, unknown>;
  if (typeof mediaType !== "string" || typeof data !== "string") return value;
  const padding = data.slice(-2).replace(/[^=]/g, "").length;
  return { ...rest, mediaType, bytes: Math.floor(data.length * 0.75) - padding };
}

/** Logs each message and event as a line of JSON. Its failure is a warning, and costs no work. */
export function runLog({ write, secrets = [] }: RunLogOptions): Extension {
  return (currentTurn) => {
    const said = { text: "", reasoning: "" };
    let asked: object | undefined;
    let isBroken = false;
    async function log(record: object): Promise<void> {
      if (isBroken) return;
      const session = currentTurn()?.session.id;
      const line = JSON.stringify(
        { format: 1, time: new Date().toISOString(), session, ...record },
        (key, value) => withoutSecrets(key, withoutBytes(value), secrets),
      );
      try {
        await write(`${line}\n`);
      } catch (error) {
        isBroken = true;
        throw error;
      }
    }
    return {
      name: "run log",
      onPrompt(prompt, { model }) {
        // Written with the next event, since a failure here would block the message.
        asked = { type: "prompt", provider: model.provider, model: model.id, ...prompt };
      },
      async onEvent(event) {
        const prompt = asked;
        asked = undefined;
        if (prompt) await log(prompt);
        if (event.type === "text-delta") said.text += event.text;
        else if (event.type === "reasoning-delta") said.reasoning += event.text;
        else if (event.type === "done") await log({ ...event, calls: event.calls.length });
        else if (["usage", "retry", "error"].includes(event.type)) {
          const record = { ...event, ...said };
          Object.assign(said, { text: "", reasoning: "" });
          await log(record);
        } else if (event.type !== "progress") await log(event);
      },
    };
  };
}
