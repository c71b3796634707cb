import type * as z from "zod";
import type { ImagePart } from "../conversation/message.js";
import { DatumkitError } from "../error.js";
import { type InputSchema, inputSchemaOf, type JsonSchema, type Parsed } from "./input.js";
import type { ToolResult } from "./result.js";

/**
 * What a tool does besides reading. A tool with no effects is a read.
 *
 * - `write`: changes the project in a way that can be undone.
 * - `irreversible`: changes something that cannot be undone, or that lies outside the project.
 * - `destructive`: deletes or overwrites someone's work.
 * - `external`: talks to another system.
 */
export type Effect = "write" | "irreversible" | "destructive" | "external";

/** Each effect in words for a person, to follow the tool's name. */
export const EFFECT_MEANINGS: Readonly<Record<Effect, string>> = {
  write: "changes the project",
  irreversible: "cannot be undone",
  destructive: "deletes or overwrites work",
  external: "reaches another system",
};
const EFFECTS = Object.keys(EFFECT_MEANINGS);

/** What a model is told about a tool. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: JsonSchema;
}

/** How far a long job has come. */
export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

/** Lets a caller stop long work and watch it. */
export interface WorkOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What a tool is given besides its input. */
export interface RunContext extends Required<WorkOptions> {
  /** The one thing that the call may change, for a tool whose input does not tell what it changes. */
  subject?: string;
}

/** A call and how it ended. */
export interface CompletedCall {
  name: string;
  input: unknown;
  result: ToolResult;
}

/** What is to be true of one thing, as read from a request or a drawing. */
export interface Brief {
  /** The name of what is made or changed. */
  subject: string;
  requirements: Record<string, unknown>[];
  /** Earlier requirements, as they were written, that these take the place of. */
  replaces: Record<string, unknown>[];
  /** The choices made where the request left something open. */
  assumptions: { topic: string; chose: string; over?: string; reason?: string }[];
}

/** Documents of one kind, which a server offers for reading. */
export interface ResourceFamily {
  name: string;
  description: string;
  /** The form of their addresses, such as `datumkit://designs/{name}`. */
  uriTemplate: string;
  mediaType: string;
  /** The tool that reads the same. Where that is not allowed, these are not served. */
  tool?: string;
  list(): Promise<{ uri: string; name: string; description?: string }[]>;
  /** Gives nothing for an address that is not one of these. */
  read(uri: string): Promise<string | Uint8Array | undefined>;
}

/** What a family of tools brings to whichever agent or server is given any of them. */
export interface ToolPack {
  /** Advice for the system prompt. */
  instructions?: string;
  /** What an MCP server offers as resources. */
  resources?: readonly ResourceFamily[];
  /** Given a turn's calls, lists the reasons why it may not end in success. */
  finishCheck?(calls: readonly CompletedCall[], options: WorkOptions): Promise<string[]>;
  /** What there is to work on just now, in a few lines. Empty when there is nothing. */
  state?(options: WorkOptions): Promise<string>;
  /** Pictures of what the calls made, to compare with a reference. */
  pictures?(calls: readonly CompletedCall[], options: WorkOptions): Promise<ImagePart[]>;
  /** Lets a person confirm requirements before the work starts. */
  briefs?: {
    /** Tells a model how requirements are written. */
    guide(): string;
    /** Each requirement in words, for the person. It throws if the brief is not valid. */
    describe(brief: Brief): Promise<string[]>;
    /**
     * Binds a confirmed brief to its subject as the user's, and gives the subject's state if that
     * changed it. It may be called again. While there is no subject, the code is `not-found`.
     */
    adopt(brief: Brief, options: WorkOptions): Promise<ToolResult | undefined>;
  };
}

/** What {@link defineTool} takes. */
export interface ToolDefinition<Schema, Input> {
  /** Up to 64 letters, digits, `_` and `-`, which every provider accepts. */
  name: string;
  description: string;
  /** A zod or JSON schema of an object. A function is called when the schema is first needed. */
  input: Schema | (() => Schema);
  /** Left out, the tool counts as a write. */
  effects?: readonly Effect[];
  /** Replaces the executor's deadline for this tool. */
  timeoutMs?: number;
  pack?: ToolPack;
  /** Does the work. A result without an `outcome` has succeeded. */
  run(input: Input, context: RunContext): Partial<ToolResult> | Promise<Partial<ToolResult>>;
}

/** A tool, ready for a registry, an agent or a server. */
export interface Tool extends ToolSpec, Pick<ToolDefinition<never, unknown>, "timeoutMs" | "pack"> {
  readonly effects: readonly Effect[];
  parse(input: unknown): Promise<Parsed<unknown>>;
  run: ToolDefinition<never, unknown>["run"];
}

/** Whether a tool changes anything. */
export function writes(tool: Pick<Tool, "effects">): boolean {
  return tool.effects.some((effect) => effect !== "external");
}

/** Makes a tool whose input is described by a zod schema. */
export function defineTool<Schema extends z.ZodType>(
  definition: ToolDefinition<Schema, z.output<Schema>>,
): Tool;
/** Makes a tool whose input is described by a raw JSON Schema. */
export function defineTool<Input = Record<string, unknown>>(
  definition: ToolDefinition<JsonSchema, Input>,
): Tool;
export function defineTool(definition: ToolDefinition<z.ZodType | JsonSchema, unknown>): Tool {
  const { input, effects = ["write"], ...rest } = definition;
  if (!/^[\w-]{1,64}$/.test(rest.name)) {
    throw new DatumkitError("config", `"${rest.name}" cannot be the name of a tool.`, {
      hint: "Use up to 64 letters, digits, underscores and hyphens.",
    });
  }
  const unknown = effects.find((effect) => !EFFECTS.includes(effect));
  if (unknown !== undefined) {
    // No mode would ask before a misspelt effect.
    throw new DatumkitError("config", `${rest.name} has the unknown effect "${unknown}".`, {
      hint: `Use any of: ${EFFECTS.join(", ")}.`,
    });
  }
  let loaded: InputSchema | undefined;
  const schema = (): InputSchema => {
    loaded ??= inputSchemaOf(typeof input === "function" ? input() : input);
    if (loaded.json.type !== "object") {
      throw new DatumkitError("config", `The input of ${rest.name} is not a plain object.`, {
        hint: "Providers refuse any other root. Put the union or list in a field of an object.",
      });
    }
    return loaded;
  };
  return {
    ...rest,
    effects,
    get inputSchema() {
      return schema().json;
    },
    parse: (value) => schema().parse(value),
  };
}
