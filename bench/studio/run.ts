// Times a parameter change on the enclosure, from the slider's event to the page, beside the engine's
// own rebuild and meshing of the same values. Usage: node studio/run.ts [rounds]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { planDesign } from "@datumkit/cad";
import { norm, sizeOf, unionOf } from "@datumkit/cad/engine";
import { readDesignFile } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { launchChromium } from "../../packages/studio/test/chromium.ts";
import { median, row } from "../table.ts";

const ROOT = join(import.meta.dirname, "../..");
const ROUNDS = Number(process.argv[2] ?? 21);
const WARM_UP = 5;
const LIMIT = 1.5;
const PARTS = {
  "Screw enclosure": "screw-enclosure.yaml",
  "Snap enclosure": "snap-enclosure.json",
};

/** Runs in the page. It moves the slider, and lets go once the part has been drawn. */
async function change(slider: HTMLInputElement, value: number) {
  const viewer = document.querySelector("datumkit-viewer") as HTMLElement;
  const rendered = () =>
    new Promise<number>((resolve) =>
      viewer.addEventListener("datumkit-render", () => resolve(performance.now()), { once: true }),
    );
  const start = performance.now();
  slider.value = String(value);
  slider.dispatchEvent(new Event("input"));
  const drawn = (await rendered()) - start;
  // Reading a pixel waits until the frame has been rasterised.
  const gl = viewer.shadowRoot?.querySelector("canvas")?.getContext("webgl2");
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const released = performance.now();
  slider.dispatchEvent(new Event("pointerup"));
  return { drawn, rasterised: released - start, checked: (await rendered()) - released };
}

const engine = occt();

/** The engine alone, at the viewer's fineness. */
async function engineTime(design: unknown, length: number): Promise<number> {
  const plan = await planDesign(design, { parameters: { length } });
  const start = performance.now();
  const part = await engine.build(plan.steps, { plan });
  const bounds = unionOf(part.bodies.map(({ measurements }) => measurements.bbox));
  await part.mesh({ tolerance: norm(sizeOf(bounds)) / 3000, angle: 30 });
  return performance.now() - start;
}

const dir = await mkdtemp(join(tmpdir(), "datumkit-bench-"));
const studio = spawn(process.execPath, [join(ROOT, "packages/cli/bin/datumkit.js"), "studio"], {
  cwd: dir,
  env: { DATUMKIT_HOME: join(dir, ".home") },
});
const browser = await launchChromium();
try {
  const [line] = await once(createInterface(studio.stdout), "line");
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(JSON.parse(line).url);
  row("Part", "Engine, ms", "Drawn, ms", "Ratio", "Rasterised, ms", "Ratio", "Checked after, ms");
  for (const [title, file] of Object.entries(PARTS)) {
    const { design } = await readDesignFile(join(ROOT, "examples/parts", file));
    await page.getByRole("button", { name: "Open a design" }).click();
    await page.getByRole("dialog").getByRole("button", { name: title }).click();
    await page.getByRole("application", { name: file.replace(/\..*/, "") }).waitFor();
    const slider = page.getByRole("slider", { name: "length" });
    const first = Number(await slider.inputValue());
    const rounds: Record<"alone" | "drawn" | "rasterised" | "checked", number>[] = [];
    for (let round = 1; round <= WARM_UP + ROUNDS; round++) {
      // No value comes twice, so neither side answers from a cache. The page first falls idle.
      await page.waitForTimeout(700);
      const alone = await engineTime(design, first + round);
      const times = { alone, ...(await slider.evaluate(change, first + round)) };
      if (round > WARM_UP) rounds.push(times);
    }
    const [alone = 0, drawn = 0, rasterised = 0, checked = 0] = (
      ["alone", "drawn", "rasterised", "checked"] as const
    ).map((key) => median(rounds.map((times) => times[key])));
    const ratio = (time: number) => (time / alone).toFixed(2);
    row(title, alone, drawn, ratio(drawn), rasterised, ratio(rasterised), checked);
    if (drawn > LIMIT * alone) process.exitCode = 1;
  }
} finally {
  studio.kill();
  await Promise.all([once(studio, "close"), browser.close(), engine.close()]);
  await rm(dir, { recursive: true, force: true });
}
