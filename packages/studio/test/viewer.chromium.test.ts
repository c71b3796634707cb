import { spawn } from "node:child_process";
import { once } from "node:events";

import { join } from "node:path";
import { sceneOf } from "@datumkit/cad/scene";
import { occt } from "@datumkit/cad-occt";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { Point } from "../src/viewer/index.js";
import { launchChromium } from "./chromium.js";
import { openViewer } from "./viewer-page.js";
import { BLOCK, blockWith, built } from "./viewer-parts.js";

const engine = occt();
const sceneFor = async (design: object, options?: Parameters<typeof sceneOf>[1]) =>
  sceneOf(await built(design, engine), options);
let browser: Browser;
let block: Uint8Array;

beforeAll(async () => {
  [browser, block] = await Promise.all([launchChromium(), sceneFor(BLOCK, { revision: 3 })]);
});
afterAll(() => Promise.all([browser.close(), engine.close()]));

/** The block in the viewer. Whatever a test then does, nothing may throw or break the page's policy. */
async function openBlock(options?: Parameters<typeof openViewer>[1]) {
  const opened = await openViewer(browser, options);
  onTestFinished(async () => {
    await using ended = opened;
    expect([...ended.errors, ...(await ended.details("violation"))]).toEqual([]);
  });
  await opened.show(block);
  return { ...opened, last: async (type: string) => (await opened.details(type)).at(-1) };
}

/** The colour of a captured picture at a point of the part. */
function colorAt(page: Page, point: Point) {
  return page.evaluate(async (at) => {
    const picture = await createImageBitmap(await viewer.capture());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context?.drawImage(picture, 0, 0);
    const { x, y } = viewer.project(at);
    const [red = 0, green = 0, blue = 0] = context?.getImageData(x, y, 1, 1).data ?? [];
    return { red, green, blue };
  }, point);
}

