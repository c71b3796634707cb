import type { Progress } from "@datumkit/core";
import { printable } from "./printable.js";

const EVERY_MS = 2000;

/** Says on standard error what is under way, every two seconds, so quick work says nothing. */
export function progressOnStderr() {
  let timer: NodeJS.Timeout | undefined;
  let latest: Progress | undefined;
  return {
    report(progress: Progress): void {
      latest = progress;
      const start = performance.now();
      timer ??= setInterval(() => {
        const { message, done = 0, total } = latest as Progress;
        const share = total ? `, step ${done + 1} of ${total}` : "";
        console.error(
          printable(`${message}${share} (${Math.round((performance.now() - start) / 1000)} s)`),
        );
      }, EVERY_MS).unref();
    },
    rest(): void {
      clearInterval(timer);
      timer = undefined;
    },
  };
}
