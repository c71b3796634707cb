import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Environment, onPath } from "./locate.js";

/** The folder of the Python that runs inside FreeCAD. */
export const PYTHON = join(
  dirname(fileURLToPath(import.meta.resolve("@datumkit/cad-freecad/package.json"))),
  "python",
);

/** How a FreeCAD is started. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** What FreeCAD needs of the caller's environment. No key is among them. */
const PASSED =
  /^(PATH|HOME|USER|XDG_(DATA|CONFIG)_HOME|FREECAD_USER_(HOME|DATA)|USERPROFILE|APPDATA|LOCALAPPDATA|SYSTEMROOT|WINDIR)$/i;
// Under the C locale, FreeCAD fails on any text that is not ASCII.
const LOCALE = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };

/** FreeCAD as the user's own process, with its temporary files in `scratch`. */
export function bareLaunch(program: string, scratch: string, env: Environment): Launch {
  const passed = Object.entries(env).filter(([name, value]) => PASSED.test(name) && value);
  const temporary = ["TMPDIR", "TEMP", "TMP", "FREECAD_USER_TEMP"].map((name) => [name, scratch]);
  return {
    command: program,
    args: [join(PYTHON, "datumkit_start.py")],
    env: { ...Object.fromEntries([...passed, ...temporary]), ...LOCALE },
  };
}

const SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/lib32", "/sys/devices/system/cpu"];
// FreeCAD crashes at its start without the password file, which holds no passwords.
const SETTINGS = ["passwd", "ld.so.cache", "alternatives", "fonts"].map((name) => `/etc/${name}`);
/** What an installation keeps beside its `bin`. Only these are shown, as that may be a home folder. */
const INSTALLED = ["bin", "lib", "lib64", "Mod", "Ext", "share", "data", "doc", "conda-meta"];
/** Where add-ons are, which a document's objects may need. */
const ADD_ONS = ["Mod", "v1-1/Mod", "v1-2/Mod"];

/** FreeCAD with no network, no other processes and no files but its own, which it can only read. */
export function sandboxedLaunch(program: string, env: Environment): Launch | undefined {
  const command = process.platform === "linux" ? onPath(["bwrap"], env) : undefined;
  if (!command) return undefined;
  const prefix = dirname(dirname(program));
  const data = join(env.XDG_DATA_HOME || join(env.HOME || homedir(), ".local/share"), "FreeCAD");
  const own = [...INSTALLED.map((name) => join(prefix, name)), program];
  const shown = [...SYSTEM, ...SETTINGS, ...own.filter((path) => !path.startsWith("/usr/"))];
  const walls = [
    ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    [
      "--proc",
      "/proc",
      "--dev",
      "/dev",
      "--tmpfs",
      "/tmp",
      "--dir",
      "/tmp/home",
      "--chdir",
      "/tmp",
    ],
    ...shown.map((path) => ["--ro-bind-try", path, path]),
    ...ADD_ONS.map((path) => [
      "--ro-bind-try",
      join(data, path),
      `/tmp/home/.local/share/FreeCAD/${path}`,
    ]),
    ["--ro-bind", PYTHON, "/datumkit", "--remount-ro", "/"],
  ].flat();
  const inside = { HOME: "/tmp/home", PATH: "/usr/bin:/bin", ...LOCALE };
  // Containers and some distributions have the program, but deny it namespaces.
  if (spawnSync(command, [...walls, "true"], { env: inside }).status !== 0) return undefined;
  return { command, args: [...walls, program, "/datumkit/datumkit_start.py"], env: inside };
}
