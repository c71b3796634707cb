// A user's program. It is compiled and run outside the checkout, against the installed packages.
import { readFileSync } from "node:fs";
import { buildDesign, type Design } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";

const design: Design = JSON.parse(readFileSync("flange.json", "utf8"));
const engine = occt();
const { ok, measurements } = await buildDesign(design, { engine });
await engine.close();

// @ts-expect-error The types are real ones, and not `any`.
const volume: string | undefined = measurements?.volume;
console.log(JSON.stringify({ ok, volume }));
