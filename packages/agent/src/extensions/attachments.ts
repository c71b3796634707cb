import { type ContentPart, defineTool, fromBase64, messageOf, toBase64 } from "@datumkit/core";
import * as z from "zod";
import type { Extension } from "../hooks.js";

const MIB = 2 ** 20;

/** What one message may carry. */
export const attachmentLimits = {
  files: 5,
  imageBytes: 5 * MIB,
  pdfBytes: 10 * MIB,
  textCharacters: 2_000_000,
  /** Longer text is read page by page with a tool. */
  inlineCharacters: 6000,
  /** For the kinds of file that the host keeps itself. */
  otherBytes: 200_000_000,
} as const;

/** A file that a person attaches. */
export interface Attachment {
  name: string;
  bytes: Uint8Array;
}

/** Takes a kind of file that is for tools to read and not for the model, such as a solid. */
export interface FileKeeper {
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** Stores the file, and gives the sentence that tells the model where it is. */
  keep(file: Attachment): Promise<string>;
}

/** Message parts, and the reason for each file that gave none. */
export interface Attached {
  parts: ContentPart[];
  refused: { name: string; reason: string }[];
}

const signatures: [RegExp, string][] = [
  [/^\x89PNG\r\n/, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^GIF8[79]a/, "image/gif"],
  [/^RIFF.{4}WEBP/s, "image/webp"],
  [/^%PDF-/, "application/pdf"],
];

function expectSize({ length }: Uint8Array, most: number, kind: string): void {
  if (length <= most) return;
  const mib = (bytes: number) => `${Math.ceil((bytes / MIB) * 10) / 10} MiB`;
  throw new RangeError(
    `It is ${mib(length)}, and ${kind} may be ${mib(most)}. Save a smaller one.`,
  );
}

async function partOf(file: Attachment, keeper: FileKeeper | undefined): Promise<ContentPart> {
  const { name, bytes } = file;
  if (bytes.length === 0) throw new RangeError("It is empty.");
  if (keeper?.extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))) {
    expectSize(bytes, attachmentLimits.otherBytes, "such a file");
    return { type: "text", text: await keeper.keep(file) };
  }
  // The content decides, since a provider refuses a JPEG that is named .png.
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const mediaType = signatures.find(([signature]) => signature.test(start))?.[1];
  if (mediaType === "application/pdf") {
    expectSize(bytes, attachmentLimits.pdfBytes, "a PDF");
    return { type: "file", mediaType, name, data: toBase64(bytes) };
  }
  if (mediaType) {
    expectSize(bytes, attachmentLimits.imageBytes, "an image");
    return { type: "image", mediaType, data: toBase64(bytes) };
  }
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) {
    const kinds = [
      "PNG",
      "JPEG",
      "WebP",
      "GIF",
      "PDF",
      ...(keeper?.extensions ?? []).map((one) => one.toUpperCase()),
    ];
    throw new TypeError(
      `It is not UTF-8 text, nor one of: ${kinds.join(", ")}. Save it as one of those.`,
    );
  }
  if (text.length > attachmentLimits.textCharacters) {
    throw new RangeError(
      `It has ${text.length} characters, and text may have ${attachmentLimits.textCharacters}. Attach a part of it.`,
    );
  }
  if (text.length > attachmentLimits.inlineCharacters) {
    return { type: "file", mediaType: "text/plain", name, data: toBase64(bytes) };
  }
  return { type: "text", text: `[The attached file ${JSON.stringify(name)}:]\n${text}` };
}

/** Turns files into parts of a message. No file is dropped without a reason. */
export async function attach(files: readonly Attachment[], keeper?: FileKeeper): Promise<Attached> {
  const attached: Attached = { parts: [], refused: [] };
  for (const file of files) {
    try {
      if (attached.parts.length >= attachmentLimits.files) {
        throw new RangeError(
          `A message takes ${attachmentLimits.files} files. Send it with the next one.`,
        );
      }
      attached.parts.push(await partOf(file, keeper));
    } catch (error) {
      attached.refused.push({ name: file.name, reason: messageOf(error) });
    }
  }
  return attached;
}

/** Keeps long text files out of the conversation, and gives the model a tool to read them with. */
export function longAttachments(): Extension {
  const page = attachmentLimits.inlineCharacters;
  const keyOf = (name: string) => `attachment ${name}`;
  return (currentTurn) => ({
    name: "attachments",
    tools: [
      defineTool({
        name: "read_attachment",
        description: "Read a page of a long text file that the user attached.",
        effects: [],
        input: z.strictObject({ name: z.string(), offset: z.int().min(0).default(0) }),
        run({ name, offset }) {
          const whole = currentTurn().session.get<string>(keyOf(name));
          if (whole === undefined) {
            return {
              outcome: "refused",
              code: "not-found",
              message: `No long text is attached as "${name}".`,
            };
          }
          const nextOffset = offset + page;
          const text = whole.slice(offset, nextOffset);
          return nextOffset < whole.length ? { outcome: "partial", text, nextOffset } : { text };
        },
      }),
    ],
    async onPrompt(prompt, { session }) {
      const parts = [...prompt.parts];
      const names = new Set<string>();
      for (const [index, part] of parts.entries()) {
        if (part.type !== "file" || part.mediaType !== "text/plain") continue;
        const given = part.name ?? "text";
        const name = names.has(given) ? `${given} (${index + 1})` : given;
        names.add(name);
        const text = new TextDecoder().decode(fromBase64(part.data));
        await session.set(keyOf(name), text);
        const note = `[The file ${JSON.stringify(name)} is attached, with ${text.length} characters. Read it with read_attachment.]`;
        parts[index] = { type: "text", text: note };
      }
      return { parts };
    },
  });
}
