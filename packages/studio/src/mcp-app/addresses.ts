import type { ScenePick } from "@datumkit/cad/scene";

/** One revision of a design. */
export interface Shown {
  name: string;
  revision: number;
}

/** A piece of a scene, in base64, and how many pieces there are. */
export interface ScenePiece {
  data: string;
  pieces: number;
}

/** What the addresses that the page reads begin with. */
export const PREFIX = "datumkit://viewer/";

function addressOf(what: string, fields: Record<string, string | number>): string {
  const query = Object.entries(fields).map(([key, value]) => [key, `${value}`]);
  return `${PREFIX}${what}?${new URLSearchParams(query)}`;
}

/** Where a piece of a scene is read. */
export const sceneAddress = ({ name, revision }: Shown, piece: number) =>
  addressOf("scene", { name, revision, piece });

/** Where the selector of a pick is read. */
export const selectorAddress = ({ name, revision }: Shown, { kind, index }: ScenePick) =>
  addressOf("selector", { name, revision, kind, index });
