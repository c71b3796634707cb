/** The items as a Markdown list. */
export function bulleted(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

/** The text, or as much of it as fits before the marker. */
export function clipped(text: string, most: number, marker = "…"): string {
  if (text.length <= most) return text;
  // Half of a surrogate pair is not valid JSON to every provider.
  const start = text.slice(0, Math.max(0, most - marker.length)).replace(/[\ud800-\udbff]$/, "");
  return start + marker;
}

/** Fills in each `{{name}}` that has a value, in one pass, and leaves the others. */
export function filled(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
