import { withoutSecrets } from "@datumkit/agent";

/** A copy of a JSON value in which every key is blanked. A provider's error may quote one. */
export function blanked<Value>(value: Value, secrets: readonly string[]): Value {
  return JSON.parse(JSON.stringify(value, (key, field) => withoutSecrets(key, field, secrets)));
}
