import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import type { ScriptedReply } from "@datumkit/core/testing";
import { scriptedStream } from "@datumkit/providers/testing";
import { createClient } from "@datumkit/server/client";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { Folder } from "../../../cli/test/harness.js";
import type { DatumkitViewer } from "../../src/viewer/index.js";
import { launchChromium } from "../chromium.js";

/** Long enough for a loaded machine. Nothing here waits it out unless it fails. */
export const PATIENCE = { timeout: 60_000 };

vi.setConfig({ testTimeout: 300_000 });

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A server on loopback that lasts for the test. It gives its origin. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A reply that may think first, and may stop after its text until `rest` gives more. */
export interface Reply extends ScriptedReply {
  reasoning?: string;
  rest?: Promise<string>;
}

/** A model that gives the replies in order, and the settings that name it. */
export async function scriptModel(replies: Reply[]) {
  const requests: { messages: { role: string; content: unknown }[]; key?: string }[] = [];
  const url = await serve(async (request, response) => {
    if (request.method !== "POST") return void response.writeHead(404).end();
    const body = (await json(request)) as (typeof requests)[number];
    const step = requests.push({ ...body, key: request.headers.authorization });
    const { reasoning, rest, ...reply } = replies[step - 1] ?? { text: "The script has ended." };
    const chunk = (delta: object) =>
      `data: ${JSON.stringify({ choices: [{ index: 0, delta }] })}\n\n`;
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(chunk({ reasoning_content: reasoning }) + chunk({ content: reply.text }));
    response.end(scriptedStream("chat", { ...reply, text: await rest }, step));
  });
  return { url, requests, env: { LLM_BASE_URL: url, LLM_MODEL: "scripted" } };
}

/** Starts the real command in a folder. */
export async function startStudio(folder: Folder, env?: Record<string, string>, port = "0") {
  const child = folder.start(["studio", "--port", port], env);
  const [line] = await once(createInterface(child.stdout), "line");
  const { url, token } = JSON.parse(line) as { url: string; token: string };
  const { origin } = new URL(url);
  return { child, url, token, origin, api: createClient({ url: origin, token }) };
}

/** A page that fails its test if a script throws, or if the page's policy has to block something. */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  const viewport = { width: 1200, height: 720 };
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE.timeout);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (/Content.Security.Policy|Trusted/i.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** The studio of an empty project, open in a page. */
export async function openStudio(env?: Record<string, string>, options?: BrowserContextOptions) {
  const folder = new Folder();
  const [studio, page] = await Promise.all([startStudio(folder, env), newPage(options)]);
  await page.goto(studio.url);
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const tab = (name: string) => page.getByRole("tab", { name }).click();
  async function say(message: string) {
    await page.getByLabel("Message", { exact: true }).fill(message);
    await page.keyboard.press("Enter");
    await page.getByRole("log").getByText(message).waitFor();
  }
  const create = (design: Record<string, unknown>) =>
    studio.api.call("POST /api/projects/:projectId/designs", { projectId: "default", design });
  return { ...studio, folder, page, button, tab, say, create };
}

/** Waits until the status bar gives this volume, in mm³. */
export function volumeShown(page: Page, volume: number): Promise<void> {
  const figure = volume.toLocaleString("en", { maximumFractionDigits: 1 });
  return page.locator(".status-bar").getByText(`${figure} mm³`).waitFor();
}

/** Clicks a point of the part. */
export async function clickOnPart(page: Page, point: [number, number, number]): Promise<void> {
  const { x, y } = await page
    .locator("datumkit-viewer")
    .evaluate((viewer, at) => (viewer as DatumkitViewer).project(at), point);
  await page.mouse.click(x, y);
}

/** Drops or pastes files on an element. */
export async function hand(
  target: Locator,
  how: "drop" | "paste",
  files: Record<string, string | Uint8Array>,
): Promise<void> {
  const listed = Object.entries(files).map(([name, data]) => ({
    name,
    bytes: [...Buffer.from(data)],
  }));
  await target.evaluate(
    (element, given) => {
      const data = new DataTransfer();
      for (const { name, bytes } of given.listed)
        data.items.add(new File([Uint8Array.from(bytes)], name));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(
        new (given.how === "drop" ? DragEvent : ClipboardEvent)(given.how, options),
      );
    },
    { how, listed },
  );
}

/** The file that a click downloads. */
export async function downloadOf(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** A plate whose length is free, and whose thickness is required. */
export const plate = {
  name: "plate",
  parameters: { length: 60, thickness: 5 },
  features: [{ id: "slab", op: "box", size: ["length", 40, "thickness"] }],
  requirements: [{ check: "size", size: [null, 40, 5] }],
};
