import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { DatumkitError } from "@datumkit/core";

interface Reader {
  command: [string, ...string[]];
  decode?(output: string): Uint8Array;
}

const windowsScript =
  "Add-Type -A System.Windows.Forms; $s = New-Object IO.MemoryStream; " +
  "[Windows.Forms.Clipboard]::GetImage().Save($s, [Drawing.Imaging.ImageFormat]::Png); " +
  "[Convert]::ToBase64String($s.ToArray())";

const readers: Partial<Record<NodeJS.Platform, Reader[]>> = {
  linux: [
    { command: ["wl-paste", "--type", "image/png"] },
    { command: ["xclip", "-selection", "clipboard", "-target", "image/png", "-out"] },
  ],
  darwin: [
    {
      command: ["osascript", "-e", "the clipboard as «class PNGf»"],
      decode: (output) => Buffer.from(/PNGf([\dA-F]+)/.exec(output)?.[1] ?? "", "hex"),
    },
  ],
  win32: [
    {
      command: ["powershell", "-NoProfile", "-STA", "-Command", windowsScript],
      decode: (output) => Buffer.from(output, "base64"),
    },
  ],
};

/** What those programs need of the environment. No key is among it. */
const PASSED = /^(PATH|HOME|LANG|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR|SystemRoot)$/i;

/** The picture on the clipboard, as PNG. */
export async function clipboardImage(): Promise<Uint8Array> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED.test(name)));
  const options = { env, encoding: "buffer", maxBuffer: 50e6, timeout: 10_000 } as const;
  for (const {
    command: [program, ...args],
    decode,
  } of readers[process.platform] ?? []) {
    const output = await promisify(execFile)(program, args, options).catch(() => undefined);
    const bytes = output && (decode?.(output.stdout.toString()) ?? output.stdout);
    if (bytes && Buffer.from(bytes.subarray(1, 4)).toString() === "PNG") return bytes;
  }
  throw new DatumkitError("not-found", "No picture could be read from the clipboard.", {
    hint: "Copy one first; Linux needs wl-clipboard or xclip. Or save it, and use /image FILE.",
  });
}
