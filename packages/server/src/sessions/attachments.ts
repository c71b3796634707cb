import { attach, attachmentLimits } from "@datumkit/agent";
import { attachmentKeeper, type Storage } from "@datumkit/cad";
import { type ContentPart, DatumkitError, fromBase64 } from "@datumkit/core";
import * as z from "zod";

const attachment = z.strictObject({
  name: z.string().min(1).max(200),
  mime: z.string().max(200).optional().describe("The content decides, whatever this says."),
  data: z.string(),
  encoding: z
    .enum(["base64", "text"])
    .optional()
    .describe("Defaults to base64 for an image, a PDF or a data: URL, and otherwise to text."),
});

/** The files that come with a message. */
export const attachmentsOf = z.array(attachment).max(attachmentLimits.files);

const DATA_URL = /^data:[^,]{0,200};base64,/;

function refusal(name: string, reason: string): DatumkitError {
  return new DatumkitError(
    "invalid-input",
    `${JSON.stringify(name)} cannot be attached. ${reason}`,
    {
      hint: "The message was not sent. Mend the file, or leave it out.",
    },
  );
}

function bytesOf({ name, mime = "", data, encoding }: z.output<typeof attachment>): Uint8Array {
  const isBinary = /^image\/(?!svg)|pdf$/i.test(mime) || /\.(png|jpe?g|gif|webp|pdf)$/i.test(name);
  const usual = isBinary || DATA_URL.test(data) ? "base64" : "text";
  if ((encoding ?? usual) === "text") return new TextEncoder().encode(data);
  try {
    return fromBase64(data.replace(DATA_URL, ""));
  } catch {
    throw refusal(name, 'Its data is not base64. For text, give the encoding "text".');
  }
}

/** A message with its files. CAD files are stored in the project, for the tools to read. */
export async function contentOf(
  text: string,
  given: z.output<typeof attachmentsOf>,
  storage: Storage | undefined,
): Promise<string | ContentPart[]> {
  if (given.length === 0) return text;
  const files = given.map((file) => ({ name: file.name, bytes: bytesOf(file) }));
  const { parts, refused } = await attach(files, storage && attachmentKeeper(storage));
  if (refused[0]) throw refusal(refused[0].name, refused[0].reason);
  return [{ type: "text", text }, ...parts];
}
