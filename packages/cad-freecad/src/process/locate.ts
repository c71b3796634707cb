import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DatumkitError } from "@datumkit/core";

/** Environment variables. */
export type Environment = Readonly<Record<string, string | undefined>>;

const INSTALL =
  'Install FreeCAD 0.20 or later (freecad.org, "apt install freecad-python3" or conda-forge\'s freecad), and set DATUMKIT_FREECAD to its freecadcmd if that is not on PATH. The embedded engine needs no FreeCAD, except for FCStd and IGES files.';

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** The folders in one whose names start with FreeCAD, newest version first. */
function installsIn(folder: string | undefined): string[] {
  if (!folder || !existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => /^freecad/i.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(folder, name));
}

function usualFolders(env: Environment, platform: string): string[] {
  const under = (folders: (string | undefined)[], ...inside: string[]) =>
    folders.flatMap(installsIn).flatMap((install) => inside.map((path) => join(install, path)));
  if (platform === "win32")
    return under([env.ProgramFiles, env.LOCALAPPDATA && join(env.LOCALAPPDATA, "Programs")], "bin");
  if (platform === "darwin") {
    const folders = ["/Applications", env.HOME && join(env.HOME, "Applications")];
    return under(folders, "Contents/Resources/bin", "Contents/MacOS");
  }
  return under(["/opt", "/usr/lib", "/usr/lib64", "/usr/local"], "bin", "usr/bin");
}

/** The first program of one of those names on PATH, or else in the further folders. */
export function onPath(names: string[], env: Environment, further: string[] = []) {
  const folders = [...(env.PATH ?? env.Path ?? "").split(delimiter).filter(Boolean), ...further];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(isFile);
}

/** The real path of `freecadcmd`: the given one, `DATUMKIT_FREECAD`, or one that is installed. */
export function locateFreecad(
  given: string | undefined,
  env: Environment = process.env,
  platform: string = process.platform,
): string {
  const names = ["freecadcmd", "FreeCADCmd"].map((name) =>
    platform === "win32" ? `${name}.exe` : name,
  );
  const named = given || env.DATUMKIT_FREECAD;
  if (named && !isFile(named)) {
    throw new DatumkitError("config", `There is no FreeCAD at ${named}.`, {
      hint: "DATUMKIT_FREECAD must be the path of the program freecadcmd itself.",
    });
  }
  const found = named || onPath(names, env, usualFolders(env, platform));
  if (found) return realpathSync(found);
  throw new DatumkitError("config", "FreeCAD is not installed.", { hint: INSTALL });
}
