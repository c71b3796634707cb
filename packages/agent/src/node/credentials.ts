import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import { jsonStore } from "./json-file.js";

const schema = z.object({
  format: z.literal(1),
  keys: z.record(z.string(), z.string()).default({}),
  servers: z.record(z.string(), z.url()).optional(),
});

/** Keys, each under a provider's name or a server's origin. */
export interface Credentials {
  readonly path: string;
  /** Throws if the file is damaged. */
  read(): Promise<Record<string, string>>;
  /** The base URL that was stored with each provider's key. */
  servers(): Promise<Record<string, string>>;
  /** With `baseUrl`, the key is stored for that server alone, and the provider `name` is reached there. */
  set(name: string, key: string, baseUrl?: string): Promise<void>;

  remove(name: string): Promise<void>;
}

type Stored = z.output<typeof schema>;

const originOf = (url: string) => new URL(url).origin;

function without(file: Stored, name: string): Stored {
  const { [name]: url, ...servers } = file.servers ?? {};
  const origins = Object.values(servers).map(originOf);
  const isGone = (holder: string) =>
    holder === name || (url !== undefined && holder === originOf(url) && !origins.includes(holder));
  return {
    ...file,
    keys: Object.fromEntries(Object.entries(file.keys).filter(([holder]) => !isGone(holder))),
    servers: origins.length > 0 ? servers : undefined,
  };
}

/** Keeps keys in a file that only its owner can read. */
export function credentialStore(path: string): Credentials {
  const store = jsonStore(path, schema);
  const read = async () => (await store.read()).keys;
  return {
    path,
    read,
    servers: async () => (await store.read()).servers ?? {},
    async set(name, key, baseUrl) {
      if (!/^[!-~]+$/.test(key.trim())) {
        throw new DatumkitError(
          "invalid-input",
          "The key is empty, or holds a character that no key has.",
          {
            hint: "Copy it again, without spaces or line breaks.",
          },
        );
      }
      await store.update((file) => {
        const { keys, servers, ...rest } = without(file, name);
        return {
          ...rest,
          keys: { ...keys, [baseUrl ? originOf(baseUrl) : name]: key.trim() },
          servers: baseUrl ? { ...servers, [name]: baseUrl } : servers,
        };
      });
    },
    async remove(name) {
      const { keys, servers } = await store.read();
      if (!Object.hasOwn({ ...keys, ...servers }, name))
        throw new DatumkitError("not-found", `No key is stored for ${name}.`);
      await store.update((file) => without(file, name));
    },
  };
}
