import { basename } from "node:path";
import {
  type Agent,
  type Attached,
  type Attachment,
  attach,
  createAgent,
  createWorkflow,
  type WorkflowOptions,
} from "@datumkit/agent";
import type { Workspace } from "@datumkit/agent/node";
import { attachmentKeeper, type Delivered, deliver, Fault } from "@datumkit/cad";
import { readDesignFile, readInput } from "@datumkit/cad/node";
import {
  type CompletedCall,
  type ContentPart,
  DatumkitError,
  denialOf,
  isFailure,
  type PermissionMode,
  type WorkOptions,
} from "@datumkit/core";
import type { Context } from "../context.js";
import { describePart } from "../report.js";
import { type ModelFlags, modelOf } from "./model.js";

/** The options that `ask` and `chat` share. */
export interface ConversationFlags extends ModelFlags {
  design?: string[];
  attach?: string[];
  maxSteps?: number;
  permissions?: PermissionMode;
  plan?: boolean;
  pack?: string[];
  resume?: string | boolean;
  workflow?: boolean;
}

/** The ways of asking a person. Without them, the answer is no. */
export type Person = Pick<WorkflowOptions, "confirm" | "answer" | "decide">;

/** An agent on the project, with its session. */
export class Conversation {
  /** What goes with the next message. */
  files: Attachment[] = [];
  #given: CompletedCall[] = [];

  private constructor(
    readonly context: Context,
    readonly workspace: Workspace,
    readonly agent: Agent,
    readonly mode: PermissionMode,
  ) {}

  /** Starts or resumes a conversation. Close its agent's session when it is over. */
  static async open(
    context: Context,
    workspace: Workspace,
    flags: ConversationFlags,
    person: Person = {},
  ): Promise<Conversation> {
    const { resume, workflow } = flags;
    const { sessions, config } = workspace;
    const model = modelOf(workspace, flags);
    const [own, options] = await Promise.all([context.tools(flags.pack), workspace.agentOptions()]);
    const servers = await context.servers(config.mcpServers);
    const tools = [...own, ...(servers?.listed ?? [])];
    const mode = flags.permissions ?? options.mode ?? "ask";
    const session = resume
      ? await sessions.open(resume === true ? undefined : resume)
      : sessions.create();
    try {
      const maxSteps = flags.maxSteps ?? options.maxSteps;
      const all = {
        ...options,
        ...person,
        model,
        tools,
        deferred: servers,
        session,
        mode,
        maxSteps,
      };
      const agent = workflow
        ? createWorkflow({ ...all, comparePictures: config.comparePictures })
        : createAgent(all);
      if (flags.plan !== undefined) agent.workMode = flags.plan ? "plan" : "act";
      const conversation = new Conversation(context, workspace, agent, mode);
      for (const path of flags.attach ?? []) await conversation.attachPath(path);
      for (const path of flags.design ?? []) await conversation.#bringIn(path);
      return conversation;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  /** Adds a file to the next message, or throws with the reason why it cannot go. */
  async attachFile(file: Attachment): Promise<void> {
    const [refusal] = (await this.#attached([...this.files, file])).refused;
    if (refusal)
      throw new DatumkitError(
        "invalid-input",
        `${refusal.name} cannot be attached. ${refusal.reason}`,
      );
    this.files.push(file);
  }

  /** Reads a file, and adds it to the next message. */
  async attachPath(path: string): Promise<void> {
    await this.attachFile({ name: basename(path), bytes: await readInput(path) });
  }

  /** The next message, with what has been attached and brought in. */
  async message(words: string): Promise<string | ContentPart[]> {
    const notes = this.#given.map(
      ({ result }) => `Work on the design "${result.name}", which is in the project.`,
    );
    // The user's designs go in as if by a call, so that they are checked even if the model skips them.
    for (const call of this.#given.splice(0))
      await this.agent.session.append({ type: "aside", call });
    const text = [words, ...notes].join("\n\n");
    const { parts } = await this.#attached(this.files.splice(0));
    return parts.length > 0 ? [{ type: "text", text }, ...parts] : text;
  }

  /** Checks the designs that the calls touched, and brings their files up to date where it may. */
  async deliver(
    calls: readonly CompletedCall[],
    isFinished: boolean,
    work: WorkOptions,
  ): Promise<Delivered[]> {
    const mayWrite =
      this.mode !== "approve" &&
      this.agent.workMode === "act" &&
      !denialOf(this.workspace.policy, "tools", "cad_export");
    const designs = await deliver(await this.context.project(), calls, {
      ...work,
      exports: isFinished && mayWrite,
    });
    if (mayWrite || !isFinished) return designs;
    return designs.map((design) => {
      const current = calls.filter(
        ({ result }) => result.name === design.name && result.revision === design.revision,
      );
      return {
        ...design,
        files: current.flatMap(({ result }) => (result.files ?? []) as string[]),
      };
    });
  }

  async #bringIn(path: string): Promise<void> {
    const { design, sources } = await readDesignFile(path);
    const result = await (await this.context.project()).create(design, {
      sources,
      ...this.context.work,
    });
    if (isFailure(result)) throw new Fault(result.diagnostics);
    this.#given.push({ name: "cad_create", input: { design }, result });
  }

  async #attached(files: readonly Attachment[]): Promise<Attached> {
    return attach(files, attachmentKeeper((await this.context.project()).storage));
  }
}

/** Designs with their checks, then their files, for people. */
export function describeDelivered(
  designs: readonly Delivered[],
  shown = (path: string) => path,
): string[] {
  return [
    ...designs.flatMap((design) =>
      describePart(`${design.name}, revision ${design.revision}`, design),
    ),
    ...designs.flatMap(({ files }) => files.map((file) => `Wrote ${shown(file)}`)),
  ];
}
