import { hashOf } from "../design/sources.js";
import type { Storage } from "../project/storage.js";

interface Attachment {
  name: string;
  bytes: Uint8Array;
}

/** Stores a file that came with a message in the project, and gives its path there. */
export async function keepAttachment(
  storage: Storage,
  { name, bytes }: Attachment,
): Promise<string> {
  // Two files of one name must not replace each other, since a design may read either.
  const folder = (await hashOf(bytes)).slice(0, 8);
  const path = `attachments/${folder}/${name.replace(/^.*[/\\]/s, "")}`;
  await storage
    .readFile(path)
    .catch(() => storage.writeFiles([{ path, bytes, owner: "an attachment" }]));
  return path;
}

/** Keeps the CAD files that a person attaches to a message in the project, where the tools can read them. */
export function attachmentKeeper(storage: Storage) {
  return {
    extensions: ["step", "stp", "stl", "dxf", "svg"],
    keep: async (file: Attachment) =>
      `[The user attached a CAD file, which is in the project as ${JSON.stringify(await keepAttachment(storage, file))}. cad_help on import and sketch tells how to use it.]`,
  };
}
