import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** The folder of the user's own settings. */
export function homeOf(env: Readonly<Record<string, string | undefined>> = process.env): string {
  const settings = env.XDG_CONFIG_HOME || env.APPDATA || join(env.HOME || homedir(), ".config");
  return resolve(env.DATUMKIT_HOME || join(settings, "datumkit"));
}

/** The folder, inside a project or beside its exports, that holds datumkit's settings and records. */
export const RECORDS = ".datumkit";
