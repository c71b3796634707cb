import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildDesign } from "@datumkit/cad";
import { expect, test } from "vitest";
import { scratch } from "../../test/plain.js";
import { freecad } from "../engine/engine.js";
import { locateFreecad } from "./locate.js";

function installed(...paths: string[]): string {
  const root = realpathSync(scratch());
  for (const path of paths) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), "");
  }
  return root;
}

test("finds the newest FreeCAD where Windows and macOS keep it", () => {
  const root = installed(
    "FreeCAD 0.21/bin/FreeCADCmd.exe",
    "FreeCAD 1.10/bin/freecadcmd.exe",
    "FreeCAD 1.9/bin/freecadcmd.exe",
    "Applications/FreeCAD.app/Contents/Resources/bin/freecadcmd",
  );
  expect(locateFreecad(undefined, { ProgramFiles: root }, "win32")).toBe(
    join(root, "FreeCAD 1.10/bin/freecadcmd.exe"),
  );
  expect(locateFreecad(undefined, { HOME: root }, "darwin")).toContain("FreeCAD.app");
});

test("says what is missing, and what to do about it (19)", async () => {
  expect(() => locateFreecad(undefined, {}, "win32")).toThrow(
    expect.objectContaining({ code: "config", hint: expect.stringContaining("Install FreeCAD") }),
  );
  expect(() => locateFreecad(undefined, { DATUMKIT_FREECAD: "nowhere" })).toThrow(
    "no FreeCAD at nowhere",
  );
  const engine = freecad({ path: join(installed("freecadcmd"), "freecadcmd"), sandbox: false });
  await expect(
    buildDesign({ name: "a", features: [{ id: "a", op: "sphere", diameter: 1 }] }, { engine }),
  ).rejects.toThrow("did not start");
});
