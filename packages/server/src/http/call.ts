import { DatumkitError, type Model, type ModelChoice, type WorkOptions } from "@datumkit/core";
import type { BridgeToken, BridgeTokens } from "../bridge/tokens.js";
import type { Caller, HostedProject, ServerOptions } from "../host.js";
import type { Conversations } from "../sessions/conversations.js";
import type { Services } from "../workbench/workbench.js";
import { Refusal, supplied } from "./errors.js";

/** A caller that has been let in. */
export interface Admitted extends Caller {
  bridge?: BridgeToken;
}

/** What all requests of one server share. */
export interface Shared {
  options: ServerOptions;
  conversations: Conversations;
  tokens: BridgeTokens;
  report(error: unknown): void;
}

/** One request, and what its caller may reach. */
export class Call {
  constructor(
    readonly server: Shared,
    readonly caller: Admitted,
    readonly request: Request,
  ) {}

  /** Is added to the response. */
  readonly headers = new Headers();

  /** Stops when the caller goes away. */
  get work(): WorkOptions & { signal: AbortSignal } {
    return { signal: this.request.signal };
  }

  /** The id of the project that is meant, if any is. */
  projectIdOf(named: string | undefined): string | undefined {
    return named ?? this.caller.bridge?.projectId ?? this.server.options.projects.default;
  }

  /** A project of the caller's. One of someone else's is answered as one that is not there. */
  async project(named: string | undefined): Promise<HostedProject> {
    const { account, bridge } = this.caller;
    const id = this.projectIdOf(named);
    const hint = "GET /api/projects lists yours.";
    if (id === undefined)
      throw new DatumkitError("invalid-input", "No projectId is given.", { hint });
    if (bridge && id !== bridge.projectId)
      throw new Refusal(403, "This bridge token is for another project.", "Leave out projectId.");
    const project = await this.server.options.projects.open(id, account);
    if (project) return project;
    throw new DatumkitError("not-found", `There is no project ${JSON.stringify(id)}.`, { hint });
  }

  /** One of a project's services, which run beside its engine. */
  async service<Name extends keyof Services>(
    projectId: string | undefined,
    name: Name,
  ): Promise<NonNullable<Services[Name]>> {
    const service = (await this.project(projectId)).services?.[name];
    return supplied(service, `${name} for this project`) as NonNullable<Services[Name]>;
  }

  /** The model that a request chooses, or the usual one. */
  async model(chosen: string | ModelChoice | undefined, projectId?: string): Promise<Model> {
    const { models } = this.server.options;
    if (!models) {
      const hint = "Its host has to supply `models`.";
      throw new DatumkitError("config", "This server has no model.", { hint });
    }
    if (projectId !== undefined) await this.project(projectId);
    const choice = typeof chosen === "string" ? { model: chosen } : (chosen ?? {});
    return models.get(choice, { account: this.caller.account, projectId });
  }
}
