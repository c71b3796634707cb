import { isRecord } from "@datumkit/core";

const MOST_ITEMS = 50;
const MOST_CHARACTERS = 2000;
/** The fields that hold a part of a design, which may be of any size. */
const VALUES = ["before", "after", "base", "ours", "theirs"];

/** An answer as a model is given it: long lists and large values are cut short, and say so. */
export function abridged(value: unknown, key = ""): unknown {
  const text = VALUES.includes(key) ? JSON.stringify(value) : "";
  if (text.length > MOST_CHARACTERS)
    return `${text.slice(0, MOST_CHARACTERS)}… (${text.length} characters in all)`;
  if (text) return value;
  if (isRecord(value)) {
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return Object.fromEntries(fields.map(([name, inner]) => [name, abridged(inner, name)]));
  }
  if (!Array.isArray(value)) return value;
  const rest = value.length > MOST_ITEMS ? [`… and ${value.length - MOST_ITEMS} more`] : [];
  return [...value.slice(0, MOST_ITEMS).map((item) => abridged(item)), ...rest];
}
