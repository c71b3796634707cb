import { isJSONRPCRequest, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const FAREWELL_MS = 1000;

/** The error code of a call whose answer can no longer come. */
export const BROKEN_OFF = -32099;

/** Streamable HTTP that notices a server dying in a call, where the SDK waits for a timeout. */
export class HttpTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>) {
    if (!isJSONRPCRequest(message) || message.method !== "tools/call") {
      return super.send(message, options);
    }
    const error = { code: BROKEN_OFF, message: "The connection broke off before the answer." };
    // If the answer has come, the client no longer knows this id, and ignores it.
    const onRequestStreamEnd = () => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  /** Tells the server that the session is over, if it listens within a second. */
  async leave(): Promise<void> {
    const giveUp = setTimeout(() => void this.close(), FAREWELL_MS);
    await this.terminateSession().catch(() => {});
    clearTimeout(giveUp);
  }
}
