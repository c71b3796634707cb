import { formatPath } from "@datumkit/core";
import type * as z from "zod";
import { type Diagnostic, Fault } from "../diagnostic.js";

type Issue = z.core.$ZodIssue;

const MOST_PROBLEMS = 10;

const isWrongKind = ({ path, code }: Issue) =>
  path.length === 0 && ["invalid_type", "invalid_value", "invalid_union"].includes(code);

// Of a union's branches, the one that took the input furthest is the one that was meant.
function flattened(issue: Issue): Issue[] {
  let inner: Issue[] | undefined;
  if (issue.code === "invalid_key") inner = issue.issues;
  if (issue.code === "invalid_union") {
    inner = issue.errors
      .filter((branch) => !branch.some(isWrongKind))
      .sort((first, second) => first.length - second.length)[0];
  }
  if (!inner) return [issue];
  return inner.flatMap((part) => flattened({ ...part, path: [...issue.path, ...part.path] }));
}

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown>)?.[key], input);
}

function toDiagnostic(issue: Issue, input: unknown, base: readonly PropertyKey[]): Diagnostic {
  const [text = "", ownHint] = issue.message.split(/\n(?=[^\n]*$)/);
  const isMissing = issue.path.length > 0 && valueAt(input, issue.path) === undefined;
  const isWrongForm = issue.code === "invalid_union" && !ownHint;
  const id = issue.path[0] === "features" && valueAt(input, [...issue.path.slice(0, 2), "id"]);
  const key = String(issue.path.at(-1));
  let message = text.endsWith(".") ? text : `${text}.`;
  if (isWrongForm) message = "This is not in a form that the field takes.";
  if (isMissing) message = `"${key}" is missing.`;
  return {
    code: "invalid-input",
    severity: "error",
    ...(typeof id === "string" && { feature: id }),
    path: formatPath([...base, ...issue.path]) || "(top level)",
    message,
    hint: ownHint ?? (isMissing ? `Add "${key}".` : "Correct it; the reference lists each field."),
  };
}

/** Parses input, or throws a fault that gives the place and mend of each problem. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  base: readonly PropertyKey[] = [],
): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  // A misspelt key also shows as a missing one, and the spelling is the cause.
  const isCause = (issue: Issue) => Number(issue.code === "unrecognized_keys");
  const issues = error.issues.flatMap(flattened).sort((a, b) => isCause(b) - isCause(a));
  throw new Fault(issues.slice(0, MOST_PROBLEMS).map((issue) => toDiagnostic(issue, input, base)));
}
