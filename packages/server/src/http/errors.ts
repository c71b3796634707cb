import { type Diagnostic, Fault } from "@datumkit/cad/engine";
import { DatumkitError, type ErrorCode } from "@datumkit/core";
import * as z from "zod";

/** The body of every answer that is no success. */
export const errorBody = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    hint: z.string().optional(),
    diagnostics: z.array(z.custom<Diagnostic>()).optional(),
  }),
});

// A provider that refuses its key must not look like this server refusing the token.
const STATUS: Record<ErrorCode, number> = {
  "invalid-input": 400,
  "not-found": 404,
  conflict: 409,
  "context-overflow": 413,
  "rate-limit": 429,
  aborted: 499,
  engine: 500,
  storage: 500,
  auth: 502,
  provider: 502,
  config: 503,
  deadline: 504,
};

/** A request that is turned away with a status of its own. */
export class Refusal extends DatumkitError {
  constructor(
    readonly status: 401 | 403 | 405 | 413 | 501,
    message: string,
    hint: string,
  ) {
    super(status === 501 ? "config" : status <= 403 ? "auth" : "invalid-input", message, { hint });
  }
}

/** A part that the host may have left out. */
export function supplied<Part>(part: Part | undefined, what: string): Part {
  if (part !== undefined) return part;
  throw new Refusal(501, `This server has no ${what}.`, "Its host has to supply that.");
}

/** The answer for something thrown. What is not coded tells the caller nothing of its cause. */
export function responseOfError(error: unknown, report: (error: unknown) => void): Response {
  const answer = (status: number, body: z.output<typeof errorBody>["error"]) => {
    const headers = new Headers();
    if (status === 401) headers.set("www-authenticate", "Bearer");
    if (status === 429) headers.set("retry-after", "1");
    return Response.json({ error: body }, { status, headers });
  };
  if (error instanceof Fault) {
    const { diagnostics } = error;
    const first = diagnostics.find(({ severity }) => severity === "error") ?? diagnostics[0];
    const { code, message, hint } = first as Diagnostic;
    return answer(code === "invalid-input" ? 400 : 422, { code, message, hint, diagnostics });
  }
  if (error instanceof DatumkitError) {
    const { code, message, hint } = error;
    return answer(error instanceof Refusal ? error.status : STATUS[code], { code, message, hint });
  }
  report(error);
  return answer(500, { code: "internal", message: "The server failed.", hint: "See its log." });
}
