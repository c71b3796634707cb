import type { Progress } from "@datumkit/core";
import type { AgentEvent } from "./events.js";

/** Runs work, yielding the progress that it reports, and returns its result. */
export async function* withProgress<Result>(
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): AsyncGenerator<AgentEvent, Result> {
  const reports: Progress[] = [];
  let wake = () => {};
  let isOver = false;
  const running = work((progress) => {
    reports.push(progress);
    wake();
  });
  const end = () => {
    isOver = true;
    wake();
  };
  running.then(end, end);
  for (;;) {
    for (const progress of reports.splice(0)) yield { type: "progress", ...progress };
    if (reports.length > 0) continue;
    if (isOver) return running;
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
  }
}
