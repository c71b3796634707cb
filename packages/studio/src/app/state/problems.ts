import { signal } from "@preact/signals";
import type { Problem } from "../controls/notice.js";
import { t } from "../text/text.js";

/** What has gone wrong with the last thing that the person did, until they dismiss it. */
export const alerts = signal<Problem[]>([]);

/** Whether an error means that the server could not be reached. */
export function isOffline(error: unknown): boolean {
  return Object(error).interrupted === true;
}

/** What to tell the person of something thrown, or of a refused write. */
export function problemsOf(error: unknown): Problem[] {
  if (isOffline(error)) return [{ message: t("offline.failed") }];
  const { diagnostics = [], message = String(error), code, hint } = Object(error);
  const errors = diagnostics.filter(({ severity }: Problem) => severity === "error");
  return errors.length > 0 ? errors : [{ code, message, hint }];
}

/** Shows what has gone wrong over the app. */
export function report(error: unknown): undefined {
  alerts.value = problemsOf(error).slice(0, 3);
}
