/**
 * Runs work, yields what it emits, and returns its result. Work that awaits `emit` goes on only
 * once the event has been seen, so a caller that leaves at an event stops what would follow it.
 * Leaving aborts `stop`, and waits for the work to settle.
 */
export async function* streamOf<Event, Result>(
  work: (emit: (event: Event) => Promise<void>) => Promise<Result>,
  stop: AbortController,
): AsyncGenerator<Event, Result> {
  const waiting: { event: Event; seen: () => void }[] = [];
  let wake = () => {};
  let isOver = false;
  const release = () => {
    for (const { seen } of waiting) seen();
  };
  stop.signal.addEventListener("abort", release);
  const running = work(
    (event) =>
      new Promise((seen) => {
        waiting.push({ event, seen });
        if (stop.signal.aborted) seen();
        wake();
      }),
  );
  const end = () => {
    isOver = true;
    wake();
  };
  const settled = running.then(end, end);
  try {
    for (;;) {
      const [next] = waiting;
      if (next) {
        yield next.event;
        waiting.shift();
        next.seen();
      } else if (isOver) {
        return await running;
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    stop.abort();
    await settled;
  }
}
