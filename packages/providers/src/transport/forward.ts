import { abortError } from "@datumkit/core";
import type { Connection } from "../connection.js";
import { Exchange } from "./exchange.js";
import { errorOf, failureOf } from "./failure.js";

/** Sends a caller's own request body to a model's endpoint, and streams the answer back without the key. */
export async function forward(
  connection: Connection,
  model: string,
  { body, signal }: { body: object; signal: AbortSignal },
): Promise<Response> {
  const { format, vendor, redact } = connection;
  const exchange = new Exchange(connection, signal);
  const fail = (thrown: unknown): never => {
    exchange.close();
    throw signal.aborted ? abortError(signal) : errorOf(failureOf(thrown), connection);
  };
  const sent = JSON.stringify(vendor.format === "gemini" ? body : { ...body, model });
  const { headers } = await exchange.send(connection.urlOf(format.path(model)), sent).catch(fail);
  const encoder = new TextEncoder();
  // A key holds no line break, so whole lines can be cleaned one by one.
  let openLine = "";
  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      for (;;) {
        const piece = await exchange.read().catch(fail);
        const end = (piece?.lastIndexOf("\n") ?? 0) + 1;
        if (piece !== undefined && end === 0) {
          openLine += piece;
          continue;
        }
        controller.enqueue(encoder.encode(redact(openLine + (piece?.slice(0, end) ?? ""))));
        openLine = piece?.slice(end) ?? "";
        if (piece !== undefined) return;
        exchange.close();
        return controller.close();
      }
    },
    cancel: () => exchange.close(),
  });
  const isEvents = headers.get("content-type")?.includes("event-stream");
  const type = isEvents ? "text/event-stream" : "application/json";
  return new Response(stream, { headers: { "content-type": type } });
}
