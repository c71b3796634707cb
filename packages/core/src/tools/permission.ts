import { DatumkitError, messageOf } from "../error.js";
import { untilAborted } from "../queue.js";
import type { ToolResult } from "./result.js";
import type { Effect, Tool, WorkOptions } from "./tool.js";

/**
 * When a person is asked: `approve` before every write, `ask` before writes that cannot be undone
 * or that leave the project, `auto` before destructive ones only.
 */
export type PermissionMode = "approve" | "ask" | "auto";

/** A call with valid input, which has not run yet. */
export interface CallRequest {
  tool: Tool;
  input: unknown;
}

/** A person's word. `always` holds for that tool from then on, unless the tool is destructive. */
export type PermissionReply = "once" | "always" | "reject";

/** Puts a call to a person. `true` means `once`, and anything unknown means `reject`. */
export type Confirm = (
  request: CallRequest,
  options: WorkOptions,
) => PermissionReply | boolean | Promise<PermissionReply | boolean>;

/** Gives the reason why a call may not run, or nothing. One that throws denies the call. */
export type Guard = (
  request: CallRequest,
  options: WorkOptions,
) => string | undefined | Promise<string | undefined>;

/** Gives the reason why a provider or a tool may not be used, or nothing. `bridge` is a tool used through a bridge token. */
export type Policy = (kind: "providers" | "tools" | "bridge", name: string) => string | undefined;

/** Who and what decides whether a call runs. */
export interface PermissionOptions {
  /** Defaults to `ask`. */
  mode?: PermissionMode;
  /** Left out, nobody can be asked, and the answer is no. */
  confirm?: Confirm;
  /** Asked in order, before any person is. The first objection wins. */
  guards?: readonly Guard[];
  /** A tool that it denies is not listed, and cannot be called. */
  policy?: Policy;
}

const asksBefore: Record<PermissionMode, Effect[]> = {
  approve: ["write", "irreversible", "destructive"],
  ask: ["irreversible", "destructive"],
  auto: ["destructive"],
};

/** What a policy says. One that throws denies. */
export function denialOf(
  policy: Policy | undefined,
  ...asked: Parameters<Policy>
): string | undefined {
  try {
    return policy?.(...asked);
  } catch (error) {
    return `The policy is broken, so it denies everything: ${messageOf(error)}`;
  }
}

/** The tools that a policy does not deny. */
export function allowedTools(tools: Iterable<Tool>, policy: Policy | undefined): Tool[] {
  return [...tools].filter(({ name }) => denialOf(policy, "tools", name) === undefined);
}

async function objectionOf(guard: Guard, request: CallRequest, work: WorkOptions) {
  try {
    return await guard(request, work);
  } catch (error) {
    return `A guard failed, so the call is denied: ${messageOf(error)}`;
  }
}

/** Makes the function that gives a call's refusal, or nothing if the call may run. */
export function createPermit({ mode = "ask", confirm, guards = [] }: PermissionOptions) {
  if (!Object.hasOwn(asksBefore, mode)) {
    throw new DatumkitError("config", `There is no permission mode "${mode}".`, {
      hint: "Use approve, ask or auto.",
    });
  }
  const standing = new Set<Tool>();
  return async (request: CallRequest, work: WorkOptions): Promise<ToolResult | undefined> => {
    const { tool } = request;
    for (const guard of guards) {
      const objection = await untilAborted(objectionOf(guard, request, work), work.signal);
      // A guard in plain JavaScript may well answer `false`, which is no consent either.
      if (objection === undefined || objection === null) continue;
      const message = typeof objection === "string" ? objection : "A guard denied the call.";
      return { outcome: "refused", code: "blocked", message };
    }
    const needsPerson = tool.effects.some((effect) => asksBefore[mode].includes(effect));
    if (!needsPerson || standing.has(tool)) return undefined;
    const reply = await untilAborted(Promise.resolve(confirm?.(request, work)), work.signal);
    if (reply === "always" && !tool.effects.includes("destructive")) standing.add(tool);
    if (reply === true || reply === "once" || reply === "always") return undefined;
    return {
      outcome: "refused",
      code: "denied",
      message: `${tool.name} needs a person's approval, and did not get it.`,
      hint: "Do not try it again or work around it. Say what is left undone.",
    };
  };
}
