import {
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { MOST_MESSAGE_BYTES } from "../limits.js";

// Many clients leave without a word, so the one unused for longest gives way.
const MOST_SESSIONS = 256;

interface Session {
  server: Server;
  transport: WebStandardStreamableHTTPServerTransport;
}

/** The body of a refusal that answers no request in particular. */
export const errorBody = (message: string) => ({
  jsonrpc: "2.0",
  id: null,
  error: { code: -32000, message },
});

/**
 * The HTTP sessions of 2025 clients. Those cancel a call and answer a question in a request of its
 * own, which only a session can tie to the call.
 */
export class Sessions {
  readonly #open = new Map<string, Session>();

  constructor(private readonly makeServer: () => Server) {}

  get servers(): Server[] {
    return [...this.#open.values()].map(({ server }) => server);
  }

  async fetch(request: Request): Promise<Response> {
    const id = request.headers.get("mcp-session-id");
    if (id === null) return this.#start(request);
    const session = this.#open.get(id);
    if (!session) {
      return Response.json(errorBody("The session has ended. Connect again."), { status: 404 });
    }
    this.#open.delete(id);
    this.#open.set(id, session);
    return session.transport.handleRequest(request);
  }

  async #start(request: Request): Promise<Response> {
    const server = this.makeServer();
    const transport = new WebStandardStreamableHTTPServerTransport({
      maxRequestBodySize: MOST_MESSAGE_BYTES,
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: async (id) => {
        this.#open.set(id, { server, transport });
        server.onclose = () => this.#open.delete(id);
        if (this.#open.size > MOST_SESSIONS) await this.servers[0]?.close();
      },
    });
    await server.connect(transport);
    return transport.handleRequest(request);
  }
}
