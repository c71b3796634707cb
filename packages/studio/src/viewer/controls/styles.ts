import { PALETTES } from "../drawing/palette.js";

const { light, dark } = PALETTES;
const both = (name: "background" | "accent" | "text" | "failed" | "cut" | "rapid") =>
  `light-dark(${light[name]}, ${dark[name]})`;

/** The viewer's style sheet. */
export const styles = `
:host { display: block; position: relative; height: 400px; min-width: 0; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.frame {
  --accent: var(--datumkit-accent, ${both("accent")});
  --line: light-dark(#d3d9e2, #414a58);
  --muted: light-dark(#535e6e, #aab4c3);
  position: absolute; inset: 0; overflow: hidden; border-radius: inherit;
  container-type: size; color-scheme: light; accent-color: var(--accent);
  color: ${both("text")};
  background: linear-gradient(light-dark(#ffffff99, #ffffff0f), transparent 70%)
    var(--datumkit-background, ${both("background")});
  font-size: 13px; line-height: 1.4; font-family: var(--datumkit-font, system-ui, sans-serif);
}
.frame.dark { color-scheme: dark; }
.viewport, canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
.viewport { outline: none; user-select: none; -webkit-user-select: none; }
.viewport.over { cursor: pointer; }
.viewport.measuring { cursor: crosshair; }
.viewport:focus-visible::after {
  content: ""; position: absolute; inset: 0; border: 2px solid var(--accent); pointer-events: none;
}
.panels {
  position: absolute; inset: 10px 10px 84px; display: flex; gap: 6px; pointer-events: none;
  justify-content: space-between; align-items: flex-start;
}
.column { display: flex; flex-direction: column; gap: 6px; align-items: flex-start; flex: none; min-width: 0; max-width: 100%; max-height: 100%; }
.column.end { flex: 0 1 auto; align-items: flex-end; }
@container (max-width: 620px) {
  .panels { flex-direction: column; }
  .column { flex: 0 1 auto; min-height: 0; }
  .column.end { align-items: flex-start; }
}
.panel {
  pointer-events: auto; max-width: 100%; border: 1px solid var(--line); border-radius: 8px;
  background: light-dark(#ffffff, #2b313b); box-shadow: 0 1px 3px #0000001f;
}
.panel:empty, .notice:empty { position: absolute; opacity: 0; pointer-events: none; }
.bar { display: flex; flex: none; flex-wrap: wrap; align-items: center; gap: 2px; padding: 3px; }
:host([no-toolbar]) .bar { display: none; }
button, select, input { font: inherit; color: inherit; }
button, select { height: 28px; border: 0; border-radius: 5px; background: none; cursor: pointer; }
button { display: inline-flex; align-items: center; justify-content: center; min-width: 28px; padding: 0; font-weight: 600; }
select { padding: 0 4px; background: inherit; }
button:hover, select:hover { background: light-dark(#e9edf3, #39414e); }
button[aria-pressed=true] { color: var(--accent); background: color-mix(in srgb, var(--accent) 13%, transparent); }
:is(button, select, input):focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
svg { width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
input[type=range] { width: 104px; height: 24px; margin: 0 4px; }
input[type=number] { width: 66px; height: 26px; padding: 0 4px; border: 1px solid var(--line); border-radius: 5px; background: none; }
.card { padding: 7px 10px; max-width: min(290px, 100%); overflow-wrap: anywhere; }
.help { max-width: min(430px, 100%); overflow: auto; }
p, dl, dd { margin: 0; }
dl { display: grid; grid-template-columns: auto auto; gap: 1px 16px; font-variant-numeric: tabular-nums; }
p + dl:not(:empty), dl + p { margin-top: 5px; }
dt, .muted { color: var(--muted); }
dd { text-align: right; }
.key::before { content: ""; display: inline-block; width: 14px; margin-right: 7px; vertical-align: middle; }
.added::before { height: 10px; border-radius: 2px; background: ${light.added}; }
.removed::before { height: 10px; border-radius: 2px; background: ${light.removed}; }
.cut::before { border-top: 2px solid ${both("cut")}; }
.rapid::before { border-top: 2px dashed ${both("rapid")}; }
.marks { padding: 3px; overflow: auto; }
.marks button { width: 100%; justify-content: flex-start; gap: 7px; padding: 0 9px 0 5px; font-weight: 400; }
.marks b { min-width: 19px; border-radius: 10px; color: #fff; background: ${both("failed")}; font-size: 12px; line-height: 19px; }
.marks p { padding: 0 7px 5px; }
.marks [aria-expanded=false] + p { display: none; }
.status {
  position: absolute; bottom: 10px; left: 50%; translate: -50%; width: max-content;
  max-width: max(50%, 100% - 240px); padding: 3px 10px; pointer-events: none; overflow-wrap: anywhere;
}
.notice {
  position: absolute; inset: 0; display: grid; place-content: center; gap: 6px; padding: 24px;
  text-align: center; color: var(--muted);
}
.notice p { max-width: 46ch; }
@media (pointer: coarse) { button, select { height: 36px; min-width: 36px; } }
@media (forced-colors: active) { button[aria-pressed=true] { outline: 1px solid; } }
`;
