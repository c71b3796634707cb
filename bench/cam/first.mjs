// Prints the milliseconds that a new process takes to load CAM and post a part that is built.
import { readFileSync } from "node:fs";
import { buildDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";

const engine = occt();
const built = await buildDesign(JSON.parse(readFileSync(process.argv[2], "utf8")), { engine });
const start = performance.now();
const { generateProgram } = await import("@datumkit/cam");
await generateProgram(built);
console.log(performance.now() - start);
await engine.close();