const frames = (page: Page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
const near = (value: number) => expect.closeTo(value, 6);

test("a click picks the face or edge that is seen, and a drag picks nothing", async () => {
  const { page, click, last, details, pixelOf } = await openBlock();
  await click([30, 8, 10]);
  expect(await last("pick")).toMatchObject({
    kind: "face",
    name: "block",
    revision: 3,
    body: "main",
    label: "Flat face of base (top)",
  });
  await click([48, 20, 10]);
  expect(await last("pick")).toMatchObject({ kind: "edge", feature: "pair" });
  expect(await last("hover")).toMatchObject({ kind: "edge", label: "Circular edge Ø6 of pair" });
  await click([30, 40, 0]);
  expect(await last("pick")).toMatchObject({ kind: "face", label: "Flat face of base (top)" });
  await page.mouse.click(780, 300);
  expect(await last("pick")).toBeNull();

  await page.mouse.move(400, 280);
  await page.mouse.down();
  await page.mouse.move(470, 300, { steps: 3 });
  await page.mouse.up();
  expect(await details("pick")).toHaveLength(4);
  const [foot, head] = [await pixelOf([0, 0, 0]), await pixelOf([0, 0, 10])];
  expect(head.x).toBeCloseTo(foot.x, 3);
  expect(head.y).toBeLessThan(foot.y);
});

test("measurements snap, and are exact", async () => {
  const { page, click, last } = await openBlock();
  await page.getByRole("button", { name: "Measure" }).click();
  const between = async (...points: Point[]) => {
    for (const point of points) await click(point);
    return last("measure");
  };
  expect(await between([18, 20, 10])).toMatchObject({ diameter: 6, length: near(6 * Math.PI) });
  expect(await between([48, 20, 10])).toMatchObject({ distance: near(30), isExact: true });
  await page.getByRole("definition").getByText("30 mm").first().waitFor();
  expect(await between([0.2, 0, 0.2], [59.8, 40, 9.8])).toMatchObject({
    distance: near(Math.hypot(60, 40, 10)),
  });
  expect(await between([30, 8, 10], [20, 0, 0])).toMatchObject({ distance: near(10) });
  expect(await between([30, 8, 10], [60, 12, 5])).toMatchObject({ angle: near(90) });
  const wall: Point = [15 - 3 * Math.SQRT1_2, 20 + 3 * Math.SQRT1_2, 8];
  expect(await between(wall, [60, 12, 5])).toMatchObject({ distance: near(45) });
  expect(await between([20, 0, 0], [60, 12, 10])).toMatchObject({
    distance: near(10),
    angle: near(90),
  });
});

test("a section is capped, leaves holes open, and hides what is behind its cap", async () => {
  const { page, click, last, details } = await openBlock();
  await page.evaluate(() => {
    Object.assign(viewer, { section: { axis: "z", at: 5 }, layers: { grid: false } });
    viewer.view("top");
  });
  const [cap, hole] = [await colorAt(page, [30, 20, 5]), await colorAt(page, [15, 20, 5])];
  expect(hole).toEqual({ red: 0xee, green: 0xf1, blue: 0xf5 });
  expect(cap.red).toBeLessThan(170);
  await click([30, 20, 5]);
  expect(await details("pick")).toEqual([]);
  await page.getByRole("button", { name: "Cut across Y" }).click();
  await page.evaluate(() => viewer.view("front"));
  await click([15, 23, 5]);
  expect(await last("pick")).toMatchObject({
    label: expect.stringContaining("Cylinder Ø6 of bore"),
  });
});

test("changes, toolpaths, highlights and failed checks are drawn where they are", async () => {
  const { page, show, pixelOf } = await openBlock();
  const after = blockWith(
    { id: "boss", op: "box", size: [8, 6, 5], at: [26, 30, 10] },
    { id: "notch", op: "box", size: [10, 7, 4], at: [0, 0, 6], mode: "cut" },
  );
  const requirements = [{ check: "holes", diameter: 6, count: 3 }];
  const points = [-0.1, 0, 0.1].flatMap((offset) => [30, 8 + offset, 11, 55, 8 + offset, 11]);
  const toolpaths = [{ kind: "cut" as const, points }];
  await show(
    await sceneFor({ ...after, requirements }, { before: await built(BLOCK, engine), toolpaths }),
  );
  await page.evaluate(() => viewer.view("top"));
  const leadOf = async (name: "red" | "green" | "blue", point: Point) => {
    const { [name]: own, ...others } = await colorAt(page, point);
    return own - Math.max(...Object.values<number>(others));
  };
  expect(await leadOf("green", [30, 33, 15])).toBeGreaterThan(30);
  expect(await leadOf("red", [5, 3, 6])).toBeGreaterThan(30);
  expect(await leadOf("blue", [40, 8, 11])).toBeGreaterThan(30);
  expect(await leadOf("red", [45, 20, 10])).toBeGreaterThan(100);
  expect(Math.abs(await leadOf("red", [30, 15, 10]))).toBeLessThan(20);
  await page.evaluate(() =>
    Object.assign(viewer, { highlight: ["base"], layers: { changes: false } }),
  );
  expect(await leadOf("blue", [30, 15, 10])).toBeLessThan(-30);
  expect(await leadOf("blue", [30, 33, 15])).toBeGreaterThan(0);

  const { x, y } = await pixelOf([45, 20, 10]);
  await page.mouse.click(x, y - 28);
  await page.getByText(/^Expected 3/).waitFor();
});

test("the camera stays for a new revision, and is fitted for another design", async () => {
  const { page, show, pixelOf } = await openBlock();
  await page.mouse.move(300, 200);
  await page.keyboard.press("Tab");
  for (const key of ["ArrowLeft", "+", "Shift+ArrowUp"]) await page.keyboard.press(key);
  const before = await pixelOf([60, 40, 0]);
  await show(await sceneFor({ ...BLOCK, parameters: { height: 30 } }));
  expect(await pixelOf([60, 40, 0])).toEqual(before);
  await show(await sceneFor({ ...BLOCK, name: "other" }));
  expect(await pixelOf([30, 20, 5])).toEqual({
    x: expect.closeTo(400, 2),
    y: expect.closeTo(280, 2),
  });
  await page.setViewportSize({ width: 300, height: 500 });
  for (const corner of [
    [0, 0, 0],
    [60, 40, 0],
    [60, 0, 0],
    [0, 40, 0],
  ] as Point[])
    expect(Math.abs((await pixelOf(corner)).x - 150)).toBeLessThan(150);
});

test("the keyboard reaches every face, their edges and a measurement", async () => {
  const { page, details, last } = await openBlock();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab");
  for (let face = 0; face < 8; face++) await press("n", "Enter");
  expect(await details("pick")).toMatchObject(
    Array.from({ length: 8 }, (_, index) => ({ kind: "face", index })),
  );
  await press("e", "Enter");
  expect(await last("pick")).toMatchObject({ kind: "edge" });
  await page
    .getByRole("status")
    .getByText(/^Selected: /)
    .waitFor();
  await press("Escape");
  expect(await last("pick")).toBeNull();
  await press("m", "5", "Enter", "6", "Enter");
  expect(await last("measure")).toMatchObject({ distance: near(10) });
});

test("it draws only when something changes, and gives back what it held", async () => {
  const { page, show } = await openBlock();
  const counts = await page.evaluateHandle(() => {
    const seen = { clear: 0, createBuffer: 0, deleteBuffer: 0, linkProgram: 0 };
    const { prototype } = WebGL2RenderingContext;
    for (const name of Object.keys(seen) as (keyof typeof seen)[]) {
      const apply = (...[call, context, values]: Parameters<typeof Reflect.apply>) => {
        seen[name]++;
        return Reflect.apply(call, context, values);
      };
      Reflect.set(prototype, name, new Proxy(prototype[name], { apply }));
    }
    return seen;
  });
  await frames(page);
  await frames(page);
  expect(await counts.jsonValue()).toMatchObject({ clear: 0 });
  for (let round = 0; round < 4; round++) await show(block);
  const { createBuffer, deleteBuffer, linkProgram } = await counts.jsonValue();
  expect(createBuffer).toBeGreaterThan(0);
  expect({ deleteBuffer, linkProgram }).toEqual({ deleteBuffer: createBuffer, linkProgram: 0 });

  const before = await colorAt(page, [30, 8, 10]);
  const isLost = await page.evaluate(() => {
    const context = viewer.shadowRoot?.querySelector("canvas")?.getContext("webgl2");
    document.body.append(viewer);
    return context?.isContextLost();
  });
  expect(isLost).toBe(true);
  expect(await colorAt(page, [30, 8, 10])).toEqual(before);
});

test("the part comes back with a WebGL context that was lost", async () => {
  const { page, last } = await openBlock();
  const before = await colorAt(page, [30, 8, 10]);
  const control = await page.evaluateHandle(() =>
    viewer.shadowRoot
      ?.querySelector("canvas")
      ?.getContext("webgl2")
      ?.getExtension("WEBGL_lose_context"),
  );
  await control.evaluate((extension) => extension?.loseContext());
  await page.getByRole("alert").waitFor();
  expect(await last("error")).toMatchObject({ code: "context-lost" });
  await control.evaluate((extension) => extension?.restoreContext());
  await page.getByRole("application").waitFor();
  expect(await colorAt(page, [30, 8, 10])).toEqual(before);
});

test("it follows the page's language and theme, and names stay text", async () => {
  const { page, show, click } = await openBlock({ colorScheme: "dark" });
  const markup = "<img src=x onerror=alert(1)>";
  await show(
    await sceneFor(
      blockWith({ id: markup, op: "cylinder", diameter: 7.5, height: 9, at: [30, 10, 9] }),
    ),
  );
  await page.evaluate(() => Object.assign(document.documentElement, { lang: "de-AT" }));
  await page.getByRole("application", { name: "3D-Ansicht von block" }).waitFor();
  await click([32.65, 7.35, 14]);
  await page.getByText(`Ausgewählt: Zylinder Ø7,5 von ${markup}`).waitFor();
  expect(await page.locator("img").count()).toBe(0);
  await page.evaluate(() =>
    Object.assign(viewer, { messages: { fit: "Ajuster" }, layers: { grid: false } }),
  );
  await page.getByRole("button", { name: "Ajuster" }).waitFor();
  expect((await colorAt(page, [-6, -6, 0])).red).toBeLessThan(60);
  await page.evaluate(() => viewer.setAttribute("theme", "light"));
  expect((await colorAt(page, [-6, -6, 0])).red).toBeGreaterThan(200);
});

test("it says why it shows nothing", async () => {
  const { page, show, last } = await openBlock();
  await show(block.subarray(0, 500));
  await page.getByText("This scene is damaged or cut short.").waitFor();
  expect(await last("error")).toMatchObject({ code: "bad-scene" });
  await page.evaluate(() => viewer.setAttribute("src", "/missing"));
  await page.getByText("The server answered 404.").waitFor();

  await using plain = await launchChromium(["--disable-3d-apis"]);
  await using without = await openViewer(plain);
  await without.page.getByRole("alert").getByText("needs WebGL 2").waitFor();
  expect(await without.details("error")).toMatchObject([{ code: "no-webgl" }]);
  await expect(without.page.evaluate(() => viewer.capture())).rejects.toThrow("nothing to capture");
});

test("the manual's example gives the selector of a click", async () => {
  const cwd = join(import.meta.dirname, "../../../examples/viewer");

  const server = spawn(process.execPath, ["serve.ts"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void server.kill());
  await using page = await browser.newPage();
  await page.goto(`${await once(server.stdout, "data")}`.trim());
  await page.getByRole("application").waitFor();
  const { x, y } = await page.evaluate(
    () => document.querySelector("datumkit-viewer")?.project([20, -15, 10]) ?? { x: 0, y: 0 },
  );
  await page.mouse.click(x, y);
  await page.getByText('{"of":["disc"],"role":"top","count":1}').waitFor();
});
