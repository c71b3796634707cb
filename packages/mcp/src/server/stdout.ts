import { Writable } from "node:stream";

/**
 * Keeps standard output for the protocol. Until `release`, whatever else this process or its
 * workers print there goes to standard error, where it cannot run into a reply.
 */
export function reserveStdout(): { stream: Writable; release(): void } {
  const { stdout, stderr } = process;
  const { write } = stdout;
  const send = write.bind(stdout);
  const stream = new Writable({ write: (chunk, _encoding, done) => void send(chunk, done) });
  // Each reply that waits for the pipe to drain adds listeners, and thousands may wait.
  stream.setMaxListeners(0);
  const ignore = () => {};
  // A client that has gone is noticed on the stream, and must not crash the process.
  stdout.on("error", ignore);
  stream.on("error", ignore);
  stdout.write = (...chunk: unknown[]) => {
    Reflect.apply(stderr.write, stderr, chunk);
    // A worker's output is piped here, and would wait for a drain that never comes.
    return true;
  };
  return {
    stream,
    release() {
      stdout.write = write;
    },
  };
}
