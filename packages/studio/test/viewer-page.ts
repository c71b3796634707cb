import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser, BrowserContextOptions } from "playwright-core";
import type { DatumkitViewer, Point } from "../src/viewer/index.js";

declare global {
  /** The page's one viewer. */
  const viewer: DatumkitViewer;
  /** Every event that it has sent, and every breach of the page's policy. */
  const heard: { type: string; detail: unknown }[];
}

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; require-trusted-types-for 'script'";

const FILES: Record<string, [type: string, content: string | Uint8Array]> = {
  "/": [
    "text/html",
    `<!doctype html><html lang="en"><title>Viewer</title><link rel="stylesheet" href="page.css">
     <script src="listen.js"></script><script type="module" src="viewer.js"></script>
     <main><datumkit-viewer id="viewer"></datumkit-viewer></main>`,
  ],
  "/page.css": ["text/css", "body { margin: 0 } datumkit-viewer { height: 100vh }"],
  "/listen.js": [
    "text/javascript",
    `const heard = [];
     for (const type of ["pick", "hover", "measure", "render", "error"])
       addEventListener("datumkit-" + type, ({ detail }) => heard.push({ type, detail }));
     addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
       heard.push({ type: "violation", detail: violatedDirective }));`,
  ],
  "/viewer.js": ["text/javascript", readFileSync(new URL("../dist/viewer.js", import.meta.url))],
};

/** Opens the built viewer on a page of its own, under a strict Content-Security-Policy. */
export async function openViewer(browser: Browser, options: BrowserContextOptions = {}) {
  const files = new Map(Object.entries(FILES));
  const server = createServer(({ url = "" }, response) => {
    const [type = "text/plain", content] = files.get(url) ?? [];
    const headers = { "content-type": type, "content-security-policy": POLICY };
    response.writeHead(content ? 200 : 404, headers).end(content);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await browser.newPage({ viewport: { width: 800, height: 560 }, ...options });
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const details = (wanted: string) =>
    page.evaluate(
      (type) => heard.filter((one) => one.type === type).map(({ detail }) => detail),
      wanted,
    );
  const pixelOf = (point: Point) => page.evaluate((at) => viewer.project(at), point);
  return {
    page,
    errors,
    details,
    pixelOf,
    /** Loads a scene through `src`, and waits until it is drawn or refused. */
    async show(scene: Uint8Array) {
      const path = `/scene-${files.size}`;
      files.set(path, ["application/octet-stream", scene]);
      await page.evaluate(
        (source) =>
          new Promise<void>((resolve) => {
            for (const type of ["datumkit-render", "datumkit-error"])
              viewer.addEventListener(type, () => resolve(), { once: true });
            viewer.setAttribute("src", source);
          }),
        path,
      );
    },
    async click(point: Point) {
      const { x, y } = await pixelOf(point);
      await page.mouse.click(x, y);
    },
    async [Symbol.asyncDispose]() {
      await page.close();
      server.close().closeAllConnections();
    },
  };
}
