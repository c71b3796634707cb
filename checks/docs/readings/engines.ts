import { expect } from "vitest";
import type { Reading } from "../reader.js";
import { bracket, fileOf } from "./designs.js";

/** The pages on the other engines, and on milling. */
export const ENGINES: Record<string, Reading> = {
  async "packages/cad-brlcad/README.md"(reader) {
    await reader.node(reader.example("cad/brlcad.ts"));
    expect(reader.read("washer.asc")).toContain("A {4.2 0 0}");
  },

  async "docs/cam.md"(reader) {
    reader.example("cam/clamp-plate.yaml");
    expect(await reader.node(reader.example("cam/mill.ts"))).toBe("true true []\n");
    expect(reader.read("clamp-plate.ngc")).toContain("STOCK 130 X 90 X 12");

    reader.save("bracket.step", await fileOf(bracket, "step"));
    reader.save("job.yaml", "tools: [drill-6]\norigin: design\n");
    const drilling = "G21 G90 G54,T1 M6,G43 H1,S3000 M3,G0 Z20,X20 Y15,G1 Z-2 F200,G0 Z20,M5,M2,";
    reader.save("other.ngc", drilling.replaceAll(",", "\n"));

    await reader.shell();
  },
};

/** The pages that need FreeCAD. */
export const WITH_FREECAD: Record<string, Reading> = {
  async "packages/cad-freecad/README.md"(reader) {
    expect(JSON.parse(await reader.node(reader.example("cad/freecad.ts"))).bodies).toMatchObject([
      { volume: expect.closeTo(8 * (2400 - 25 * Math.PI), 2) },
    ]);
  },
};
