import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { formats, hello, modelOf, outcomeOf, providerOf, serve, sse } from "../test/harness.js";
import { createCatalogue, testConnection } from "./index.js";
import { scriptedFetch, scriptedStream } from "./testing/index.js";

const apiKey = "sk-SECRET/4f9a+SECRET=";

function expectNoSecret(value: unknown): void {
  expect(inspect(value, { depth: null, showHidden: true, getters: true })).not.toContain("SECRET");
  expect(JSON.stringify(value)).not.toContain("SECRET");
}

describe.each(formats)("%s", (format) => {
  test("the key is sent in a header, and shows in no object or event", async () => {
    const fetch = scriptedFetch(format, [{ text: "Hi" }]);
    const model = modelOf(format, { apiKey, fetch });
    expectNoSecret([model, model.stream(hello), await outcomeOf(model)]);
    const { headers, ...rest } = fetch.requests[0] ?? {};
    expect(Object.values(headers ?? {}).join()).toContain(apiKey);
    expectNoSecret(rest);
  });

  test("a server that echoes the key gets it into no error", async () => {
    const message = `Bad key ${apiKey}, or ${encodeURIComponent(apiKey)}`;
    const replies = [
      Response.json({ error: { message } }, { status: 401 }),
      Response.json({ error: { message } }, { status: 503 }),
      new Response(`${"x".repeat(990)}${apiKey}`, { status: 400 }),
      new Response(JSON.stringify({ echo: apiKey }).replaceAll("/", "\\/"), { status: 400 }),
      new Response(sse({ error: { message } })),
      new Response(`<html>${message}</html>`),
    ];
    const model = modelOf(format, {
      apiKey,
      fetch: scriptedFetch(format, replies),
      retry: { firstDelayMs: 1 },
    });
    for (let call = 1; call < replies.length; call++) {
      const outcome = await outcomeOf(model);
      expect(outcome.error?.message).toMatch(/\[hidden\]/);
      expectNoSecret(outcome);
    }
  });

  test.each([301, 302, 307, 308])(
    "a %i redirect to another origin is not followed",
    async (status) => {
      const other = await serve((response) => response.end());
      const location = `${other.url}/?key=${apiKey}`;
      const { url: baseUrl } = await serve((response) =>
        response.writeHead(status, { location }).end(),
      );
      const { error } = await outcomeOf(modelOf(format, { apiKey, baseUrl }));
      const listing = await createCatalogue({
        provider: providerOf[format],
        apiKey,
        baseUrl,
      }).list();
      expect(error).toMatchObject({ code: "config", message: expect.stringContaining(other.url) });
      expect(listing.problem?.code).toBe("config");
      expect(other.requests).toEqual([]);
      expectNoSecret([error, listing]);
    },
  );
});

test("a redirect within the origin is followed, but not for ever", async () => {
  const { url, requests } = await serve((response, request) => {
    if (request.url === "/moved") return response.end(scriptedStream("chat", { text: "Hi" }));
    response.writeHead(307, { location: request.url?.includes("loop") ? "/loop" : "/moved" }).end();
  });
  expect((await outcomeOf(modelOf("chat", { apiKey, baseUrl: url }))).text).toBe("Hi");
  expect(requests[1]?.headers.authorization).toBe(`Bearer ${apiKey}`);
  expect((await outcomeOf(modelOf("chat", { baseUrl: `${url}/loop` }))).error?.code).toBe("config");
});

test("a fetch that throws its own request leaks nothing", async () => {
  const fetch = async (url: string, init: RequestInit) => {
    throw Object.assign(new Error(`${url} ${JSON.stringify(init.headers)}`), { init });
  };
  const baseUrl = "http://127.0.0.1:9/v1?token=query-SECRET";
  const model = modelOf("chat", {
    apiKey,
    fetch,
    baseUrl,
    headers: { "X-Token": "Bearer own-SECRET" },
  });
  const result = await testConnection(model);
  expect(result).toMatchObject({ ok: false, message: expect.stringContaining("[hidden]") });
  expectNoSecret(result);
});

test("changing the options afterwards does not move the key", async () => {
  const fetch = scriptedFetch("chat", [{ text: "Hi" }]);
  const options = { provider: "vllm", apiKey, fetch, baseUrl: "http://127.0.0.1:9" };
  const catalogue = createCatalogue(options);
  options.baseUrl = "http://127.0.0.1:10";
  await catalogue.list();
  expect(fetch.requests[0]?.url).toBe("http://127.0.0.1:9/v1/models");
});

test.each([
  { apiKey: "sk-SECRET\nmore" },
  { apiKey: "“sk-SECRET”" },
  { baseUrl: "http://me:SECRET@127.0.0.1:9" },
  { baseUrl: "sk-SECRET" },
  { provider: "sk-SECRET-in-the-wrong-place" },
])("%j is refused without being quoted", (options) => {
  expect.assertions(3);
  try {
    modelOf("chat", options);
  } catch (error) {
    expect(error).toMatchObject({ code: "config" });
    expectNoSecret(error);
  }
});

test("a model's id stays inside its path segment", async () => {
  const fetch = scriptedFetch("gemini", []);
  await outcomeOf(modelOf("gemini", { fetch, model: "../../x?y#z" }));
  expect(fetch.requests[0]?.url).toContain(
    "/v1beta/models/..%2F..%2Fx%3Fy%23z:streamGenerateContent",
  );
});
