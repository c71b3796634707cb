import type { ContentPart } from "@datumkit/core";
import { ProtocolError, ProtocolErrorCode, type Server } from "@modelcontextprotocol/server";
import { toBlock } from "./result.js";

/** A message that a person can pick in their client, often as a slash command. */
export interface Prompt {
  name: string;
  description: string;
  arguments?: { name: string; description?: string; required?: boolean }[];
  /** Writes the message. The required arguments are there. */
  content(given: Record<string, string>): string | ContentPart[];
}

const invalid = (message: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, message);

/** Has a server list and give prompts, which are loaded anew for each request. */
export function servePrompts(server: Server, load: () => Promise<readonly Prompt[]>): void {
  server.registerCapabilities({ prompts: {} });
  server.setRequestHandler("prompts/list", async () => ({
    prompts: (await load()).map(({ content: _content, ...about }) => about),
  }));
  server.setRequestHandler("prompts/get", async ({ params }) => {
    const { name, arguments: given = {} } = params;
    const prompts = await load();
    const prompt = prompts.find((one) => one.name === name);
    if (!prompt) {
      const names = prompts.map((one) => one.name).join(", ");
      throw invalid(`There is no prompt "${name}". Use one of: ${names}.`);
    }
    const missing = prompt.arguments?.find((one) => one.required && !given[one.name]);
    if (missing) throw invalid(`The prompt ${name} needs the argument "${missing.name}".`);
    const content = prompt.content(given);
    const parts: ContentPart[] =
      typeof content === "string" ? [{ type: "text", text: content }] : content;
    return {
      description: prompt.description,
      messages: parts.map(toBlock).map((block) => ({ role: "user" as const, content: block })),
    };
  });
}
