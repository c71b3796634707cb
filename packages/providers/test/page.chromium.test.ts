import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scriptedStream } from "../src/testing/index.js";
import { formats, providerOf, serve, sse } from "./harness.js";

// The page loads the built files as they are published, with no bundler to paper over anything.
const folders: Record<string, string> = {
  "@datumkit/providers": "../dist/",
  "@datumkit/core": "../node_modules/@datumkit/core/dist/",
  "eventsource-parser": "../node_modules/eventsource-parser/dist/",
};
const imports = Object.fromEntries(Object.keys(folders).map((name) => [name, `/${name}/index.js`]));
const page = `<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">
  import { createModel } from "@datumkit/providers";
  window.ask = async (options, abortAfterText) => {
    const controller = new AbortController();
    const request = { messages: [{ role: "user", content: "Hello" }], signal: controller.signal };
    const events = [];
    try {
      for await (const event of createModel(options).stream(request)) {
        events.push(event);
        if (abortAfterText) controller.abort();
      }
    } catch ({ code }) {
      events.push({ code });
    }
    return events;
  };
</script>`;

let browser: Browser;

beforeAll(async () => {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));
  const args = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  browser = await chromium.launch({ executablePath, args });
});

afterAll(() => browser.close());

async function askInPage(options: object, abortAfterText = false) {
  const site = await serve((response, { url = "" }) => {
    const [, name = "", file] = url.match(/^\/(.+)\/([\w-]+\.js)$/) ?? [];
    if (!file) return response.writeHead(200, { "content-type": "text/html" }).end(page);
    const source = readFileSync(new URL(folders[name] + file, import.meta.url));
    response.writeHead(200, { "content-type": "text/javascript" }).end(source);
  });
  const tab = await browser.newPage();
  await tab.goto(site.url);
  const given = JSON.stringify({ model: "any-id", apiKey: "key", ...options });
  return tab.evaluate(`ask(${given}, ${abortAfterText})`);
}

/** A model server on another origin than the page's. */
function serveAcrossOrigins(handle: Parameters<typeof serve>[0]) {
  return serve((response, request, body) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader(
      "access-control-allow-headers",
      request.headers["access-control-request-headers"] ?? "",
    );
    return request.method === "OPTIONS" ? response.end() : handle(response, request, body);
  });
}

test.each(formats)("a page streams the %s format", async (format) => {
  const call = { name: "box", input: { label: "Ø ✓" } };
  const body = scriptedStream(format, { text: "Hi", calls: [call] });
  const { url: baseUrl } = await serveAcrossOrigins((response) => response.end(body));
  expect(await askInPage({ provider: providerOf[format], baseUrl })).toMatchObject([
    { type: "text-delta", text: "Hi" },
    { type: "tool-call", ...call },
    { type: "finish", reason: "tool-calls" },
  ]);
});

test("a page gets text before the stream ends, and can abort", async () => {
  const { url: baseUrl } = await serveAcrossOrigins((response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(sse({ choices: [{ delta: { content: "Hi" } }] }));
  });
  expect(await askInPage({ provider: "vllm", baseUrl }, true)).toMatchObject([
    { text: "Hi" },
    { code: "aborted" },
  ]);
});

test("a page does not take the key along a redirect", async () => {
  const other = await serveAcrossOrigins((response) => response.end());
  const { url: baseUrl } = await serveAcrossOrigins((response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  expect(await askInPage({ provider: "anthropic", baseUrl })).toEqual([{ code: "config" }]);
  expect(other.requests).toEqual([]);
});
