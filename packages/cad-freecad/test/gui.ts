import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { sleep } from "@datumkit/core";
import { installAddOn } from "../src/index.js";

/** FreeCAD's real GUI on a display of its own, for a new user who has installed the add-on and opens some files. */
export async function startGui(program: string, files: string[]) {
  const user = mkdtempSync(join(tmpdir(), "datumkit-gui-"));
  const [home, env] = [join(user, "datumkit"), { PATH: process.env.PATH, HOME: user }];
  await installAddOn({ path: program, home, env });
  const display = spawn("Xvfb", ["-displayfd", "3", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [number] = await once(display.stdio[3] as Readable, "data");
  const DISPLAY = `:${String(number).trim()}`;
  const gui = spawn(join(dirname(program), "freecad"), files, {
    env: { ...env, DISPLAY, LC_ALL: "C.UTF-8" },
    stdio: "ignore",
  });
  const folder = join(home, "freecad");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  while (!readdirSync(folder).some((name) => name.endsWith(".json")) && gui.exitCode === null)
    await sleep(200);
  return {
    home,
    DISPLAY,
    entry: join(folder, `${gui.pid}.json`),
    async stop() {
      for (const child of [gui, display])
        if (child.kill(child === gui ? "SIGKILL" : "SIGTERM")) await once(child, "exit");
      rmSync(user, { recursive: true, force: true });
    },
  };
}
