import { signal } from "@preact/signals";
import { stored } from "./stored.js";

/** The tab of the side panel. Where the chat has its own column, `chat` shows the first. */
export const tab = stored("tab", "chat", sessionStorage);

/** The dialog that is open. */
export const dialog = signal<"open" | "export" | "settings" | "sessions" | undefined>(undefined);

/** Opens a dialog. */
export function openDialog(name: typeof dialog.value): void {
  dialog.value = name;
}

/** Closes the dialog that is open. */
export function closeDialog(): void {
  dialog.value = undefined;
}
