import { show } from "@datumkit/cad/engine";
import { escapeXml, imageOf } from "@datumkit/cad/toolkit";
import { showTime } from "../gcode/clock.js";
import { usesLengths } from "../post/post.js";
import type { Checked } from "../program.js";
import { colourOf } from "./picture.js";
import { describeProgram, showSize } from "./summary.js";

const STYLE = `body{font:14px/1.4 system-ui,sans-serif;color:#1c2128;max-width:60em;margin:2em auto;padding:0 1em}
h1{margin:0}h2{font-size:1.1em;margin:1.4em 0 .4em}table{border-collapse:collapse;width:100%}
th,td{border-bottom:1px solid #d0d5dc;padding:.25em .8em .25em 0;text-align:left;vertical-align:top}
header{display:flex;flex-wrap:wrap;gap:1em;align-items:center}header>*{flex:1 1 24em;min-width:0}code{overflow-wrap:anywhere}`;

const cells = (tag: string, values: readonly unknown[]) =>
  values.map((value) => `<${tag}>${escapeXml(String(value))}</${tag}>`).join("");
const list = (items: readonly string[]) => `<ul>${cells("li", items)}</ul>`;

function notesOf({ setup, cleared, simulation }: Checked): string[] {
  const below = setup.stock.min[2] - setup.origin[2] - simulation.stats.bounds.min[2];
  const tabs = cleared.profile?.tabs.length ?? 0;
  return [
    "Feeds and speeds are starting values. Try the first part with care.",
    "Clamps and vices are not simulated. Keep them clear of every move in the picture.",
    usesLengths(setup)
      ? "Measure each tool into the length offset of its number."
      : "Set Z zero again for each tool, from a face that is not cut away.",
    "Each tool must stand out at least as far as the table says.",
    ...(setup.job.after.length > 0
      ? ["The stock is the part from the earlier set-ups, with its frame and tabs removed."]
      : []),
    ...(below > 0 ? [`Tools go ${show(below)} mm below the stock. Put a spoilboard there.`] : []),
    ...(tabs > 0 ? [`${tabs} tabs hold the part. Cut them off afterwards.`] : []),
  ];
}

/** A page for the person at the machine.  */
export function setupSheet(program: Checked, png: Uint8Array): string {
  const { setup, tools, operations } = describeProgram(program);
  const { stats, resolution } = program.simulation;
  const name = escapeXml(program.setup.built.plan.design.name);
  const facts = [
    ["Stock", `${showSize(setup.stock.size)}, ${setup.material}`],
    [
      "Stock's top front left corner",
      show([...setup.stock.min.slice(0, 2), ...setup.stock.max.slice(2)]),
    ],
    ["Work offset", setup.workOffset],
    ["Facing up", `The design's ${setup.top.toUpperCase()}`],
    ["Part", `${show(setup.part.min)} to ${show(setup.part.max)}`],
    ["Machine", `${setup.machine}, ${setup.post}`],
    [
      "Program",
      `${stats.lines} lines in ${program.setup.job.units}, about ${showTime(stats.seconds)}`,
    ],
  ];
  const toolRows = tools.map(
    ({ number, id, diameter, flutes, fluteLength, stickout, holderDiameter, substrate }) =>
      `<tr><td><span style="color:${colourOf(number)}">■</span> T${number}</td>${cells("td", [id, show(diameter), `${flutes} × ${show(fluteLength)}`, show(stickout), show(holderDiameter), substrate])}</tr>`,
  );
  const operationRows = operations.map(
    ({ id, tool, rpm, feed, plunge, coolant }) =>
      `<tr>${cells("td", [id, `T${tool}`, rpm, feed, plunge, coolant])}</tr>`,
  );
  const open = program.diagnostics
    .filter(({ severity }) => severity !== "info")
    .map(({ message }) => message);
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>${name}: set-up sheet</title><style>${STYLE}</style>
<h1>${name}</h1>
<p>Set-up sheet${program.revision ? ` for revision ${program.revision}` : ""}. Places are in work coordinates, lengths in millimetres, and feeds in mm/min.</p>
<header><table>${facts.map(([label, text]) => `<tr>${cells("th", [label])}${cells("td", [text])}</tr>`).join("")}</table>
<img alt="The toolpaths on the part" src="data:image/png;base64,${imageOf({ png }).data}"></header>
<h2>Tools</h2>
<table><tr>${cells("th", ["Number", "Tool", "Diameter", "Flutes", "Stick-out", "Holder", "Made of"])}</tr>${toolRows.join("")}</table>
<h2>Operations</h2>
<table><tr>${cells("th", ["Operation", "Tool", "rpm", "Feed", "Plunge", "Coolant"])}</tr>${operationRows.join("")}</table>
<h2>Before you start</h2>${list(notesOf(program))}
<h2>Simulation</h2>
<p>No gouge over ${resolution.gouge} mm, and no collision on a grid of ${resolution.cell} mm. ${open.length > 0 ? "Still to be dealt with:" : "No stock is left on the part."}</p>${list(open)}
<p>The program's SHA-256 is <code>${program.hash}</code>.</p>
</html>
`;
}
