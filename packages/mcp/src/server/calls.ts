import {
  type CallRequest,
  type Confirm,
  createExecutor,
  type Executor,
  type Progress,
  resultOfError,
  type Tool,
  type ToolResult,
  type WorkOptions,
} from "@datumkit/core";
import {
  type CallToolRequest,
  inputRequired,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { questionOf, Tickets } from "./approvals.js";
import { capabilitiesOf } from "./capabilities.js";
import { toCallResult } from "./result.js";
import type { ServeOptions } from "./service.js";

type Request = ServerContext["mcpReq"];

/** What one request knows of a person's consent. */
interface Round {
  answer?: boolean;
  /** The call that needs an answer, and came without one. */
  unanswered?: CallRequest;
}

const CANNOT_ASK =
  "This client cannot put the question to a person. Do not work around it: say what is left undone.";

function reporterOf(request: Request): WorkOptions["onProgress"] {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // The protocol wants a figure that only rises, and one call may build several times.
  let progress = 0;
  return ({ message }: Progress) => {
    const params = { progressToken, message, progress: ++progress };
    request.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

function canAsk(server: Server, request: Request): boolean {
  const { elicitation } = capabilitiesOf(server, request);
  return !!elicitation && (!!elicitation.form || !elicitation.url);
}

/** Makes the executor that all connections share, and the handler of their calls. */
export function createCalls(tools: Iterable<Tool>, options: ServeOptions) {
  const tickets = new Tickets();
  const rounds = new WeakMap<WorkOptions, Round>();
  // It never waits, so other writes go on while a person thinks.
  const confirmByClient: Confirm = (request, work) => {
    const round = rounds.get(work) ?? {};
    if (round.answer === undefined) round.unanswered = request;
    return round.answer ?? false;
  };
  const confirm = options.confirm ?? confirmByClient;
  const { registry } = createExecutor(tools, options);
  const load = async () =>
    createExecutor(registry, { ...options, ...(await options.rules?.()), confirm });
  let executor: Promise<Executor> | undefined;

  function execute(...call: Parameters<Executor["execute"]>): Promise<ToolResult> {
    executor ??= load();
    return executor.then(
      (loaded) => loaded.execute(...call),
      (error) => {
        executor = undefined;
        return resultOfError(error);
      },
    );
  }

  async function roundOf(request: Request, call: unknown): Promise<Round> {
    const ticket = request.requestState();
    if (ticket === undefined) return {};
    if (!(await tickets.redeem(String(ticket), call))) {
      const message = "That approval is used, expired or for another call. Make the call afresh.";
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    const response = inputResponse(request.inputResponses, "approval");
    return response.kind === "elicit" ? { answer: response.action === "accept" } : {};
  }

  async function handle(server: Server, { params }: CallToolRequest, request: Request) {
    const call = { name: params.name, input: params.arguments };
    const work = { signal: request.signal, onProgress: reporterOf(request) };
    const round = await roundOf(request, call);
    rounds.set(work, round);
    const result = await execute(call, work);
    if (result.code === "not-found" && !registry.get(call.name)) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${result.message} ${result.hint}`);
    }
    if (!round.unanswered) return toCallResult(result);
    if (!canAsk(server, request)) return toCallResult({ ...result, hint: CANNOT_ASK });
    const approval = inputRequired.elicit({
      message: questionOf(round.unanswered),
      requestedSchema: { type: "object", properties: {} },
    });
    return inputRequired({ inputRequests: { approval }, requestState: await tickets.issue(call) });
  }

  return { registry, handle };
}
