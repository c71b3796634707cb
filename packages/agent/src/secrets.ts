/** The values of the variables or headers whose names say that they are keys. */
export function secretsIn(
  sources: readonly Readonly<Record<string, string | undefined>>[],
): string[] {
  return sources
    .flatMap((variables) => Object.entries(variables))
    .filter(([name]) => /(key|token|token_bedrock|secret|password|authorization)$/i.test(name))
    .flatMap(([, value]) => value?.trim().replace(/^["']|["']$|^Bearer /g, "") || []);
}

/** Fields that give a record its shape, and that a placeholder key such as "assistant" must not alter. */
const STRUCTURE = ["type", "role", "outcome"];

/** The value of a JSON field, with every secret in it blanked. Short ones are placeholders. */
export function withoutSecrets(key: string, value: unknown, secrets: readonly string[]): unknown {
  if (typeof value !== "string" || (STRUCTURE.includes(key) && /^[a-z-]{1,16}$/.test(value)))
    return value;
  return secrets.reduce(
    (rest, secret) => (secret.length < 8 ? rest : rest.replaceAll(secret, "[hidden]")),
    value,
  );
}
