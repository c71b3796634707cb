import {
  type ContentPart,
  type FilePart,
  fromBase64,
  type ImagePart,
  type TextPart,
} from "@datumkit/core";
import type { Recipient } from "./history.js";

const imageTypes = ["image/png", "image/jpeg", "image/gif", "image/webp"] as const;

/** Content that every format can carry in some way. */
export type Shown =
  | TextPart
  | { type: "image"; mediaType: (typeof imageTypes)[number]; data: string }
  | { type: "file"; mediaType: "application/pdf"; data: string; name: string };

/** The attachment as a `data:` URL. */
export function dataUrl({ mediaType, data }: ImagePart | FilePart): string {
  return `data:${mediaType};base64,${data}`;
}

/** Whether the part is text. */
export const isText = (part: Shown) => part.type === "text";

const isWording = (part: ContentPart): part is TextPart =>
  part.type === "text" && /\S/.test(part.text);

/** The text among the parts, a paragraph each. */
export function textIn(parts: readonly Shown[]): string {
  return parts.reduce(addParagraph, "");
}

function addParagraph(text: string, part: Shown): string {
  if (part.type !== "text") return text;
  return text ? `${text}\n\n${part.text}` : part.text;
}

function attachment(part: ImagePart | FilePart, recipient: Recipient): Shown {
  const { images = true, pdf = true, withheld } = recipient;
  const { data } = part;
  const name = part.type === "file" ? part.name : undefined;
  const mediaType = part.mediaType
    .toLowerCase()
    .replace(/\s*;.*/, "")
    .replace("/jpg", "/jpeg");
  const label = name ? `${JSON.stringify(name)} (${mediaType})` : `of type ${mediaType}`;
  if (/^text\/|[/+](json|xml|yaml)$/.test(mediaType)) {
    const bytes = fromBase64(data);
    return {
      type: "text",
      text: `[The attached file ${label}:]\n${new TextDecoder().decode(bytes)}`,
    };
  }
  if (!withheld?.has(part)) {
    const imageType = imageTypes.find((known) => known === mediaType);
    if (images && imageType) return { type: "image", mediaType: imageType, data };
    if (pdf && mediaType === "application/pdf") {
      return { type: "file", mediaType, data, name: name ?? "document.pdf" };
    }
  }
  const kind = mediaType.startsWith("image/") ? "An image" : "A file";
  const text = `[${kind} ${label} was attached here, but this model cannot take it, so it is not shown. Say so if it matters.]`;
  return { type: "text", text };
}

/** The parts as this recipient can take them. For what it cannot take, it gets a note. */
export function shownTo(recipient: Recipient, parts: readonly ContentPart[]): Shown[] {
  if (parts.every(isWording)) return parts.slice();
  return parts.flatMap((part) => {
    if (part.type !== "text") return attachment(part, recipient);
    return isWording(part) ? part : [];
  });
}
