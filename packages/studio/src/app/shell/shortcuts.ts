import { view } from "../state/designs.js";
import { openDialog, tab } from "../state/screen.js";
import { step } from "./header.js";

function focusChat(): void {
  if (!document.getElementById("message")) tab.value = "chat";
  requestAnimationFrame(() => document.getElementById("message")?.focus());
}

/** What each key does with Ctrl, or Cmd on a Mac. */
const SHORTCUTS: Record<string, (event: KeyboardEvent) => unknown> = {
  o: () => openDialog("open"),
  e: () => view.value && openDialog("export"),
  ",": () => openDialog("settings"),
  k: focusChat,
  z: ({ shiftKey }) => step(shiftKey ? "redo" : "undo"),
  y: () => step("redo"),
};

/** Acts on a key press, if it is a shortcut. In a text field, undo and redo are the field's own. */
export function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  const isTyping = (event.target as Element).matches("textarea, input:not([type=range])");
  if (!SHORTCUTS[key] || document.querySelector("dialog[open]")) return;
  if (isTyping && ["z", "y"].includes(key)) return;
  event.preventDefault();
  SHORTCUTS[key](event);
}
