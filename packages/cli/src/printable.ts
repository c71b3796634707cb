/** Text without the control characters through which a model or a file could drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

/** Prints each warning on standard error. */
export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(printable(`warning: ${warning}`));
}
