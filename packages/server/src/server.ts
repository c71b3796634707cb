import { DatumkitError } from "@datumkit/core";
import { type Context, Hono } from "hono";
import { cors } from "hono/cors";
import { BridgeTokens, randomSecret } from "./bridge/tokens.js";
import type { ServerOptions } from "./host.js";
import { Call, type Shared } from "./http/call.js";
import { Refusal, responseOfError } from "./http/errors.js";
import { Gate } from "./http/gate.js";
import { inputReader } from "./http/input.js";
import type { Frames, Route } from "./http/route.js";
import { Streams } from "./http/streams.js";
import { limitsOf } from "./limits.js";
import { routes } from "./routes/index.js";
import { Conversations } from "./sessions/conversations.js";

/** The assistant as a fetch handler. */
export interface Server {
  fetch(request: Request): Promise<Response>;
  /** What callers send as `Authorization: Bearer`. There is none if the host authenticates them. */
  readonly token: string | undefined;
  /** Stops every turn and stream, then closes the host. */
  close(): Promise<void>;
}

const OWN_HEADERS = ["x-datumkit-raw", "x-datumkit-after", "content-disposition", "retry-after"];

// The headers of a response that came from `fetch` cannot be added to.
const copyOf = (response: Response) => new Response(response.body, response);

function siteOf(text: string): URL {
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text);
  throw new DatumkitError("config", `${JSON.stringify(text)} is not the address of a site.`, {
    hint: "Write it like https://app.example.",
  });
}

function unknownRoute({ req }: Context): never {
  const methods = Object.keys(routes).filter((key) =>
    new RegExp(` ${key.replace(/^\w+ /, "").replace(/:\w+/g, "[^/]+")}$`).test(` ${req.path}`),
  );
  if (methods.length > 0)
    throw new Refusal(405, `That route takes no ${req.method}.`, `Use ${methods.join(" or ")}.`);
  throw new DatumkitError("not-found", "There is no such route.", {
    hint: "GET /api/openapi.json lists them.",
  });
}

/** Makes a server. It listens to nothing: mount its `fetch`, or give it to `listen` from `/node`. */
export function createServer(given: ServerOptions): Server {
  const token = given.authenticate ? undefined : (given.token ?? randomSecret());
  const options = {
    ...given,
    token,
    origins: given.origins?.map((origin) => siteOf(origin).origin),
    hosts: given.hosts?.map((host) => siteOf(host.replace(/^(https?:\/\/)?/, "http://")).hostname),
  };
  const limits = limitsOf(options.limits);
  const report = options.onError ?? console.error;
  const tokens = new BridgeTokens(options.stores.tokens, report);
  const conversations = new Conversations(options, limits, report);
  const shared: Shared = { options, conversations, tokens, report };
  const gate = new Gate(options, limits, tokens);
  const streams = new Streams(limits, report);

  const app = new Hono();
  app.onError((error) => responseOfError(error, report));
  app.use((context, next) => {
    gate.checkSite(context.req.raw);
    return next();
  });
  if (options.origins)
    app.use(
      "/api/*",
      cors({ origin: [...options.origins], credentials: true, exposeHeaders: OWN_HEADERS }),
    );
  for (const [key, route] of Object.entries<Route>(routes)) {
    const [method, path] = key.split(" ") as [string, string];
    const { access, output, isUpload } = route;
    const readInput = inputReader(
      method,
      route.input,
      isUpload ? limits.maxUploadBytes : limits.maxBodyBytes,
    );
    const kind = "kind" in output ? output.kind : "json";
    app.on(method, path, async (context) => {
      const caller = await gate.admit(context.req.raw, access);
      const input = await readInput(context);
      if (kind === "events") streams.expectRoom();
      const call = new Call(shared, caller, context.req.raw);
      const answer = await route.handle(input, call);
      const { headers, request } = call;
      if (kind === "json") return Response.json(answer, { headers });
      const response =
        kind === "raw"
          ? copyOf(answer as Response)
          : streams.respond(answer as Frames, request.signal);
      // A file or a provider's answer may be JSON too, and the client must leave it as it is.
      if (kind === "raw") headers.set("x-datumkit-raw", "1");
      for (const [name, value] of headers) response.headers.set(name, value);
      return response;
    });
  }
  app.all("/api/*", async (context) => {
    await gate.admit(context.req.raw, "bridge");
    return unknownRoute(context);
  });
  app.all("*", async (context) =>
    copyOf((await options.pages?.(context.req.raw)) ?? unknownRoute(context)),
  );

  return {
    token,
    async fetch(request) {
      const response = await app.fetch(request);
      response.headers.set("x-content-type-options", "nosniff");
      if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
      return response;
    },
    async close() {
      await conversations.close();
      streams.close();
      await options.close?.();
    },
  };
}
