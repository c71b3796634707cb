/** A face or an edge that goes with a message. */
export interface Selection {
  design: string;
  /** As the viewer has worded it. */
  label: string;
  /** Where it was clicked, as JSON. */
  point: string;

  /** As JSON. */
  selector: string;
}

const LINE = /^Selected in "([^"]*)": (.*?), clicked at (\[[^\]]*\]), selector: (\{.*\})$/;

/** A message with a line for each selection, which is how the model reads of them. */
export function withSelections(text: string, selections: readonly Selection[]): string {
  const lines = selections.map(
    ({ design, label, point, selector }) =>
      `Selected in "${design}": ${label}, clicked at ${point}, selector: ${selector}`,
  );
  return [text.trim(), lines.join("\n")].filter(Boolean).join("\n\n");
}

/** Parts such a message again. */
export function splitSelections(message: string): { text: string; selections: Selection[] } {
  const lines = message.split("\n");
  const selections: Selection[] = [];
  for (let found = LINE.exec(lines.at(-1) ?? ""); found; found = LINE.exec(lines.at(-1) ?? "")) {
    const [, design, label, point, selector] = found;
    selections.unshift({ design, label, point, selector } as Selection);
    lines.pop();
  }
  return { text: lines.join("\n").trim(), selections };
}
