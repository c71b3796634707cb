import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { DatumkitError, messageOf } from "@datumkit/core";
import { DEFAULT_TIMEOUT } from "../programs/programs.js";
import { FrameReader, frameOf, replyIn, requestOf } from "./frames.js";
import { type Line, LineTransport, lost, type Reply } from "./transport.js";

/** Where a running MGED listens. It is always on this machine. */
export interface ListenerOptions {
  /** A port on 127.0.0.1, or the path of a Unix socket. */
  address: number | string;
  /** For one command. Defaults to two minutes. */
  timeoutMs?: number;
}

class Connection implements Line {
  #answer?: (reply: Reply) => void;

  constructor(private readonly socket: Socket) {
    const reader = new FrameReader();
    let cause = "The listener closed the connection.";
    socket.on("data", (chunk: Buffer) => {
      try {
        for (const payload of reader.push(chunk)) this.#answer?.(replyIn(payload));
      } catch (error) {
        socket.destroy(error as Error);
      }
    });
    socket.on("error", (error) => {
      cause = error.message;
    });
    socket.on("close", () => this.#answer?.(lost(cause)));
    socket.setNoDelay().unref();
  }

  get isOpen(): boolean {
    return this.socket.writable;
  }

  ask(words: readonly string[]): Promise<Reply> {
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.socket.write(frameOf(requestOf(words)));
    });
  }

  async end(): Promise<void> {
    this.socket.destroy();
  }
}

/** An MGED that someone has open, through the libmcpcad listener. */
export class Listener extends LineTransport {
  constructor(private readonly options: ListenerOptions) {
    super(options.timeoutMs ?? DEFAULT_TIMEOUT);
  }

  protected async open(): Promise<Line> {
    const { address } = this.options;
    const socket = typeof address === "number" ? connect(address, "127.0.0.1") : connect(address);
    await once(socket, "connect").catch((cause) => {
      throw new DatumkitError("config", `No MGED listens at ${address}: ${messageOf(cause)}.`, {
        hint: "Run mcp_listen in an MGED that has it. A released BRL-CAD does not: name the .g file instead.",
        cause,
      });
    });
    return new Connection(socket);
  }
}
