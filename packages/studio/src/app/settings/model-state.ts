import { signal } from "@preact/signals";
import { api } from "../state/connection.js";

/** The id of the model that answers, or null if none is set up. Until that is known, nothing. */
export const model = signal<string | null | undefined>(undefined);

/** Asks the server which model answers. */
export async function readModel(): Promise<void> {
  // If the server cannot be asked, the banner says so.
  const status = await api.call("GET /api/ai/status").catch(() => undefined);
  if (status) model.value = status.model ?? null;
}
