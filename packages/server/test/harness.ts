import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Model } from "@datumkit/core";
import { type ScriptedReply, scriptedModel } from "@datumkit/core/testing";
import { providerDirectory } from "@datumkit/providers";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished } from "vitest";
import { type ClientOptions, createClient, type SessionEvent } from "../src/client/index.js";
import { createServer, openApiDocument, type ServerOptions } from "../src/index.js";
import { type FolderHostOptions, folderHost, listen } from "../src/node/index.js";

export const flange = JSON.parse(
  readFileSync(new URL("../../../examples/parts/flange.json", import.meta.url), "utf8"),
);
export const flangeVolume = (bolts = 6) => Math.PI * 10 * (50 ** 2 - 15 ** 2 - bolts * 4.5 ** 2);

interface Operation {
  responses: { 200: { content: Record<string, { schema?: object }> } };
}

const api = openApiDocument() as { paths: Record<string, Record<string, Operation>> };

/** Every route of the OpenAPI document, as the client names it. */
export const routeNames = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.keys(methods).map(
    (method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`,
  ),
);

const ajv = new Ajv2020({ strict: false, validateFormats: false });

/** Fails unless a value is what the OpenAPI document says that the route answers. */
function expectDocumented(route: string, value: unknown): void {
  const [method = "", path = ""] = route.toLowerCase().replace(/:\w+/g, "{}").split(" ");
  const [, operations] =
    Object.entries(api.paths).find(([one]) => one.replace(/\{\w+\}/g, "{}") === path) ?? [];
  const [{ schema } = {}] = Object.values(operations?.[method]?.responses[200].content ?? {});
  if (schema) expect(ajv.validate(schema, value) || ajv.errorsText(), route).toBe(true);
}

interface Options extends Partial<ServerOptions> {
  /** Takes the place of the providers. */
  model?: Model | ScriptedReply[];
  host?: Partial<FolderHostOptions>;
  /** The folder of an earlier server. */
  root?: string;
}

/** A real server on loopback, with the projects `default` and `other`. */
export async function serve({ model: given, host, root: earlier, ...options }: Options = {}) {
  const root = earlier ?? mkdtempSync(join(tmpdir(), "datumkit-server-"));
  const path = (name: string) => join(root, name);
  for (const name of ["default", "other", "home"]) mkdirSync(path(name), { recursive: true });
  const scripted = scriptedModel(Array.isArray(given) ? given : []);
  const model = Array.isArray(given) ? scripted : given;
  const failures: unknown[] = [];
  const server = await listen(
    createServer({
      ...folderHost({
        projects: { default: path("default"), other: path("other") },
        workbench: new URL("workbench.mjs", import.meta.url),
        providers: providerDirectory(),
        ...host,
        env: { DATUMKIT_HOME: path("home"), ...host?.env },
      }),
      ...(model && { models: { get: async () => model } }),
      onError: (error) => failures.push(error),
      ...options,
    }),
  );
  onTestFinished(async () => {
    await server.close();
    if (!earlier) rmSync(root, { recursive: true, force: true });
    expect(failures).toEqual([]);
  });
  const clientOf = (more: Partial<ClientOptions> = {}) => {
    const client = createClient({ url: server.url, token: server.token, ...more });
    const call: typeof client.call = async (route, ...rest) => {
      const answer = await client.call(route, ...rest);
      expectDocumented(route, answer);
      return answer;
    };
    return { ...client, call };
  };
  const client = clientOf();
  return {
    ...server,
    root,
    path,
    client,
    clientOf,
    failures,
    call: client.call,
    requests: scripted.requests,
    invoke: (toolId: string, input?: unknown, projectId?: string) =>
      client.call("POST /api/ai/actions/invoke", { toolId, input, projectId }),
    write(name: string, content: unknown) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content));
    },
    /** The calls that reached a tool which notes them. */
    ran: () =>
      existsSync(path("default/ran.txt"))
        ? readFileSync(path("default/ran.txt"), "utf8").trim().split("\n")
        : [],
    /** Every file with the hash of its content. */
    files: () =>
      Object.fromEntries(
        (readdirSync(root, { recursive: true }) as string[])
          .filter((name) => !name.endsWith(".lock") && statSync(path(name)).isFile())
          .map((name) => [
            name,
            createHash("sha256")
              .update(readFileSync(path(name)))
              .digest("hex"),
          ]),
      ),
  };
}

export type Served = Awaited<ReturnType<typeof serve>>;

/** Reads events to their end. `react` is awaited at each. */
export async function collect(
  events: AsyncIterable<SessionEvent>,
  react?: (event: SessionEvent) => unknown,
) {
  const all: SessionEvent[] = [];
  for await (const event of events) {
    expectDocumented("POST /api/ai/chat/stream", event);
    all.push(event);
    await react?.(event);
  }
  return all;
}

/** The events of one type. */
export function only<Type extends SessionEvent["type"]>(
  events: readonly SessionEvent[],
  type: Type,
) {
  return events.filter(
    (event): event is Extract<SessionEvent, { type: Type }> => event.type === type,
  );
}

/** A reply that calls one tool. */
export const calling = (name: string, input: unknown = {}): ScriptedReply => ({
  calls: [{ name, input }],
});
