/**
 * Runs `work` one run at a time. Calls that come during a run share a single further one, so work
 * that reads the newest state never has a queue. It resolves once no run is left.
 */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  async function drain(): Promise<void> {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    isWanted = true;
    running ??= Promise.resolve().then(drain);
    return running;
  };
}
