/** What a provider needs back unchanged, such as a signature. Only its own wire format reads it. */
export interface ProviderData {
  provider: string;
  /** The model that produced the part. */
  model: string;
  /** Plain JSON, so that a stored conversation keeps it. */
  data: Record<string, unknown>;
}

/** Plain text. */
export interface TextPart {
  type: "text";
  text: string;
  providerData?: ProviderData;
}

/** A picture. */
export interface ImagePart {
  type: "image";
  mediaType: string;
  /** Base64. */
  data: string;
}

/** A document, such as a PDF. */
export interface FilePart {
  type: "file";
  mediaType: string;
  /** Base64. */
  data: string;
  name?: string;
}

/** A model's reasoning. The text is empty when the provider sent only opaque data. */
export interface ReasoningPart {
  type: "reasoning";
  text: string;
  providerData?: ProviderData;
}

/** A model's request to run a tool. */
export interface ToolCallPart {
  type: "tool-call";
  id: string;
  name: string;
  /** The parsed arguments, or their text when a finished call holds something other than JSON. */
  input: unknown;
  providerData?: ProviderData;
}

/** What people and tools can show a model. */
export type ContentPart = TextPart | ImagePart | FilePart;

/** The answer to the tool call with the same `id`. */
export interface ToolResultPart {
  type: "tool-result";
  id: string;
  name: string;
  content: ContentPart[];
  isError?: boolean;
}

/** What a model can produce. */
export type AssistantPart = TextPart | ReasoningPart | ToolCallPart;

/** A turn of the user's. A string stands for one text part. */
export interface UserMessage {
  role: "user";
  content: string | ContentPart[];
}

/** A turn of the model's, with its parts in the order they were produced. */
export interface AssistantMessage {
  role: "assistant";
  content: string | AssistantPart[];
}

/** The results of the calls in the message before it. */
export interface ToolMessage {
  role: "tool";
  content: ToolResultPart[];
}

/** One entry of a conversation, in a form that belongs to no provider. */
export type Message = UserMessage | AssistantMessage | ToolMessage;

/** A message's content as parts. */
export function partsOf<Part>(message: { content: string | Part[] }): (Part | TextPart)[] {
  const { content } = message;
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** A message's text parts, joined. */
export function textOf(message: UserMessage | AssistantMessage): string {
  return partsOf<ContentPart | AssistantPart>(message)
    .map((part) => (part.type === "text" ? part.text : ""))
    .join("");
}

/** Bytes as the `data` of a picture or a document. */
export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

/** The bytes of base64 text. It throws if the text is not that. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
