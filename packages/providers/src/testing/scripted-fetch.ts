import type { ScriptedReply } from "@datumkit/core/testing";
import type { WireFormatName } from "../formats/table.js";
import { scriptedStream } from "./scripted-stream.js";

/** A request that a scripted `fetch` received. */
export interface ScriptedRequest {
  url: string;
  headers: Record<string, string>;
  /** The parsed JSON, or an empty object for a GET. */
  body: Record<string, unknown>;
}

/** A `fetch` that also shows what it was sent. */
export interface ScriptedFetch {
  (input: string | URL | Request, init?: RequestInit): Promise<Response>;
  readonly requests: ScriptedRequest[];
}

/** A `fetch` that streams the replies in order, with no network. A `Response` is given as it is. */
export function scriptedFetch(
  format: WireFormatName,
  replies: readonly (ScriptedReply | Response)[],
): ScriptedFetch {
  const requests: ScriptedRequest[] = [];
  async function answer(input: string | URL | Request, init?: RequestInit): Promise<Response> {
    const request = new Request(input, init);
    const body = JSON.parse((await request.text()) || "{}");
    const step = requests.push({
      url: request.url,
      headers: Object.fromEntries(request.headers),
      body,
    });
    const reply = replies[step - 1];
    if (reply instanceof Response) return reply;
    if (!reply) {
      const error = { message: `The script has no reply ${step}.` };
      return Response.json({ error }, { status: 400 });
    }
    const type = format === "ollama" ? "application/x-ndjson" : "text/event-stream";
    return new Response(scriptedStream(format, reply, step), { headers: { "content-type": type } });
  }
  return Object.assign(answer, { requests });
}
