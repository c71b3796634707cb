import { createHash } from "node:crypto";

const MOST_CHARACTERS = 64;

/**
 * `server__tool`, in a form that every provider accepts. A name that had to change, or could be
 * read two ways, ends in a hash: it then never depends on which other tools there are.
 */
export function qualifiedName(server: string, tool: string): string {
  const plain = `${server}__${tool}`;
  // Gemini wants a letter or an underscore first.
  const legal = plain.replace(/[^\w-]/g, "_").replace(/^(?![a-z_])/i, "_");
  if (legal === plain && plain.length <= MOST_CHARACTERS && !/__|_$/.test(server)) return plain;
  const hash = createHash("sha256")
    .update(JSON.stringify([server, tool]))
    .digest("hex");
  return `${legal.slice(0, MOST_CHARACTERS - 9)}_${hash.slice(0, 8)}`;
}
