import type { Author } from "@datumkit/cad";
import type { Content } from "./snapshots/version.js";

type Owned = Pick<Content, "requirements" | "relaxed">;

/** The values of the requirements that one author owns, or of all. */
export function valuesOf(content: Owned | undefined, owner?: Author): string[] {
  return (content?.requirements ?? [])
    .filter((one) => one.owner === (owner ?? one.owner))
    .map(({ values }) => values);
}

/** The values that are not among some others. */
export function without(values: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return [...new Set(values)].filter((one) => !known.has(one));
}

/**
 * The ownership of a design that takes the place of others: what was the user's stays theirs, and
 * what a model loses of its own is remembered, as in an edit.
 */
export function inherit(next: Owned, users: readonly string[], models: readonly string[]): Owned {
  const isUsers = new Set(users);
  return {
    requirements: next.requirements.map(({ owner, values }) => ({
      owner: isUsers.has(values) ? "user" : owner,
      values,
    })),
    relaxed: without([...next.relaxed, ...models], valuesOf(next)).slice(-20),
  };
}
