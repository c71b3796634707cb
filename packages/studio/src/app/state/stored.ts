import { effect, type Signal, signal } from "@preact/signals";

/** A text that outlives a reload: in the browser, or with `sessionStorage` in this tab alone. */
export function stored<Value extends string = string>(
  key: string,
  initial: NoInfer<Value>,
  storage: Storage = localStorage,
): Signal<Value> {
  const name = `datumkit.1.${key}`;
  const kept = signal((storage.getItem(name) ?? initial) as Value);
  effect(() => storage.setItem(name, kept.value));
  return kept;
}
