import type { Environment } from "@datumkit/providers";

/** The keys in an environment. Short ones are placeholders, and blanking them would garble text. */
export function secretsOf(env: Environment): string[] {
  return Object.entries(env)
    .filter(([name]) => /_(KEY|TOKEN)$/i.test(name))
    .map(([, value = ""]) => value.trim().replace(/^["']|["']$/g, ""))
    .filter((value) => value.length >= 8);
}

/** A copy of a JSON value in which every key is blanked. A provider's error may quote one. */
export function withoutSecrets<Value>(value: Value, secrets: readonly string[]): Value {
  const blank = (_: string, field: unknown) =>
    typeof field === "string"
      ? secrets.reduce((text, secret) => text.replaceAll(secret, "[hidden]"), field)
      : field;
  return JSON.parse(JSON.stringify(value, blank));
}
