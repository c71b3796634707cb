/** Why something could not be done. Expected results, such as a failed check, are data instead. */
export type ErrorCode =
  | "invalid-input"
  | "not-found"
  | "conflict"
  | "config"
  | "auth"
  | "rate-limit"
  | "context-overflow"
  | "provider"
  | "engine"
  | "storage"
  | "deadline"
  | "aborted";

/** What a {@link DatumkitError} carries besides its code and message. */
export interface ErrorDetails {
  /** What to try next. */
  hint?: string;
  cause?: unknown;
  /** An answer broke off on its way, so the same request may well work. */
  interrupted?: boolean;
}

/** The one error that datumkit throws, for misuse and for broken infrastructure. */
export class DatumkitError extends Error {
  override readonly name = "DatumkitError";
  readonly code: ErrorCode;
  /** What to try next. */
  readonly hint: string | undefined;
  /** An answer broke off on its way, so the same request may well work. */
  readonly interrupted: boolean;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.hint = details.hint;
    this.interrupted = details.interrupted ?? false;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The coded error that explains why a signal fired. */
export function abortError(signal: AbortSignal): DatumkitError {
  return signal.reason instanceof DatumkitError
    ? signal.reason
    : new DatumkitError("aborted", "The work was cancelled.", { cause: signal.reason });
}
