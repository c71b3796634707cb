import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { locateFreecad } from "../src/process/locate.js";

/** Each FreeCAD that the suites run on: the usual one, and those in DATUMKIT_FREECAD_OTHERS. */
export const INSTALLS = [
  locateFreecad(undefined),
  ...(process.env.DATUMKIT_FREECAD_OTHERS?.split(delimiter).filter(Boolean) ?? []),
];

/** The folder of the example designs. */
export const EXAMPLES = join(import.meta.dirname, "../../../examples/parts");

/** The one that has FreeCAD's sample files and a GUI that runs here, as conda-forge's does. */
export const WHOLE = INSTALLS.find((one) =>
  existsSync(join(one, "../../share/examples/PartDesignExample.FCStd")),
);
