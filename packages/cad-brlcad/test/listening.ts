import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { FrameReader } from "../src/transport/frames.js";

/** Takes frames on a free loopback port for the length of a test, and gives that port. */
export async function listening(
  onRequest: (request: string, socket: Socket) => unknown,
): Promise<number> {
  const server = createServer((socket) => {
    const reader = new FrameReader();
    socket.setNoDelay().on("error", () => {});
    socket.on("data", (chunk: Buffer) => {
      for (const request of reader.push(chunk)) onRequest(request, socket);
    });
    onTestFinished(() => void socket.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
