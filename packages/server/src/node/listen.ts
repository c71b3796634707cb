import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DatumkitError, messageOf } from "@datumkit/core";
import { getRequestListener } from "@hono/node-server";
import type { Server } from "../server.js";

/** Where a server listens. */
export interface ListenOptions {
  /** Defaults to a free one. */
  port?: number;
  /** Defaults to 127.0.0.1. With any other, name the server in `hosts`, and put TLS before it. */
  hostname?: string;
}

/** A server that is listening. */
export interface Listening {
  readonly url: string;
  readonly token: string | undefined;
  /** Stops listening, and closes the server. */
  close(): Promise<void>;
}

/** Serves over HTTP, on the loopback address unless told otherwise. */
export async function listen(server: Server, options: ListenOptions = {}): Promise<Listening> {
  const { port = 0, hostname = "127.0.0.1" } = options;
  const http = createServer(getRequestListener(server.fetch, { overrideGlobalObjects: false }));
  try {
    await once(http.listen({ port, host: hostname, backlog: 4096 }), "listening");
  } catch (cause) {
    await server.close();
    throw new DatumkitError("config", `Port ${port} cannot be used: ${messageOf(cause)}`, {
      hint: "Choose another, or 0 for a free one.",
      cause,
    });
  }
  const { address, family, port: taken } = http.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${taken}`,
    token: server.token,
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      await server.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
