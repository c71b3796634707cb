// Times every feature through every interface. Usage: node all/run.ts [FEATURE…] [INTERFACE…] [--usual]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { row } from "../table.ts";
import { features } from "./features.ts";
import { type InterfaceName, interfaces } from "./interfaces.ts";
import { measure } from "./measure.ts";
import type { Usage } from "./usage.ts";

const { values, positionals } = parseArgs({
  options: { usual: { type: "boolean" } },
  allowPositionals: true,
});
const names = Object.keys({ ...features, ...interfaces });
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${names.join(", ")}.`);

/** The entries that were asked for, or all of them if none was. */
function chosen<Value>(table: Record<string, Value>): [string, Value][] {
  const asked = Object.entries(table).filter(([name]) => positionals.includes(name));
  return asked.length > 0 ? asked : Object.entries(table);
}

const cellsOf = (usage?: Usage) =>
  usage ? [usage.seconds.toFixed(3), usage.cpuSeconds.toFixed(2), usage.megabytes] : ["", "", ""];

const HEADINGS = [
  ...["Feature, at its usual size", "Through", "s", "CPU s", "MB", "Over library, s"],
  ...["Tenfold: s", "CPU s", "MB", "Over library, s", "Growth"],
];
console.log(`${cpus().length} × ${cpus()[0]?.model}.\n`);
row(...HEADINGS);
row(...HEADINGS.map(() => "---"));
for (const [name, feature] of chosen(features)) {
  const needed = feature.engine && `DATUMKIT_${feature.engine.toUpperCase()}`;
  if (needed && !process.env[needed]) {
    console.error(`Leaving out ${name}, which needs ${needed}.`);
    continue;
  }
  let title = `\`${name}\`: ${feature.usual}`;
  let library: Usage[] = [];
  for (const [way] of chosen(interfaces)) {
    const usages = await measure(feature, way as InterfaceName, values.usual ? [1] : [1, 10]).catch(
      (error) => {
        console.error(`${name} failed through ${way}. ${error.message}`);
        process.exitCode = 1;
        return [];
      },
    );
    const [usual, tenfold] = usages;
    if (!usual) continue;
    const over = (size: number) => {
      const [own, base] = [usages[size], library[size]];
      return own && base ? (own.seconds - base.seconds).toFixed(3) : "";
    };
    const growth = tenfold ? (tenfold.seconds / usual.seconds).toFixed(1) : "";
    row(title, way, ...cellsOf(usual), over(0), ...cellsOf(tenfold), over(1), growth);
    if (way === "library") library = usages;
    title = "";
  }
}
