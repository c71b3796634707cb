import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { bearerOf, DatumkitError, expectUsableToken, messageOf, type Tool } from "@datumkit/core";
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from "@modelcontextprotocol/node";
import { MOST_MESSAGE_BYTES } from "../limits.js";
import { createMcpHandler } from "./handler.js";
import type { HttpOptions, McpHttpServer } from "./http.js";
import { errorBody } from "./sessions.js";

const HOST = "127.0.0.1";
const PATH = "/mcp";

/** Lets a request pass, or answers it. */
type Check = (request: IncomingMessage, response: ServerResponse) => boolean;

function refuse(response: ServerResponse, status: number, message: string): false {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify(errorBody(message)));
  return false;
}

function tokenCheck(token: string): Check {
  expectUsableToken(token);
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return ({ headers }, response) => {
    const given = bearerOf(headers.authorization);
    if (timingSafeEqual(digest(given), digest(token))) return true;
    response.setHeader("www-authenticate", "Bearer");
    return refuse(response, 401, 'Send the token in the header "Authorization: Bearer TOKEN".');
  };
}

const pathCheck: Check = ({ url = "" }, response) =>
  [PATH, `${PATH}/`].includes(url.replace(/\?.*/, "")) ||
  refuse(response, 404, `The endpoint is ${PATH}.`);

/** The work of `serveMcpHttp`, apart from it so that the SDK loads on first use. */
export async function listen(tools: Iterable<Tool>, options: HttpOptions): Promise<McpHttpServer> {
  const { port = 0, token = randomBytes(32).toString("base64url") } = options;
  const checks = [
    localhostHostValidation(),
    localhostOriginValidation(),
    pathCheck,
    ...(token === false ? [] : [tokenCheck(token)]),
  ];
  const handler = await createMcpHandler(tools, options);
  const answer = toNodeHandler(handler, { maxRequestBodySize: MOST_MESSAGE_BYTES });
  const server = createServer((request, response) => {
    if (!checks.every((check) => check(request, response))) return;
    answer(request, response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (cause) {
    throw new DatumkitError("config", `Port ${port} cannot be used: ${messageOf(cause)}`, {
      hint: "Choose another, or 0 for a free one.",
      cause,
    });
  }
  const closed = new Promise<void>((resolve) => server.once("close", resolve));
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${PATH}`,
    token: token || undefined,
    closed,
    async close() {
      server.close();
      await handler.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
