import { type CallRequest, EFFECT_MEANINGS } from "@datumkit/core";

const MOST_OPEN = 1000;
const LASTS_MS = 600_000;
const MOST_SHOWN = 4000;

/** What a person is asked before a call runs. */
export function questionOf({ tool, input }: CallRequest): string {
  const text = JSON.stringify(input, null, 1).replace(/\n */g, " ");
  const rest = text.length - MOST_SHOWN;
  const shown = rest > 0 ? `${text.slice(0, MOST_SHOWN)}… and ${rest} more characters` : text;
  const effects = tool.effects.map((effect) => `It ${EFFECT_MEANINGS[effect]}.`).join(" ");
  return `Allow ${tool.name}? ${effects}\n\n${shown}`;
}

async function digestOf(call: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(call));
  return Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
}

/**
 * The questions that wait for an answer. The client sends the call again with the answer, so a
 * ticket ties the two together: one yes allows the very call that was shown, once.
 */
export class Tickets {
  readonly #open = new Map<string, { digest: string; expires: number }>();

  /** Makes the ticket that goes out with a question. */
  async issue(call: unknown): Promise<string> {
    const ticket = crypto.randomUUID();
    this.#open.set(ticket, { digest: await digestOf(call), expires: Date.now() + LASTS_MS });
    const [oldest = ""] = this.#open.keys();
    if (this.#open.size > MOST_OPEN) this.#open.delete(oldest);
    return ticket;
  }

  /** Uses a ticket up, and says whether it was good for this call. */
  async redeem(ticket: string, call: unknown): Promise<boolean> {
    const open = this.#open.get(ticket);
    this.#open.delete(ticket);
    return !!open && open.expires > Date.now() && open.digest === (await digestOf(call));
  }
}
