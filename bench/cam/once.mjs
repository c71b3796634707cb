// A whole process that builds a design and posts its program.
import { readFileSync } from "node:fs";
import { occt } from "@datumkit/cad-occt";

const engine = occt({ preload: true });
const [{ buildDesign }, { generateProgram }] = await Promise.all([
  import("@datumkit/cad"),
  import("@datumkit/cam"),
]);
const built = await buildDesign(JSON.parse(readFileSync(process.argv[2], "utf8")), { engine });
console.log((await generateProgram(built)).gcode);
await engine.close();
