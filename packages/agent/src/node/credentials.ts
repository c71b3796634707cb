import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import { jsonStore } from "./json-file.js";

const schema = z.object({
  format: z.literal(1),
  keys: z.record(z.string(), z.string()).default({}),
});

/** Keys, each under a provider's name or a server's origin. */
export interface Credentials {
  readonly path: string;
  /** Throws if the file is damaged. */
  read(): Promise<Record<string, string>>;
  set(name: string, key: string): Promise<void>;
  remove(name: string): Promise<void>;
}

/** Keeps keys in a file that only its owner can read. */
export function credentialStore(path: string): Credentials {
  const store = jsonStore(path, schema);
  const read = async () => (await store.read()).keys;
  return {
    path,
    read,
    async set(name, key) {
      if (!/^[!-~]+$/.test(key.trim())) {
        throw new DatumkitError(
          "invalid-input",
          "The key is empty, or holds a character that no key has.",
          {
            hint: "Copy it again, without spaces or line breaks.",
          },
        );
      }
      await store.update((file) => ({ ...file, keys: { ...file.keys, [name]: key.trim() } }));
    },
    async remove(name) {
      if (!Object.hasOwn(await read(), name))
        throw new DatumkitError("not-found", `No key is stored for ${name}.`);
      await store.update(({ keys: { [name]: _removed, ...keys }, ...file }) => ({ ...file, keys }));
    },
  };
}
