import { attach, attachmentLimits } from "@datumkit/agent";
import { attachmentKeeper, keepAttachment, type Storage } from "@datumkit/cad";
import { type ContentPart, DatumkitError, fromBase64 } from "@datumkit/core";
import * as z from "zod";

const attachment = z.strictObject({
  name: z.string().min(1).max(200),
  mime: z.string().max(200).optional().describe("The content decides, whatever this says."),
  data: z.string(),
  encoding: z
    .enum(["base64", "text"])
    .optional()
    .describe("Left out, a data: URL and what has only the characters of base64 are decoded."),
});

/** The files that come with a message. */
export const attachmentsOf = z.array(attachment).max(attachmentLimits.files);

const DATA_URL = /^data:[^,\s]{0,200},/;
const GCODE = /\.(ngc|nc|gcode|tap)$/i;

function refusal(name: string, reason: string): DatumkitError {
  return new DatumkitError(
    "invalid-input",
    `${JSON.stringify(name)} cannot be attached. ${reason}`,
    {
      hint: "The message was not sent. Mend the file, or leave it out.",
    },
  );
}

function bytesOf({ name, data, encoding }: z.output<typeof attachment>): Uint8Array {
  const [prefix = ""] = (encoding !== "text" && DATA_URL.exec(data)) || [];
  const rest = data.slice(prefix.length);
  const isBase64 = prefix
    ? prefix.endsWith(";base64,")
    : encoding
      ? encoding === "base64"
      : looksEncoded(data);
  try {
    if (isBase64) return fromBase64(rest.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextEncoder().encode(prefix ? decodeURIComponent(rest) : rest);
  } catch {
    throw refusal(name, 'Its data is not base64. For text, give the encoding "text".');
  }
}

// Prose, a CAD file and G-code all have a space, a point or a short line near their start.
function looksEncoded(data: string): boolean {
  const [first = ""] = data.slice(0, 100).split(/\r?\n/);
  const isLong =
    first.length >= 60 || (first === data && (first.length >= 16 || first.endsWith("=")));
  return isLong && !/[^\w+/=\r\n-]/.test(data);
}

/** A message with its files. CAD files and G-code are stored in the project, for the tools to read. */
export async function contentOf(
  text: string,
  given: z.output<typeof attachmentsOf>,
  storage: Storage | undefined,
): Promise<string | ContentPart[]> {
  if (given.length === 0) return text;
  const parts: ContentPart[] = [{ type: "text", text }];
  for (const file of given.map((one) => ({ name: one.name, bytes: bytesOf(one) }))) {
    const attached = await attach([file], storage && attachmentKeeper(storage));
    parts.push(...attached.parts);
    if (storage && GCODE.test(file.name) && file.bytes.length > 0) {
      const path = JSON.stringify(await keepAttachment(storage, file));
      parts.push({
        type: "text",
        text: `[An attached program is in the project as ${path}, for cam_inspect and cam_verify.]`,
      });
    } else if (attached.refused[0]) throw refusal(file.name, attached.refused[0].reason);
  }
  return parts;
}
