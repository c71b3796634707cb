import { abortError } from "@datumkit/core";

/**
 * Hands out the items of each batch. An async generator that yielded them one by one would spend a
 * third as much on its promises as parsing the stream costs.
 */
export function flatten<Item>(
  batches: AsyncGenerator<Item[], void>,
  signal?: AbortSignal,
): AsyncIterableIterator<Item> {
  let batch: Item[] = [];
  let position = 0;
  let loading: Promise<IteratorResult<Item>> | undefined;

  async function load(): Promise<IteratorResult<Item>> {
    try {
      const dropped = position < batch.length;
      batch = [];
      const { done, value } = await (dropped && signal
        ? batches.throw(abortError(signal))
        : batches.next());
      if (done) return { done, value };
      batch = value;
      position = 0;
    } finally {
      loading = undefined;
    }
    return next();
  }

  function next(): Promise<IteratorResult<Item>> {
    if (loading) return loading.then(next, next);
    if (position < batch.length && !signal?.aborted) {
      return Promise.resolve({ done: false, value: batch[position++] as Item });
    }
    loading = load();
    return loading;
  }

  return {
    next,
    async return() {
      await batches.return();
      batch = [];
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
