import { closest, distance } from "fastest-levenshtein";

/** Drops the noise of floating point, to a nanometre unless told otherwise. */
export function round(value: number, decimals = 6): number {
  return Number(value.toFixed(decimals)) + 0;
}

/** A number or a vector, for a message. */
export function show(value: number | readonly number[]): string {
  return typeof value === "number" ? String(round(value, 4)) : `[${value.map(show).join(", ")}]`;
}

/** A count with its noun: "1 hole", "6 holes". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few items, and how many more there are. */
export function listed(items: readonly string[], most = 12, separator = ", "): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(separator) + rest;
}

/** A hint for a name that is not among the known ones: the nearest, then the choices. */
export function suggest(name: string, known: Iterable<string>): string {
  const names = [...known];
  if (names.length === 0) return "There are none to choose from.";
  const wanted = name.slice(0, 100).toLowerCase();
  const lowered = names.map((other) => other.toLowerCase());
  const nearest = names[lowered.indexOf(closest(wanted, lowered))] as string;
  const isNear = distance(wanted, nearest.toLowerCase()) <= Math.max(2, wanted.length / 2);
  const choices = `Choose from: ${listed(names, 40)}.`;
  return isNear ? `Did you mean "${nearest}"? ${choices}` : choices;
}

/** Plain data with every number rounded, so that results are short to read. */
export function rounded<Data>(data: Data): Data {
  const text = JSON.stringify(data, (_key, value) =>
    typeof value === "number" ? round(value) : value,
  );
  return JSON.parse(text);
}
